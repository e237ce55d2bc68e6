import { BoolProperty, IndexProperty } from '../../ir/constraints/attributes.ts';
import { I1, Index, typeConstraint } from '../../ir/constraints/types.ts';
import { NoMemoryEffect, Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { Commutative, ConstantLike } from '../../ir/traits.ts';
import { indexType, isIntegerOrIndex } from '../../ir/types.ts';
import { castBetween } from '../shared/casts.ts';
import { CmpPredicate } from './attributes.ts';

const operands = { lhs: Index, rhs: Index };
const results = { result: Index };

const TOTAL = { operands, results, traits: [Pure], format: '$lhs `,` $rhs attr-dict' };
const COMMUTING = { ...TOTAL, traits: [Pure, Commutative] };
const TRAPPING = { ...TOTAL, traits: [NoMemoryEffect] };

export const Add = defineOp('index.add', { ...COMMUTING, summary: 'Wrapping addition.' });
export const Sub = defineOp('index.sub', { ...TOTAL, summary: 'Wrapping subtraction.' });
export const Mul = defineOp('index.mul', { ...COMMUTING, summary: 'Wrapping multiplication.' });
export const DivS = defineOp('index.divs', { ...TRAPPING, summary: 'Signed quotient, rounded to zero.' });
export const DivU = defineOp('index.divu', { ...TRAPPING, summary: 'Unsigned quotient, rounded down.' });
export const CeilDivS = defineOp('index.ceildivs', { ...TRAPPING, summary: 'Signed quotient, rounded up.' });
export const CeilDivU = defineOp('index.ceildivu', { ...TRAPPING, summary: 'Unsigned quotient, rounded up.' });
export const FloorDivS = defineOp('index.floordivs', { ...TRAPPING, summary: 'Signed quotient, rounded down.' });
export const RemS = defineOp('index.rems', { ...TRAPPING, summary: 'What `divs` leaves over.' });
export const RemU = defineOp('index.remu', { ...TRAPPING, summary: 'What `divu` leaves over.' });
export const MaxS = defineOp('index.maxs', { ...COMMUTING, summary: 'The greater, as signed numbers.' });
export const MaxU = defineOp('index.maxu', { ...COMMUTING, summary: 'The greater, as unsigned numbers.' });
export const MinS = defineOp('index.mins', { ...COMMUTING, summary: 'The lesser, as signed numbers.' });
export const MinU = defineOp('index.minu', { ...COMMUTING, summary: 'The lesser, as unsigned numbers.' });
export const Shl = defineOp('index.shl', { ...TOTAL, summary: 'Shifts left.' });
export const ShrS = defineOp('index.shrs', { ...TOTAL, summary: 'Shifts right, filling with the sign.' });
export const ShrU = defineOp('index.shru', { ...TOTAL, summary: 'Shifts right, filling with zeros.' });
export const And = defineOp('index.and', { ...COMMUTING, summary: 'Bitwise and.' });
export const Or = defineOp('index.or', { ...COMMUTING, summary: 'Bitwise or.' });
export const XOr = defineOp('index.xor', { ...COMMUTING, summary: 'Bitwise exclusive or.' });

const IntegerOrIndex = typeConstraint('integer or index', isIntegerOrIndex);

const CAST = {
  operands: { input: IntegerOrIndex },
  results: { output: IntegerOrIndex },
  traits: [Pure, castBetween((from, to) => (from === indexType) !== (to === indexType))],
  format: '$input attr-dict `:` type($input) `to` type($output)',
};

export const CastS = defineOp('index.casts', { ...CAST, summary: 'To or from an integer, as signed.' });
export const CastU = defineOp('index.castu', { ...CAST, summary: 'To or from an integer, as unsigned.' });

export const Cmp = defineOp('index.cmp', {
  summary: 'Compares two indices.',
  operands,
  results: { result: I1 },
  properties: { pred: CmpPredicate },
  traits: [Pure],
  format: '$pred `(` $lhs `,` $rhs `)` attr-dict',
});

export const SizeOf = defineOp('index.sizeof', {
  summary: 'The number of bits in an index on the target.',
  results,
  traits: [Pure],
  format: 'attr-dict',
});

const CONSTANT = { traits: [ConstantLike, Pure], format: 'attr-dict $value' };

export const Constant = defineOp('index.constant', {
  ...CONSTANT,
  summary: 'A constant index.',
  results,
  properties: { value: IndexProperty },
  resultNames: ({ value }) => `idx${value}`,
});

export const BoolConstant = defineOp('index.bool.constant', {
  ...CONSTANT,
  summary: 'True or false.',
  results: { result: I1 },
  properties: { value: BoolProperty },
  resultNames: ({ value }) => `${value}`,
});
