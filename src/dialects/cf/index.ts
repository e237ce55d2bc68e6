import type { Dialect } from '../../ir/dialect.ts';
import * as ops from './ops.ts';
import { cfRules } from './rules.ts';

export const cfDialect: Dialect = {
  name: 'cf',
  summary: 'Branches between blocks.',
  ops: Object.values(ops),
  rules: cfRules,
};
