import type { Dialect } from '../../ir/dialect.ts';
import { FastMathFlags, OverflowFlags } from './attributes.ts';
import * as ops from './ops.ts';
import { arithRules } from './rules.ts';

export const arithDialect: Dialect = {
  name: 'arith',
  summary: 'Integer and float arithmetic, on scalars or element by element.',
  ops: Object.values(ops),
  attributes: [FastMathFlags.syntax, OverflowFlags.syntax],
  rules: arithRules,
};
