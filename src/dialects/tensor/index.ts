import type { Dialect } from '../../ir/dialect.ts';
import * as ops from './ops.ts';
import { tensorRules } from './rules.ts';

export const tensorDialect: Dialect = {
  name: 'tensor',
  summary: 'Immutable arrays: making, slicing and reshaping them.',
  ops: Object.values(ops),
  rules: tensorRules,
};
