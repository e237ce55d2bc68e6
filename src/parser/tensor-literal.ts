import type { Context } from '../ir/context.ts';
import { type DenseAttr, DenseElementsAttr, DenseStringElementsAttr } from '../ir/elements/dense.ts';
import { decodeHex } from '../ir/elements/hex.ts';
import {
  elementSize,
  isOneBit,
  type ScalarType,
  scalarsPerElement,
  scalarTypeOf,
  unpackBits,
} from '../ir/elements/scalars.ts';
import { type ShapedType, spellList } from '../ir/shaped-types.ts';
import { FloatType, isUnsignedInteger } from '../ir/types.ts';
import { Char, CLASSES, Class } from './characters.ts';
import { isBooleanToken, ScalarPacker } from './scalar-packer.ts';
import { type Scanner, Token } from './scanner.ts';
import { T } from './tokens.ts';

const enum Field {
  /** The token's type, doubled, plus one after a minus sign. */
  Kind,
  Start,
  End,
  Key,
  Count,
}

/** The bytes of a string token of the form `"0x..."`. */
export function hexStringValue({ bytes }: Scanner, token: Token): Uint8Array | undefined {
  if (token.tokenTypeIdx !== T.String.tokenTypeIdx) return undefined;
  return decodeHex(bytes.subarray(token.start + 1, token.end - 1));
}

/** The elements of `dense<...>` or `sparse<...>`, held as places in the source until the type that follows is known. */
export class TensorLiteral {
  /** What the brackets imply; empty for a lone element and for no literal at all. */
  shape: readonly number[] = [];
  private length = 0;
  private fields = new Int32Array(2 * Field.Count);

  constructor(private readonly scanner: Scanner) {}

  add(token: Token, negative: boolean): void {
    const at = this.length++ * Field.Count;
    if (at === this.fields.length) {
      const grown = new Int32Array(Math.max(2 * at, 128 * Field.Count));
      grown.set(this.fields);
      this.fields = grown;
    }
    const { fields } = this;
    fields[at + Field.Kind] = token.tokenTypeIdx * 2 + (negative ? 1 : 0);
    fields[at + Field.Start] = token.start;
    fields[at + Field.End] = token.end;
    fields[at + Field.Key] = token.key;
  }

  /**
   * Takes the `, 1.5, -2` that follow an element, as far as they are plain numbers, and answers with their count.
   * Lists of weights are nearly all such runs, and they need no rule.
   */
  addNumberRun(): number {
    const { scanner, length } = this;
    const { bytes } = scanner;
    let end = scanner.previousEnd;
    while (bytes[end] === Char.Comma) {
      const sign = scanner.skip(end + 1, Class.Blank);
      const start = bytes[sign] === Char.Minus ? sign + 1 : sign;
      if (!(CLASSES[bytes[start]] & Class.Digit)) break;
      const token = scanner.number(start);
      this.add(token, start > sign);
      end = token.end;
    }
    if (this.length > length) scanner.restartAt(end);
    return this.length - length;
  }

  /** Errors about the whole go to `offset`. Where `allowHex`, a lone string holds the bytes of the numbers. */
  toAttribute(context: Context, type: ShapedType, offset: number, allowHex = true): DenseAttr {
    const scalarType = scalarTypeOf(type.elementType);
    if (!scalarType) {
      this.checkShape(type, offset);
      return DenseStringElementsAttr.get(context, type, this.strings(offset));
    }
    const isLoneString =
      this.length === 1 && this.shape.length === 0 && this.token(0).tokenTypeIdx === T.String.tokenTypeIdx;
    if (allowHex && isLoneString) return DenseElementsAttr.fromBytes(context, type, this.hexData(type, offset));
    this.checkShape(type, offset);
    const isComplex = scalarType !== type.elementType;
    if (isComplex) this.checkCount(type, offset);
    const data = scalarType instanceof FloatType ? this.packFloats(scalarType) : this.packIntegers(scalarType);
    if (!isComplex) this.checkCount(type, offset);
    return DenseElementsAttr.fromBytes(context, type, data);
  }

  private token(index: number): Token {
    const { fields } = this;
    const at = index * Field.Count;
    return new Token(
      fields[at + Field.Kind] >> 1,
      fields[at + Field.Start],
      fields[at + Field.End],
      '',
      fields[at + Field.Key],
    );
  }

  private isNegative(index: number): boolean {
    return (this.fields[index * Field.Count + Field.Kind] & 1) === 1;
  }

  private checkShape(type: ShapedType, offset: number): void {
    const { shape, scanner } = this;
    const expected = type.shape!;
    if (
      shape.length > 0 &&
      (shape.length !== expected.length || shape.some((size, i) => size !== Number(expected[i])))
    ) {
      const message = `inferred shape of elements literal (${spellList(shape)}) does not match type (${spellList(expected)})`;
      scanner.fail(message, offset);
    }
    if (this.length === 0 && type.elementCount() !== 0n) {
      scanner.fail(`parsed zero elements, but type ('${type}') expected at least 1`, offset);
    }
  }

  /** Catches pairs where the type has none, and the reverse. */
  private checkCount(type: ShapedType, offset: number): void {
    const { length } = this;
    const parts = scalarsPerElement(type.elementType);
    const isSplat = this.shape.length === 0 && length > 0;
    const expected = isSplat ? parts : parts * Number(type.elementCount());
    if (length === expected) return;
    const subject = isSplat ? type.elementType : type;
    this.scanner.fail(`parsed ${length} elements, but type ('${subject}') expected ${expected} elements`, offset);
  }

  private packFloats(type: FloatType): Uint8Array {
    const packer = new ScalarPacker(this.scanner, type, this.length);
    for (let i = 0; i < this.length; i++) packer.addFloat(this.token(i), this.isNegative(i));
    return packer.finish();
  }

  private packIntegers(type: ScalarType): Uint8Array {
    const scanner: Scanner = this.scanner;
    const packer = new ScalarPacker(scanner, type, this.length);
    for (let i = 0; i < this.length; i++) {
      const token = this.token(i);
      const negative = this.isNegative(i);
      if (negative && isUnsignedInteger(type)) {
        scanner.fail('expected unsigned integer elements, but parsed negative value', token.start);
      }
      if (token.tokenTypeIdx === T.Float.tokenTypeIdx) {
        scanner.fail('expected integer elements, but parsed floating-point', token.start);
      }
      if (isBooleanToken(token)) packer.addBoolean(token);
      else if (token.tokenTypeIdx !== T.Integer.tokenTypeIdx || !packer.addInteger(token, negative)) {
        scanner.fail('integer constant out of range for type', token.start);
      }
    }
    return packer.finish();
  }

  private strings(offset: number): string[] {
    const { scanner } = this;
    const strings = Array.from({ length: this.length }, (_, i) => {
      const token = this.token(i);
      if (token.tokenTypeIdx === T.String.tokenTypeIdx) return scanner.stringValue(token);
      return scanner.fail(`expected string token, got ${scanner.spelling(token)}`, offset);
    });
    const expected = this.shape.reduce((count, size) => count * size, 1);
    if (strings.length > expected) scanner.fail('expected string token, got a pair', offset);
    return strings;
  }

  private hexData(type: ShapedType, offset: number): Uint8Array {
    const scanner: Scanner = this.scanner;
    const token = this.token(0);
    const data = hexStringValue(scanner, token);
    if (!data) scanner.fail('expected string containing hex digits starting with `0x`', token.start);
    const count = Number(type.elementCount());
    if (isOneBit(type.elementType)) {
      if (data.length === 1 && (count === 1 || data[0] === 0 || data[0] === 0xff)) return Uint8Array.of(data[0] && 1);
      if (data.length === Math.ceil(count / 8)) return unpackBits(data, count);
    } else {
      const size = elementSize(type.elementType);
      if (data.length === size || data.length === size * count) return data;
    }
    return scanner.fail(`elements hex data size is invalid for provided type: '${type}'`, offset);
  }
}
