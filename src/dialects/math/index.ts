import type { Dialect } from '../../ir/dialect.ts';
import * as ops from './ops.ts';

export const mathDialect: Dialect = {
  name: 'math',
  summary: 'The functions of a math library, on scalars or element by element.',
  ops: Object.values(ops),
};
