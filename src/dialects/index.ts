import type { Dialect } from '../ir/dialect.ts';
import { builtinDialect } from './builtin/index.ts';
import { funcDialect } from './func/index.ts';

export const coreDialects: readonly Dialect[] = [builtinDialect, funcDialect];
