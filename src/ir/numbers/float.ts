// A float value is its bit pattern, as a bigint that is never negative. This file classifies and converts them.

import {
  decodeFloat,
  encodeFloat,
  type FloatClass,
  floatInfinity,
  floatNaN,
  quietMask,
  type RoundedFloat,
  type RoundingMode,
  roundToUnit,
  signMask,
} from './float-encoding.ts';
import { F32, F64, type FloatFormat } from './float-format.ts';
import { abs } from './integer.ts';

const scratch = new DataView(new ArrayBuffer(8));

export function classifyFloat(format: FloatFormat, bits: bigint): FloatClass {
  return decodeFloat(format, bits).kind;
}

export function isFloatNaN(format: FloatFormat, bits: bigint): boolean {
  return classifyFloat(format, bits) === 'nan';
}

export function isSignallingNaN(format: FloatFormat, bits: bigint): boolean {
  return (bits & quietMask(format)) !== quietMask(format) && isFloatNaN(format, bits);
}

/** Whether the sign is set, as it can also be on a zero or a NaN. */
export function isFloatNegative(format: FloatFormat, bits: bigint): boolean {
  return (bits & signMask(format)) !== 0n;
}

/** The value of `format` nearest to `value`. Decimal literals are read this way, through a double. */
export function floatFromNumber(format: FloatFormat, value: number): bigint {
  if (Number.isNaN(value)) return floatNaN(format);
  if (format === F32) {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  scratch.setFloat64(0, value);
  return convertFloat(F64, format, scratch.getBigUint64(0)).bits;
}

/** The double nearest to a value, which is exact for all formats but f80 and f128. */
export function floatToNumber(format: FloatFormat, bits: bigint): number {
  if (format === F32) {
    scratch.setUint32(0, Number(bits));
    return scratch.getFloat32(0);
  }
  scratch.setBigUint64(0, convertFloat(format, F64, bits).bits);
  return scratch.getFloat64(0);
}

/** A NaN keeps its sign and the top of its payload, and becomes quiet; any loss of these counts as inexact. */
export function convertFloat(from: FloatFormat, to: FloatFormat, bits: bigint, mode?: RoundingMode): RoundedFloat {
  if (from === to) return { bits, inexact: false };
  const value = decodeFloat(from, bits);
  if (value.kind === 'infinite') return { bits: floatInfinity(to, value.negative), inexact: to.nonFinite !== 'ieee' };
  if (value.kind !== 'nan') return encodeFloat(to, value, mode);
  if (to.nonFinite !== 'ieee') {
    return { bits: floatNaN(to, value.negative), inexact: from.nonFinite === 'ieee' || to.nonFinite === 'none' };
  }
  if (from.nonFinite === 'nan-negative-zero') return { bits: floatNaN(to), inexact: false };
  const shift = BigInt(to.precision - from.precision);
  const payload = value.significand << shift;
  return {
    bits: floatNaN(to, value.negative) | payload,
    inexact: payload >> shift !== value.significand || isSignallingNaN(from, bits),
  };
}

export function floatFromInteger(format: FloatFormat, value: bigint, mode?: RoundingMode): RoundedFloat {
  return encodeFloat(format, { negative: value < 0n, significand: abs(value), exponent: 0 }, mode);
}

/** The integer that a value rounds to, of any size; undefined for an infinity or a NaN. */
export function floatToInteger(
  format: FloatFormat,
  bits: bigint,
  mode: RoundingMode = 'toward_zero',
): bigint | undefined {
  const value = decodeFloat(format, bits);
  if (value.kind === 'infinite' || value.kind === 'nan') return undefined;
  const { count } = roundToUnit(value, 0, mode);
  return value.negative ? -count : count;
}

/** Floor, ceiling, truncation or rounding, by `mode`. A zero result keeps the sign. */
export function roundFloatToIntegral(format: FloatFormat, bits: bigint, mode: RoundingMode): bigint {
  const value = decodeFloat(format, bits);
  if (value.kind === 'nan') return bits | quietMask(format);
  if (value.kind === 'infinite') return bits;
  const { count } = roundToUnit(value, 0, mode);
  return encodeFloat(format, { negative: value.negative, significand: count, exponent: 0 }).bits;
}
