import type { Dialect } from '../../ir/dialect.ts';
import * as ops from './ops.ts';
import { scfRules } from './rules.ts';

export const scfDialect: Dialect = {
  name: 'scf',
  summary: 'Loops and conditionals as ops with regions.',
  ops: Object.values(ops),
  rules: scfRules,
};
