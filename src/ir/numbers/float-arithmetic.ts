// Correctly rounded (to nearest, ties to even) arithmetic on bit patterns. A NaN operand comes back quiet, the
// leftmost winning, and an invalid operation gives the positive NaN without payload.

import { floatFromNumber, floatToNumber, isFloatNaN, isFloatNegative, isSignallingNaN } from './float.ts';
import {
  type DecodedFloat,
  decodeFloat,
  type ExactNumber,
  encodeFloat,
  floatInfinity,
  floatNaN,
  quietMask,
  quotientFor,
  signMask,
} from './float-encoding.ts';
import { F32, F64, type FloatFormat } from './float-format.ts';
import { abs } from './integer.ts';

export type BinaryFloatOperation = (format: FloatFormat, lhs: bigint, rhs: bigint) => bigint;

function firstNaN(format: FloatFormat, lhs: bigint, rhs: bigint): bigint | undefined {
  if (isFloatNaN(format, lhs)) return lhs | quietMask(format);
  return isFloatNaN(format, rhs) ? rhs | quietMask(format) : undefined;
}

/**
 * `onNumbers` serves f32 and f64: a double is precise enough that rounding its result again to f32 is harmless.
 * `exactly` serves the rest, and never sees a NaN.
 */
function binaryOperation(
  onNumbers: (lhs: number, rhs: number) => number,
  exactly: (format: FloatFormat, lhs: DecodedFloat, rhs: DecodedFloat) => bigint,
): BinaryFloatOperation {
  return (format, lhs, rhs) => {
    if (format === F32 || format === F64) {
      const result = onNumbers(floatToNumber(format, lhs), floatToNumber(format, rhs));
      if (!Number.isNaN(result)) return floatFromNumber(format, result);
    }
    return firstNaN(format, lhs, rhs) ?? exactly(format, decodeFloat(format, lhs), decodeFloat(format, rhs));
  };
}

/** Both values as signed multiples of one power of two. */
function align(lhs: ExactNumber, rhs: ExactNumber): { left: bigint; right: bigint; exponent: number } {
  const exponent = Math.min(lhs.exponent, rhs.exponent);
  const scale = (value: ExactNumber): bigint =>
    (value.negative ? -value.significand : value.significand) << BigInt(value.exponent - exponent);
  return { left: scale(lhs), right: scale(rhs), exponent };
}

function sum(format: FloatFormat, lhs: DecodedFloat, rhs: DecodedFloat): bigint {
  if (lhs.kind === 'infinite' && rhs.kind === 'infinite' && lhs.negative !== rhs.negative) return floatNaN(format);
  if (lhs.kind === 'infinite') return floatInfinity(format, lhs.negative);
  if (rhs.kind === 'infinite') return floatInfinity(format, rhs.negative);
  const { left, right, exponent } = align(lhs, rhs);
  const total = left + right;
  const negative = total < 0n || (lhs.negative && rhs.negative);
  return encodeFloat(format, { negative, significand: abs(total), exponent }).bits;
}

/** The unrounded product, or undefined for zero times infinity. */
function product(lhs: DecodedFloat, rhs: DecodedFloat): DecodedFloat | undefined {
  const isInfinite = lhs.kind === 'infinite' || rhs.kind === 'infinite';
  if (isInfinite && (lhs.kind === 'zero' || rhs.kind === 'zero')) return undefined;
  return {
    kind: isInfinite ? 'infinite' : 'normal',
    negative: lhs.negative !== rhs.negative,
    significand: lhs.significand * rhs.significand,
    exponent: lhs.exponent + rhs.exponent,
  };
}

export const addFloats = binaryOperation((lhs, rhs) => lhs + rhs, sum);

export const subtractFloats = binaryOperation(
  (lhs, rhs) => lhs - rhs,
  (format, lhs, rhs) => sum(format, lhs, { ...rhs, negative: !rhs.negative }),
);

export const multiplyFloats = binaryOperation(
  (lhs, rhs) => lhs * rhs,
  (format, lhs, rhs) => {
    const result = product(lhs, rhs);
    if (!result) return floatNaN(format);
    return result.kind === 'infinite' ? floatInfinity(format, result.negative) : encodeFloat(format, result).bits;
  },
);

export const divideFloats = binaryOperation(
  (lhs, rhs) => lhs / rhs,
  (format, lhs, rhs) => {
    const negative = lhs.negative !== rhs.negative;
    if (lhs.kind === rhs.kind && (lhs.kind === 'zero' || lhs.kind === 'infinite')) return floatNaN(format);
    if (lhs.kind === 'infinite' || rhs.kind === 'zero') return floatInfinity(format, negative);
    if (rhs.kind === 'infinite') return encodeFloat(format, { negative, significand: 0n, exponent: 0 }).bits;
    return encodeFloat(format, quotientFor(format, lhs, rhs)).bits;
  },
);

/** The remainder of the division that truncates, as C's `fmod`: it has the sign of the dividend. */
export const remainderOfFloats = binaryOperation(
  (lhs, rhs) => lhs % rhs,
  (format, lhs, rhs) => {
    if (lhs.kind === 'infinite' || rhs.kind === 'zero') return floatNaN(format);
    if (rhs.kind === 'infinite') return encodeFloat(format, lhs).bits;
    const { left, right, exponent } = align(lhs, rhs);
    return encodeFloat(format, { negative: lhs.negative, significand: abs(left % right), exponent }).bits;
  },
);

/** Flips the sign, of a NaN too. Where zero and NaN differ only in that bit, they stay as they are. */
export function negateFloat(format: FloatFormat, bits: bigint): bigint {
  if (!format.hasSign) return floatNaN(format);
  if (format.nonFinite === 'nan-negative-zero' && (bits & ~signMask(format)) === 0n) return bits;
  return bits ^ signMask(format);
}

/** `magnitude` with the sign of `sign`. */
export function copyFloatSign(format: FloatFormat, magnitude: bigint, sign: bigint): bigint {
  const agree = isFloatNegative(format, magnitude) === isFloatNegative(format, sign);
  return agree ? magnitude : negateFloat(format, magnitude);
}

export function absFloat(format: FloatFormat, bits: bigint): bigint {
  return copyFloatSign(format, bits, 0n);
}

export type FloatOrder = 'less' | 'equal' | 'greater' | 'unordered';

/** The two zeros are equal, and a NaN is unordered with everything. */
export function compareFloats(format: FloatFormat, lhs: bigint, rhs: bigint): FloatOrder {
  if (firstNaN(format, lhs, rhs) !== undefined) return 'unordered';
  // Magnitudes are ordered as their bit patterns are.
  const rank = (bits: bigint): bigint => (isFloatNegative(format, bits) ? signMask(format) - bits : bits);
  const difference = rank(lhs) - rank(rhs);
  if (difference === 0n) return 'equal';
  return difference < 0n ? 'less' : 'greater';
}

/** An extreme that is NaN if either operand is, and takes -0 to be below +0. */
function extreme(wanted: 'less' | 'greater'): BinaryFloatOperation {
  return (format, lhs, rhs) => {
    const order = compareFloats(format, lhs, rhs);
    if (order === 'equal') return isFloatNegative(format, lhs) === (wanted === 'less') ? lhs : rhs;
    return firstNaN(format, lhs, rhs) ?? (order === wanted ? lhs : rhs);
  };
}

/** `operation`, except that a quiet NaN counts as a missing operand. */
function skippingQuietNaN(operation: BinaryFloatOperation): BinaryFloatOperation {
  return (format, lhs, rhs) => {
    if (isSignallingNaN(format, lhs)) return lhs | quietMask(format);
    if (isSignallingNaN(format, rhs)) return rhs | quietMask(format);
    if (isFloatNaN(format, lhs)) return rhs;
    return isFloatNaN(format, rhs) ? lhs : operation(format, lhs, rhs);
  };
}

export const minimumFloat = extreme('less');
export const maximumFloat = extreme('greater');
export const minNumFloat = skippingQuietNaN(minimumFloat);
export const maxNumFloat = skippingQuietNaN(maximumFloat);
