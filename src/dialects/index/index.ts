import type { Dialect } from '../../ir/dialect.ts';
import { CmpPredicate } from './attributes.ts';
import * as ops from './ops.ts';
import { indexRules } from './rules.ts';

export const indexDialect: Dialect = {
  name: 'index',
  summary: 'Arithmetic on indices, whose width the target decides.',
  ops: Object.values(ops),
  attributes: [CmpPredicate.syntax],
  rules: indexRules,
};
