import { defineOp } from '../../../ir/op-definition.ts';
import { Commutative } from '../../../ir/traits.ts';
import { FLOAT_BINARY, FLOAT_UNARY } from '../constraints.ts';

const COMMUTING = { ...FLOAT_BINARY, traits: [Commutative, ...FLOAT_BINARY.traits] };

export const NegF = defineOp('arith.negf', { ...FLOAT_UNARY, summary: 'Flips the sign of a float.' });
export const AddF = defineOp('arith.addf', { ...COMMUTING, summary: 'The sum of two floats.' });
export const SubF = defineOp('arith.subf', { ...FLOAT_BINARY, summary: 'The difference of two floats.' });
export const MulF = defineOp('arith.mulf', { ...COMMUTING, summary: 'The product of two floats.' });
export const DivF = defineOp('arith.divf', { ...FLOAT_BINARY, summary: 'The quotient of two floats.' });
export const RemF = defineOp('arith.remf', { ...FLOAT_BINARY, summary: "The remainder, with the dividend's sign." });
export const MaximumF = defineOp('arith.maximumf', { ...COMMUTING, summary: 'The greater float; NaN if either is.' });
export const MinimumF = defineOp('arith.minimumf', { ...COMMUTING, summary: 'The lesser float; NaN if either is.' });
export const MaxNumF = defineOp('arith.maxnumf', { ...COMMUTING, summary: 'The greater float, passing over a NaN.' });
export const MinNumF = defineOp('arith.minnumf', { ...COMMUTING, summary: 'The lesser float, passing over a NaN.' });
