// How MLIR spells a float: six digits in exponent form if they read back as the same value, else all the digits that
// the format needs, else the bit pattern in hex. Hex also stands in wherever the decimal has no point, or would come
// back as another value from a parser that reads through a double.

import { Decimal, decimalToNumber, powerOfFive } from './decimal.ts';
import { convertFloat, floatFromNumber } from './float.ts';
import { decodeFloat, encodeFloat, quotientFor } from './float-encoding.ts';
import { F32, F64, type FloatFormat } from './float-format.ts';

/** No spelling is longer than this. */
export const MAX_FLOAT_TEXT_LENGTH = 48;

const SHORT_DIGITS = 6;
/** A small number is written without an exponent if its first digit is at most this many places behind the point. */
const MAX_LEADING_PLACES = 3;

const ZERO = 0x30;
const POINT = 0x2e;
const PLUS = 0x2b;
const MINUS = 0x2d;
const LOWER_E = 0x65;
const UPPER_E = 0x45;

const decimal = new Decimal();
const text = new Uint8Array(MAX_FLOAT_TEXT_LENGTH);
const single = new DataView(new ArrayBuffer(4));

export function spellFloat(format: FloatFormat, bits: bigint): string {
  const end = format === F32 ? writeSingle(Number(bits) | 0, text, 0) : writeFloat(format, bits, text, 0);
  return Reflect.apply(String.fromCharCode, undefined, text.subarray(0, end));
}

/** Writes the spelling into `out` from `start`, and returns where it ends. */
export function writeFloat(format: FloatFormat, bits: bigint, out: Uint8Array, start: number): number {
  const value = decodeFloat(format, bits);
  if (value.kind === 'nan' || value.kind === 'infinite' || !survivesDouble(format, bits)) {
    return writeHex(bits, out, start);
  }
  const at = writeSign(value.negative, out, start);
  if (value.kind === 'zero') return writeAscii('0.000000e+00', out, at);
  decimal.setExact(value, SHORT_DIGITS);
  if (readDecimal(format, value.negative) === bits) return writeShort(out, at);
  const precision = fullDigits(format);
  decimal.setExact(value, precision);
  return isPlainInteger(precision) ? writeHex(bits, out, start) : writeFull(out, at);
}

/** `writeFloat` for the 32-bit word of an f32, which nearly always gets by without allocating. */
export function writeSingle(bits: number, out: Uint8Array, start: number): number {
  const magnitude = bits & 0x7fffffff;
  const at = writeSign(bits >>> 31 === 1, out, start);
  if (decimal.trySetSingle(magnitude, SHORT_DIGITS)) {
    single.setFloat32(0, decimalToNumber(decimal.integer, decimal.exponent));
    if (single.getInt32(0) === magnitude) return writeShort(out, at);
    const precision = fullDigits(F32);
    if (decimal.trySetSingle(magnitude, precision) && !isPlainInteger(precision)) return writeFull(out, at);
  }
  return writeFloat(F32, BigInt(bits >>> 0), out, start);
}

function survivesDouble(format: FloatFormat, bits: bigint): boolean {
  return format.width <= F64.width || convertFloat(F64, format, convertFloat(format, F64, bits).bits).bits === bits;
}

/** Enough digits to tell any two values of `format` apart. */
function fullDigits(format: FloatFormat): number {
  return 2 + Math.floor((format.precision * 59) / 196);
}

/** The value of `format` nearest to the short decimal. */
function readDecimal(format: FloatFormat, negative: boolean): bigint {
  const { integer, exponent } = decimal;
  if (format.width <= F64.width)
    return floatFromNumber(format, decimalToNumber(negative ? -integer : integer, exponent));
  const dividend = { negative, significand: BigInt(integer) * powerOfFive(Math.max(exponent, 0)), exponent };
  const divisor = { negative: false, significand: powerOfFive(Math.max(-exponent, 0)), exponent: 0 };
  return encodeFloat(format, quotientFor(format, dividend, divisor)).bits;
}

/** Whether the full form would be a whole number with no point, which is not a float literal. */
function isPlainInteger(precision: number): boolean {
  const { exponent, length } = decimal;
  return exponent >= 0 && exponent <= MAX_LEADING_PLACES && length + exponent <= precision;
}

/** `1.250000e+02` */
function writeShort(out: Uint8Array, start: number): number {
  return writeScientific(SHORT_DIGITS, LOWER_E, 2, out, start);
}

/** `125.000008`, `0.00125000009` or `1.25000009E-4` */
function writeFull(out: Uint8Array, start: number): number {
  const { length, exponent } = decimal;
  const wholeDigits = length + exponent;
  if (exponent >= 0 || wholeDigits <= -MAX_LEADING_PLACES) {
    return writeScientific(Math.max(length - 1, 1), UPPER_E, 1, out, start);
  }
  const point = writeDigits(Math.min(wholeDigits - 1, 0), wholeDigits, out, start);
  out[point] = POINT;
  return writeDigits(wholeDigits, length, out, point + 1);
}

function writeScientific(
  places: number,
  letter: number,
  exponentWidth: number,
  out: Uint8Array,
  start: number,
): number {
  out[start] = decimal.digits[0]!;
  out[start + 1] = POINT;
  const at = writeDigits(1, places + 1, out, start + 2);
  const exponent = decimal.exponent + decimal.length - 1;
  out[at] = letter;
  out[at + 1] = exponent < 0 ? MINUS : PLUS;
  let rest = Math.abs(exponent);
  const width = Math.max(exponentWidth, rest < 10 ? 1 : rest < 100 ? 2 : 3);
  for (let i = width - 1; i >= 0; i--, rest = (rest / 10) | 0) out[at + 2 + i] = ZERO + (rest % 10);
  return at + 2 + width;
}

/** Writes the digits numbered `from` to before `to`, with zeros for those beyond either end of the decimal. */
function writeDigits(from: number, to: number, out: Uint8Array, start: number): number {
  const { digits, length } = decimal;
  let at = start;
  for (let i = from; i < to; i++) out[at++] = i >= 0 && i < length ? digits[i]! : ZERO;
  return at;
}

function writeSign(negative: boolean, out: Uint8Array, start: number): number {
  out[start] = MINUS;
  return negative ? start + 1 : start;
}

function writeHex(bits: bigint, out: Uint8Array, start: number): number {
  return writeAscii(`0x${bits.toString(16).toUpperCase()}`, out, start);
}

function writeAscii(ascii: string, out: Uint8Array, start: number): number {
  for (let i = 0; i < ascii.length; i++) out[start + i] = ascii.charCodeAt(i);
  return start + ascii.length;
}
