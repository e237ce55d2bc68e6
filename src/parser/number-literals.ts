// What integer and float tokens stand for under a type. A minus sign is a token of its own, so it comes as a flag.

import { byteStringOf } from '../ir/byte-string.ts';
import { CompileError } from '../ir/diagnostics.ts';
import { locAtOffset } from '../ir/handles.ts';
import { decimalToNumber } from '../ir/numbers/decimal.ts';
import { floatFromNumber } from '../ir/numbers/float.ts';
import type { FloatFormat } from '../ir/numbers/float-format.ts';
import { fitsSigned, fitsUnsigned } from '../ir/numbers/integer.ts';
import { type IndexType, IntegerType } from '../ir/types.ts';
import { Char } from './characters.ts';
import type { Scanner, Token } from './scanner.ts';
import { T } from './tokens.ts';

/** Whether the top bit is out of bounds for a literal without a minus. */
export function isStrictlySigned(type: IntegerType | IndexType): boolean {
  return !(type instanceof IntegerType) || type.signedness === 'signed';
}

/** The value of an integer token, not yet in canonical form; undefined if it is out of range, as `-0` counts. */
export function integerLiteralValue(
  scanner: Scanner,
  token: Token,
  negative: boolean,
  type: IntegerType | IndexType,
): bigint | undefined {
  const magnitude = scanner.integerValue(token);
  if (negative) return magnitude !== 0n && fitsSigned(-magnitude, type.width) ? -magnitude : undefined;
  return (isStrictlySigned(type) ? fitsSigned : fitsUnsigned)(magnitude, type.width) ? magnitude : undefined;
}

/** The double nearest to a float token. The usual ones, of up to 15 digits, make no string. */
export function decimalLiteralValue(bytes: Uint8Array, start: number, end: number): number {
  let integer = 0;
  let point = start;
  let at = start;
  for (; at < end && bytes[at] !== Char.LowerE && bytes[at] !== Char.UpperE; at++) {
    if (bytes[at] === Char.Dot) point = at;
    else integer = integer * 10 + (bytes[at] - Char.Zero);
  }
  if (integer > Number.MAX_SAFE_INTEGER || end - at > 6) return Number(byteStringOf(bytes, start, end));
  const places = at - point - 1;
  const isExponentNegative = at < end && bytes[at + 1] === Char.Minus;
  let exponent = 0;
  for (at++; at < end; at++) if (bytes[at] >= Char.Zero) exponent = exponent * 10 + (bytes[at] - Char.Zero);
  return decimalToNumber(integer, (isExponentNegative ? -exponent : exponent) - places);
}

/** The bits of a decimal, read through a double, or of a hex integer. Fails on any other token. */
export function floatLiteralBits(scanner: Scanner, token: Token, negative: boolean, format: FloatFormat): bigint {
  const { start } = token;
  if (token.tokenTypeIdx === T.Float.tokenTypeIdx) {
    const magnitude = decimalLiteralValue(scanner.bytes, start, token.end);
    return floatFromNumber(format, negative ? -magnitude : magnitude);
  }
  if (token.tokenTypeIdx !== T.Integer.tokenTypeIdx) scanner.fail('expected floating point literal', start);
  if (token.end - start < 2 || scanner.bytes[start + 1] !== Char.LowerX) {
    throw new CompileError(locAtOffset(start), 'unexpected decimal integer literal for a floating point value').note(
      'add a trailing dot to make the literal a float',
    );
  }
  if (negative) scanner.fail('hexadecimal float literal should not have a leading minus', start);
  const bits = scanner.integerValue(token);
  if (!fitsUnsigned(bits, format.width)) scanner.fail('hexadecimal float constant out of range for type', start);
  return bits;
}
