// Between the bit patterns of a format and exact values. All rounding happens here.

import type { FloatFormat } from './float-format.ts';
import { asUnsigned, bitLength, maxUnsigned } from './integer.ts';

/** The rounding directions of IEEE 754, under the names that `arith` gives them. */
export type RoundingMode = 'to_nearest_even' | 'downward' | 'upward' | 'toward_zero' | 'to_nearest_away';

/** The number `significand * 2 ** exponent`, with the sign apart so that a zero has one. */
export interface ExactNumber {
  readonly negative: boolean;
  readonly significand: bigint;
  readonly exponent: number;
}

export type FloatClass = 'zero' | 'subnormal' | 'normal' | 'infinite' | 'nan';

/** What a bit pattern means. The significand of a NaN is its fraction field. */
export interface DecodedFloat extends ExactNumber {
  readonly kind: FloatClass;
}

export interface RoundedFloat {
  readonly bits: bigint;
  /** Whether `bits` differs from the exact result. */
  readonly inexact: boolean;
}

/** The width of the field below the exponent. */
function significandWidth(format: FloatFormat): number {
  return format.storesLeadingBit ? format.precision : format.precision - 1;
}

/** The power of two that the last bit of the smallest numbers stands for. */
function leastExponent(format: FloatFormat): number {
  return (format.hasZero ? 1 : 0) - format.bias - (format.precision - 1);
}

export function signMask(format: FloatFormat): bigint {
  return format.hasSign ? 1n << BigInt(format.width - 1) : 0n;
}

function withSign(format: FloatFormat, magnitude: bigint, negative: boolean): bigint {
  if (!negative || (magnitude === 0n && format.nonFinite === 'nan-negative-zero')) return magnitude;
  return magnitude | signMask(format);
}

/** Joins a biased exponent and a significand, whose leading bit is dropped unless the format stores it. */
function pack(format: FloatFormat, biasedExponent: number, significand: bigint): bigint {
  const width = significandWidth(format);
  return (BigInt(biasedExponent) << BigInt(width)) | asUnsigned(significand, width);
}

function largestMagnitude(format: FloatFormat): bigint {
  const allOnes = maxUnsigned(format.exponentBits + significandWidth(format));
  if (format.nonFinite === 'ieee') return allOnes - (1n << BigInt(significandWidth(format)));
  return format.nonFinite === 'nan-all-ones' ? allOnes - 1n : allOnes;
}

export function largestFloat(format: FloatFormat, negative = false): bigint {
  return withSign(format, largestMagnitude(format), negative);
}

/** An infinity, or what stands for it in a format that has none: a NaN or, failing that, the largest number. */
export function floatInfinity(format: FloatFormat, negative = false): bigint {
  if (format.nonFinite !== 'ieee') return floatNaN(format, negative);
  return withSign(format, pack(format, 2 ** format.exponentBits - 1, 1n << BigInt(format.precision - 1)), negative);
}

/** The bit that tells quiet NaNs from signalling ones, in a format that has both. */
export function quietMask(format: FloatFormat): bigint {
  return format.nonFinite === 'ieee' ? 1n << BigInt(format.precision - 2) : 0n;
}

/** The quiet NaN with no payload. A format without NaNs gives its largest number. */
export function floatNaN(format: FloatFormat, negative = false): bigint {
  switch (format.nonFinite) {
    case 'ieee':
      return floatInfinity(format, negative) | quietMask(format);
    case 'nan-all-ones':
      return withSign(format, largestMagnitude(format) + 1n, negative);
    case 'nan-negative-zero':
      return signMask(format);
    case 'none':
      return largestFloat(format, negative);
  }
}

export function decodeFloat(format: FloatFormat, bits: bigint): DecodedFloat {
  const negative = (bits & signMask(format)) !== 0n;
  const magnitude = bits & ~signMask(format);
  const biased = Number(magnitude >> BigInt(significandWidth(format)));
  const leadingBit = 1n << BigInt(format.precision - 1);
  const fraction = magnitude & (leadingBit - 1n);
  const special = (kind: FloatClass): DecodedFloat => ({ kind, negative, significand: fraction, exponent: 0 });

  if (biased === 0 && format.hasZero) {
    if (magnitude === 0n) return special(negative && format.nonFinite === 'nan-negative-zero' ? 'nan' : 'zero');
    return { kind: 'subnormal', negative, significand: magnitude, exponent: leastExponent(format) };
  }
  if (format.storesLeadingBit && (magnitude & leadingBit) === 0n) return special('nan');
  if (magnitude > largestMagnitude(format)) {
    return special(format.nonFinite === 'ieee' && fraction === 0n ? 'infinite' : 'nan');
  }
  const exponent = biased - format.bias - (format.precision - 1);
  return { kind: 'normal', negative, significand: leadingBit | fraction, exponent };
}

/** The magnitude of `value` as a whole count of units of `2 ** unit`. */
export function roundToUnit(value: ExactNumber, unit: number, mode: RoundingMode): { count: bigint; inexact: boolean } {
  const shift = BigInt(unit - value.exponent);
  const count = value.significand >> shift;
  const rest = shift > 0n ? value.significand - (count << shift) : 0n;
  if (rest === 0n) return { count, inexact: false };
  const half = 1n << (shift - 1n);
  const away = isToNearest(mode)
    ? rest > half || (rest === half && (mode === 'to_nearest_away' || (count & 1n) === 1n))
    : isAwayFromZero(mode, value.negative);
  return { count: away ? count + 1n : count, inexact: true };
}

function isToNearest(mode: RoundingMode): boolean {
  return mode === 'to_nearest_even' || mode === 'to_nearest_away';
}

function isAwayFromZero(mode: RoundingMode, negative: boolean): boolean {
  return mode === (negative ? 'downward' : 'upward');
}

/** Rounds `value` into `format`. A format without sign has only NaN for a negative number. */
export function encodeFloat(
  format: FloatFormat,
  value: ExactNumber,
  mode: RoundingMode = 'to_nearest_even',
): RoundedFloat {
  const { negative } = value;
  if (value.significand === 0n) {
    const bits = withSign(format, 0n, negative);
    return { bits, inexact: !format.hasZero || (negative && bits === 0n) };
  }
  if (negative && !format.hasSign) return { bits: floatNaN(format), inexact: true };

  const unit = Math.max(value.exponent + bitLength(value.significand) - format.precision, leastExponent(format));
  const { count, inexact } = roundToUnit(value, unit, mode);
  // 0 for a subnormal, 1 for a normal number, 2 when rounding carried into the next power of two.
  const leading = Number(count >> BigInt(format.precision - 1));
  const biased = unit + format.precision - 2 + format.bias + leading;
  const magnitude = leading === 0 ? count : pack(format, biased, leading === 2 ? count >> 1n : count);
  if (magnitude <= largestMagnitude(format)) return { bits: withSign(format, magnitude, negative), inexact };
  const overflowed = isToNearest(mode) || isAwayFromZero(mode, negative) ? floatInfinity : largestFloat;
  return { bits: overflowed(format, negative), inexact: true };
}

/** A stand-in for `dividend / divisor` that rounds into `format` just as the true quotient does. */
export function quotientFor(format: FloatFormat, dividend: ExactNumber, divisor: ExactNumber): ExactNumber {
  const shift = format.precision + 2 + bitLength(divisor.significand);
  const scaled = dividend.significand << BigInt(shift);
  const sticky = scaled % divisor.significand === 0n ? 0n : 1n;
  return {
    negative: dividend.negative !== divisor.negative,
    significand: (scaled / divisor.significand) | sticky,
    exponent: dividend.exponent - divisor.exponent - shift,
  };
}
