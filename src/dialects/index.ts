import type { Dialect } from '../ir/dialect.ts';
import { arithDialect } from './arith/index.ts';
import { builtinDialect } from './builtin/index.ts';
import { funcDialect } from './func/index.ts';
import { indexDialect } from './index/index.ts';
import { mathDialect } from './math/index.ts';
import { ubDialect } from './ub/index.ts';

export const coreDialects: readonly Dialect[] = [
  builtinDialect,
  ubDialect,
  mathDialect,
  indexDialect,
  arithDialect,
  funcDialect,
];
