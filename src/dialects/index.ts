import type { Dialect } from '../ir/dialect.ts';
import { builtinDialect } from './builtin/index.ts';

export const coreDialects: readonly Dialect[] = [builtinDialect];
