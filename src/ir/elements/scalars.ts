// Packed numbers. Each scalar takes the whole bytes that its width needs, little-endian; an i1 takes one.

import { FloatAttr, IntegerAttr } from '../attributes.ts';
import type { Context } from '../context.ts';
import type { Type } from '../element.ts';
import { asSigned, asUnsigned } from '../numbers/integer.ts';
import { ComplexType, FloatType, type IndexType, IntegerType, isIntegerOrIndex, isUnsignedInteger } from '../types.ts';

export type ScalarType = IntegerType | IndexType | FloatType;

export function isScalarType(type: Type): type is ScalarType {
  return isIntegerOrIndex(type) || type instanceof FloatType;
}

/** Whether it is an integer of one bit, of any signedness. Packed, these read `true` and `false`. */
export function isOneBit(type: Type): boolean {
  return type instanceof IntegerType && type.width === 1;
}

/** The type of the numbers that make up an element: its own or, for a complex one, that of its parts. */
export function scalarTypeOf(elementType: Type): ScalarType | undefined {
  const type = elementType instanceof ComplexType ? elementType.elementType : elementType;
  return isScalarType(type) ? type : undefined;
}

export function scalarsPerElement(elementType: Type): number {
  return elementType instanceof ComplexType ? 2 : 1;
}

export function scalarSize(type: ScalarType): number {
  return (type.width + 7) >> 3;
}

export function elementSize(elementType: Type): number {
  return scalarSize(scalarTypeOf(elementType)!) * scalarsPerElement(elementType);
}

/** Up to four bytes as a signed 32-bit word. */
export function readWord(data: Uint8Array, offset: number, size: number): number {
  let word = 0;
  for (let i = size - 1; i >= 0; i--) word = (word << 8) | data[offset + i];
  return word;
}

/** An integer in canonical form, or the bits of a float. */
export function readScalar(type: ScalarType, data: Uint8Array, index: number): bigint {
  const size = scalarSize(type);
  const bits = readBits(data, index * size, size);
  return type instanceof FloatType || isUnsignedInteger(type)
    ? asUnsigned(bits, type.width)
    : asSigned(bits, type.width);
}

/** Works by halves, so that a very wide integer costs little more than its length. */
function readBits(data: Uint8Array, offset: number, size: number): bigint {
  if (size <= 4) return BigInt(readWord(data, offset, size) >>> 0);
  const low = size >> 1;
  return readBits(data, offset, low) | (readBits(data, offset + low, size - low) << BigInt(8 * low));
}

/** Stores `value`, wrapped to the type's width. */
export function writeScalar(type: ScalarType, data: Uint8Array, index: number, value: bigint): void {
  const size = scalarSize(type);
  writeBits(data, index * size, size, asUnsigned(value, type.width));
}

function writeBits(data: Uint8Array, offset: number, size: number, bits: bigint): void {
  if (size <= 4) {
    for (let i = 0, word = Number(bits); i < size; i++, word >>>= 8) data[offset + i] = word;
    return;
  }
  const low = size >> 1;
  writeBits(data, offset, low, asUnsigned(bits, 8 * low));
  writeBits(data, offset + low, size - low, bits >> BigInt(8 * low));
}

/** `writeScalar` for a signed 32-bit word. */
export function writeSmallScalar(type: ScalarType, data: Uint8Array, index: number, word: number): void {
  const size = scalarSize(type);
  const end = (index + 1) * size;
  for (let at = end - size; at < end; at++, word >>= 8) data[at] = word;
  if (type.width % 8 !== 0) data[end - 1] &= (1 << (type.width % 8)) - 1;
}

export function packScalars(type: ScalarType, values: readonly bigint[]): Uint8Array {
  const data = new Uint8Array(values.length * scalarSize(type));
  for (let i = 0; i < values.length; i++) writeScalar(type, data, i, values[i]);
  return data;
}

export function scalarAttribute(context: Context, type: ScalarType, value: bigint): IntegerAttr | FloatAttr {
  return type instanceof FloatType ? FloatAttr.get(context, type, value) : IntegerAttr.get(context, type, value);
}

/** Hex strings hold one-bit elements eight to a byte. */
export function packBits(data: Uint8Array): Uint8Array {
  const packed = new Uint8Array(Math.ceil(data.length / 8));
  for (let i = 0; i < data.length; i++) packed[i >>> 3] |= (data[i] & 1) << (i & 7);
  return packed;
}

export function unpackBits(packed: Uint8Array, count: number): Uint8Array {
  const data = new Uint8Array(count);
  for (let i = 0; i < count; i++) data[i] = (packed[i >>> 3] >> (i & 7)) & 1;
  return data;
}
