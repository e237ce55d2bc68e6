import { FloatAttr, IntegerAttr } from '../ir/attributes.ts';
import type { Attribute, Type } from '../ir/element.ts';
import { FloatType, f64, i64, isIntegerOrIndex, isUnsignedInteger } from '../ir/types.ts';
import { floatLiteralBits, integerLiteralValue } from './number-literals.ts';
import type { Token } from './scanner.ts';
import type { TokenParser } from './token-parser.ts';
import { T } from './tokens.ts';

/** The attribute that an integer or float literal spells. With no type it is an i64 or an f64. */
export function numberAttribute(parser: TokenParser, literal: Token, isNegative: boolean, given?: Type): Attribute {
  const { context, scanner } = parser;
  const isFloat = literal.tokenTypeIdx === T.Float.tokenTypeIdx;
  const type = given ?? (isFloat ? f64 : i64);
  if (type instanceof FloatType) {
    return FloatAttr.get(context, type, floatLiteralBits(scanner, literal, isNegative, type.format));
  }
  if (isFloat) parser.fail('floating point value not valid for specified type');
  if (!isIntegerOrIndex(type)) parser.fail('integer literal not valid for specified type', literal.start);
  if (isNegative && isUnsignedInteger(type)) {
    parser.fail('negative integer literal not valid for unsigned integer type', literal.start);
  }
  const value = integerLiteralValue(scanner, literal, isNegative, type);
  if (value === undefined) parser.fail('integer constant out of range for attribute', literal.start);
  return IntegerAttr.get(context, type, value);
}
