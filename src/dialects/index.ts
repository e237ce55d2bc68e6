import type { Dialect } from '../ir/dialect.ts';
import { affineDialect } from './affine/index.ts';
import { arithDialect } from './arith/index.ts';
import { builtinDialect } from './builtin/index.ts';
import { cfDialect } from './cf/index.ts';
import { funcDialect } from './func/index.ts';
import { indexDialect } from './index/index.ts';
import { mathDialect } from './math/index.ts';
import { memrefDialect } from './memref/index.ts';
import { scfDialect } from './scf/index.ts';
import { tensorDialect } from './tensor/index.ts';
import { ubDialect } from './ub/index.ts';

export const coreDialects: readonly Dialect[] = [
  affineDialect,
  arithDialect,
  builtinDialect,
  cfDialect,
  funcDialect,
  memrefDialect,
  tensorDialect,
  indexDialect,
  mathDialect,
  scfDialect,
  ubDialect,
];
