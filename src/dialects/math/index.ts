import type { Dialect } from '../../ir/dialect.ts';
import { materializeConstant } from '../arith/constants.ts';
import { mathFolds } from './folds.ts';
import * as ops from './ops.ts';

export const mathDialect: Dialect = {
  name: 'math',
  summary: 'The functions of a math library, on scalars or element by element.',
  ops: Object.values(ops),
  rules: () => ({ reach: 'producers', folds: mathFolds(), materializeConstant }),
};
