import type { Dialect } from '../../ir/dialect.ts';
import { implementMemorySlots } from './memory-slots.ts';
import * as ops from './ops.ts';
import { memrefRules } from './rules.ts';

implementMemorySlots();

export const memrefDialect: Dialect = {
  name: 'memref',
  summary: 'Buffers in memory: allocation, access and views.',
  ops: Object.values(ops),
  rules: memrefRules,
};
