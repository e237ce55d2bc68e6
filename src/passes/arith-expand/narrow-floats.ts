// Conversions to and from narrow float formats, as integer ops on the bits of an f32.
import { AddI, AndI, Bitcast, ExtF, ExtUI, OrI, ShLI, ShRUI, TruncF, TruncI } from '../../dialects/arith/ops.ts';
import type { Type } from '../../ir/element.ts';
import type { Value } from '../../ir/handles.ts';
import { floatFromNumber } from '../../ir/numbers/float.ts';
import { FLOAT_FORMATS } from '../../ir/numbers/float-format.ts';
import { bf16, FloatType, f32, IntegerType, i8, i16, i32 } from '../../ir/types.ts';
import type { Emitter } from './emitter.ts';

const floatNamed = (name: string): FloatType => FloatType.get(FLOAT_FORMATS.find((format) => format.name === name)!);
export const e8m0 = floatNamed('f8E8M0FNU');
const e2m1 = floatNamed('f4E2M1FN');

export interface NarrowFloat {
  readonly type: FloatType;
  /** The one wide type that the conversions are for, if not for all. */
  readonly only?: FloatType;
  extend(emit: Emitter, value: Value, to: Type, fastmath: number | undefined): Value;
  truncate(emit: Emitter, value: Value, fastmath: number | undefined): Value;
}

function convert(emit: Emitter, value: Value, to: Type, fastmath?: number): Value {
  const from = emit.elementOf(value) as FloatType;
  if (from === to) return value;
  return emit.cast(from.width < (to as FloatType).width ? ExtF : TruncF, value, to, fastmath);
}

/** A bf16 is the high half of an f32. */
export const BF16_BITS: NarrowFloat = {
  type: bf16,
  only: f32,
  extend(emit, value) {
    const bits = emit.cast(ExtUI, emit.cast(Bitcast, value, i16), i32);
    return emit.cast(Bitcast, emit.binary(ShLI, bits, emit.constant(16n, i32)), f32);
  },
  // Adding just under half a unit, and one more if the result is odd, rounds ties to even.
  truncate(emit, value) {
    const isUnordered = emit.cmpf('une', value, value);
    const almostHalf = emit.constant(0x7fffn, i32);
    const nan = emit.constant(0x7fc0n, i16);
    const [shift, one] = [16n, 1n].map((each) => emit.constant(each, i32));
    const bits = emit.cast(Bitcast, value, i32);
    const bias = emit.binary(AddI, emit.binary(AndI, emit.binary(ShRUI, bits, shift), one), almostHalf);
    const rounded = emit.cast(TruncI, emit.binary(ShRUI, emit.binary(AddI, bits, bias), shift), i16);
    return emit.cast(Bitcast, emit.select(isUnordered, nan, rounded), bf16);
  },
};

/** An f8E8M0FNU is the exponent field of an f32, except that all ones is NaN and zero is 2^-127. */
export const E8M0_BITS: NarrowFloat = {
  type: e8m0,
  extend(emit, value, to, fastmath) {
    const bits = emit.cast(Bitcast, value, i8);
    const allOnes = emit.constant(-1n, i8);
    const [nan, shift] = [-1n, 23n].map((each) => emit.constant(each, i32));
    const normal = emit.binary(ShLI, emit.cast(ExtUI, bits, i32), shift);
    const usual = emit.select(emit.cmpi('eq', bits, allOnes), nan, normal);
    const wide = emit.select(emit.cmpi('eq', bits, emit.constant(0n, i8)), emit.constant(1n << 22n, i32), usual);
    return convert(emit, emit.cast(Bitcast, wide, f32), to, fastmath);
  },
  truncate(emit, value, fastmath) {
    const bits = emit.cast(Bitcast, convert(emit, value, f32, fastmath), i32);
    return emit.cast(Bitcast, emit.cast(TruncI, emit.binary(ShRUI, bits, emit.constant(23n, i32)), i8), e8m0);
  },
};

/** What the low three bits of an f4E2M1FN stand for. */
const E2M1_MAGNITUDES = [0, 0.5, 1, 1.5, 2, 3, 4, 6];

export const E2M1_BITS: NarrowFloat = {
  type: e2m1,
  // The low two bits become the last bit of the exponent and the first of the fraction, on top of 0.5 or 2.
  extend(emit, value, to) {
    const i4 = IntegerType.get(emit.builder.context, 4);
    const bits = emit.cast(Bitcast, value, i4);
    const [zero, one, two, four, seven] = [0n, 1n, 2n, 4n, 7n].map((each) => emit.constant(each, i4));
    const magnitude = emit.binary(AndI, bits, seven);
    const shift = emit.constant(20n, i32);
    const lowBits = emit.binary(ShLI, magnitude, two);
    const offset = emit.binary(
      ShLI,
      emit.cast(ExtUI, emit.select(emit.cmpi('eq', magnitude, one), zero, lowBits), i32),
      shift,
    );
    const [none, high, low] = [0n, 0x40000000n, 0x3f000000n].map((each) => emit.constant(each, i32));
    const nonZeroBase = emit.select(emit.cmpi('uge', magnitude, four), high, low);
    const base = emit.select(emit.cmpi('eq', magnitude, zero), none, nonZeroBase);
    const signBit = emit.constant(-(1n << 31n), i32);
    const sign = emit.select(emit.cmpi('uge', bits, emit.constant(-8n, i4)), signBit, none);
    return convert(emit, emit.cast(Bitcast, emit.binary(AddI, emit.binary(AddI, offset, base), sign), f32), to);
  },
  // The magnitude is compared with each midpoint, by its bits. A tie goes to the even code.
  truncate(emit, value) {
    const { context } = emit.builder;
    const i4 = IntegerType.get(context, 4);
    const wide = (emit.elementOf(value) as FloatType).width < 32 ? convert(emit, value, f32) : value;
    const { format, width } = emit.elementOf(wide) as FloatType;
    const integer = IntegerType.get(context, width);
    const bits = emit.cast(Bitcast, wide, integer);
    const magnitude = emit.binary(AndI, bits, emit.constant((1n << BigInt(width - 1)) - 1n, integer));
    const zero = emit.constant(0n, i4);
    let code = zero;
    for (let i = 1; i < E2M1_MAGNITUDES.length; i++) {
      const midpoint = floatFromNumber(format, (E2M1_MAGNITUDES[i - 1] + E2M1_MAGNITUDES[i]) / 2);
      const reaches = emit.cmpi(i % 2 === 0 ? 'uge' : 'ugt', magnitude, emit.constant(midpoint, integer));
      code = emit.select(reaches, emit.constant(BigInt(i), i4), code);
    }
    const sign = emit.select(emit.cmpi('slt', bits, emit.constant(0n, integer)), emit.constant(-8n, i4), zero);
    return emit.cast(Bitcast, emit.binary(OrI, code, sign), e2m1);
  },
};
