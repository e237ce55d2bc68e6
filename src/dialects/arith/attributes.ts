import { flagsAttribute, integerEnum, type ValueOf } from '../../ir/constraints/enums.ts';
import { i32 } from '../../ir/types.ts';

export const INTEGER_PREDICATES = ['eq', 'ne', 'slt', 'sle', 'sgt', 'sge', 'ult', 'ule', 'ugt', 'uge'] as const;

export const CmpIPredicate = integerEnum('predicate', INTEGER_PREDICATES);
export type CmpIPredicate = ValueOf<typeof CmpIPredicate>;

// biome-ignore format: ordered and unordered predicates line up
export const CmpFPredicate = integerEnum('predicate', [
  'false', 'oeq', 'ogt', 'oge', 'olt', 'ole', 'one', 'ord',
  'ueq', 'ugt', 'uge', 'ult', 'ule', 'une', 'uno', 'true',
]);
export type CmpFPredicate = ValueOf<typeof CmpFPredicate>;

// biome-ignore format: a table
export const AtomicRMWKind = integerEnum('kind', [
  'addf', 'addi', 'andi', 'assign', 'maximumf', 'maxnumf', 'maxs', 'maxu',
  'minimumf', 'minnumf', 'mins', 'minu', 'mulf', 'muli', 'ori', 'xori',
]);
export type AtomicRMWKind = ValueOf<typeof AtomicRMWKind>;

export const RoundingMode = integerEnum(
  'roundingmode',
  ['to_nearest_even', 'downward', 'upward', 'toward_zero', 'to_nearest_away'],
  { type: i32, summary: 'Floating point rounding mode' },
);
export type RoundingMode = ValueOf<typeof RoundingMode>;

/** The bits of `overflowFlags`: the result is poison if it wraps as a signed, or an unsigned, number. */
export const Overflow = { none: 0, nsw: 1, nuw: 2 } as const;

export const OverflowFlags = flagsAttribute(
  {
    dialect: 'arith',
    mnemonic: 'overflow',
    summary: 'Integer overflow arith flags',
    enumName: '::mlir::arith::IntegerOverflowFlags',
  },
  Overflow,
);

/** The bits of `fastmath`. */
export const FastMath = {
  none: 0,
  reassoc: 1,
  nnan: 2,
  ninf: 4,
  nsz: 8,
  arcp: 16,
  contract: 32,
  afn: 64,
  fast: 127,
} as const;

export const FastMathFlags = flagsAttribute(
  {
    dialect: 'arith',
    mnemonic: 'fastmath',
    summary: 'Floating point fast math flags',
    enumName: '::mlir::arith::FastMathFlags',
  },
  FastMath,
  ',',
);
