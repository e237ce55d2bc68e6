import type { Dialect } from '../../ir/dialect.ts';
import * as ops from './ops.ts';

export const funcDialect: Dialect = {
  name: 'func',
  summary: 'Functions and calls.',
  ops: Object.values(ops),
};
