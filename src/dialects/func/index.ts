import type { Dialect } from '../../ir/dialect.ts';
import { implementInlining } from './inlining.ts';
import * as ops from './ops.ts';
import { funcRules } from './rules.ts';

implementInlining();

export const funcDialect: Dialect = {
  name: 'func',
  summary: 'Functions and calls.',
  ops: Object.values(ops),
  rules: funcRules,
};
