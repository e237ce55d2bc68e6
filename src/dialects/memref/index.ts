import type { Dialect } from '../../ir/dialect.ts';
import * as ops from './ops.ts';
import { memrefRules } from './rules.ts';

export const memrefDialect: Dialect = {
  name: 'memref',
  summary: 'Buffers in memory: allocation, access and views.',
  ops: Object.values(ops),
  rules: memrefRules,
};
