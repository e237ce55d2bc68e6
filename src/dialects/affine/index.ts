import type { Dialect } from '../../ir/dialect.ts';
import { implementInlining } from './inlining.ts';
import * as ops from './ops.ts';
import { affineRules } from './rules.ts';

implementInlining();

export const affineDialect: Dialect = {
  name: 'affine',
  summary: 'Loops, branches and memory accesses whose bounds, conditions and indices are affine maps.',
  ops: Object.values(ops),
  rules: affineRules,
};
