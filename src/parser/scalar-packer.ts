import { viewOf } from '../ir/elements/hex.ts';
import { isOneBit, type ScalarType, scalarSize, writeScalar, writeSmallScalar } from '../ir/elements/scalars.ts';
import { type FloatType, f32, f64, type IndexType, type IntegerType } from '../ir/types.ts';
import { decimalLiteralValue, floatLiteralBits, integerLiteralValue, isStrictlySigned } from './number-literals.ts';
import type { Scanner, Token } from './scanner.ts';
import { T } from './tokens.ts';

const FLOAT = T.Float.tokenTypeIdx;
const TRUE = T.True.tokenTypeIdx;
const FALSE = T.False.tokenTypeIdx;

export function isBooleanToken({ tokenTypeIdx }: Token): boolean {
  return tokenTypeIdx === TRUE || tokenTypeIdx === FALSE;
}

/** Appends literals to packed bytes. Decimal f32 and f64 and small integers go there without a bigint. */
export class ScalarPacker {
  length = 0;
  private data: Uint8Array;
  private view: DataView | undefined;
  private readonly size: number;

  constructor(
    private readonly scanner: Scanner,
    private readonly type: ScalarType,
    private capacity: number,
  ) {
    this.size = scalarSize(type);
    this.data = new Uint8Array(capacity * this.size);
  }

  /** The type must be a float type. */
  addFloat(token: Token, negative: boolean): void {
    const type = this.type as FloatType;
    const index = this.reserve();
    if (token.tokenTypeIdx !== FLOAT || (type !== f32 && type !== f64)) {
      writeScalar(type, this.data, index, floatLiteralBits(this.scanner, token, negative, type.format));
      return;
    }
    const magnitude = decimalLiteralValue(this.scanner.bytes, token.start, token.end);
    const value = negative ? -magnitude : magnitude;
    this.view ??= viewOf(this.data);
    if (type === f32) this.view.setFloat32(4 * index, value, true);
    else this.view.setFloat64(8 * index, value, true);
  }

  /** The type must be an integer or index type, and the token an integer. Returns whether it was in range. */
  addInteger(token: Token, negative: boolean): boolean {
    const type = this.type as IntegerType | IndexType;
    const index = this.reserve();
    const valueBits = negative || isStrictlySigned(type) ? type.width - 1 : type.width;
    if (token.key >= (negative ? 1 : 0) && 32 - Math.clz32(token.key) <= valueBits) {
      writeSmallScalar(type, this.data, index, negative ? -token.key : token.key);
      return true;
    }
    const value = integerLiteralValue(this.scanner, token, negative, type);
    if (value !== undefined) writeScalar(type, this.data, index, value);
    return value !== undefined;
  }

  addBoolean(token: Token): void {
    if (!isOneBit(this.type)) this.scanner.fail("expected i1 type for 'true' or 'false' values", token.start);
    const index = this.reserve();
    this.data[index] = token.tokenTypeIdx === TRUE ? 1 : 0;
  }

  finish(): Uint8Array {
    return this.length === this.capacity ? this.data : this.data.slice(0, this.length * this.size);
  }

  private reserve(): number {
    if (this.length === this.capacity) {
      this.capacity = 2 * this.capacity + 1;
      const grown = new Uint8Array(this.capacity * this.size);
      grown.set(this.data);
      this.data = grown;
      this.view = undefined;
    }
    return this.length++;
  }
}
