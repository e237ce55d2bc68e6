import type { Dialect } from '../../ir/dialect.ts';
import * as ops from './ops.ts';
import { affineRules } from './rules.ts';

export const affineDialect: Dialect = {
  name: 'affine',
  summary: 'Loops, branches and memory accesses whose bounds, conditions and indices are affine maps.',
  ops: Object.values(ops),
  rules: affineRules,
};
