import type { Dialect } from '../../ir/dialect.ts';
import { foldCast } from './folds.ts';
import * as ops from './ops.ts';

export const builtinDialect: Dialect = {
  name: 'builtin',
  summary: 'Modules, and casts that are still to be resolved.',
  ops: Object.values(ops),
  rules: () => ({ reach: 'isolated', folds: [foldCast] }),
};
