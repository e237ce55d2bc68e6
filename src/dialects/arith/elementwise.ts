// Constant operands of elementwise ops. A "value" is an integer in canonical form or the bits of a float.

import { FloatAttr, IntegerAttr } from '../../ir/attributes.ts';
import { constantValue } from '../../ir/constants.ts';
import type { Context } from '../../ir/context.ts';
import type { Attribute, Type } from '../../ir/element.ts';
import { DenseElementsAttr } from '../../ir/elements/dense.ts';
import { type ScalarType, scalarSize, writeScalar } from '../../ir/elements/scalars.ts';
import { SparseElementsAttr } from '../../ir/elements/sparse.ts';
import type { Value } from '../../ir/handles.ts';
import { ShapedType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { poisonAttr } from '../ub/poison.ts';
import { splatAttr } from './constants.ts';
import { widthOf } from './constraints.ts';

/** A sparse constant with more elements than this is not spelled out. */
const MOST_EXPANDED = 1n << 24n;

/** The value of a scalar, or of all elements of a splat. */
export function uniformValue(constant: Attribute | undefined): bigint | undefined {
  if (constant === undefined) return undefined;
  if (constant instanceof IntegerAttr) return constant.value;
  if (constant instanceof FloatAttr) return constant.bits;
  return constant instanceof DenseElementsAttr ? constant.splatValue : undefined;
}

/** No constant has a dynamic shape. */
export function canBeConstant(type: Type): boolean {
  return !(type instanceof ShapedType) || type.hasStaticShape();
}

/** `value` in every element of `type`, where a constant can have that type. */
export function uniformConstant(context: Context, type: Type, value: bigint): Attribute | undefined {
  return canBeConstant(type) ? splatAttr(context, type, value) : undefined;
}

function asDense(context: Context, constant: Attribute): DenseElementsAttr | undefined {
  if (constant instanceof DenseElementsAttr) return constant;
  if (!(constant instanceof SparseElementsAttr && constant.values instanceof DenseElementsAttr)) return undefined;
  const { type, indices, values } = constant;
  if (type.elementCount() > MOST_EXPANDED) return undefined;
  const shape = type.shape!;
  const data = new Uint8Array(Number(type.elementCount()) * scalarSize(values.scalarType));
  // Of two entries for one place, the first counts.
  for (let row = values.count - 1; row >= 0; row--) {
    const place = shape.reduce((sum, size, dim) => sum * size + indices.valueAt(row * shape.length + dim), 0n);
    writeScalar(values.scalarType, data, Number(place), values.valueAt(row));
  }
  return DenseElementsAttr.fromBytes(context, type, data);
}

export function lastValue(context: Context, constant: Attribute): bigint | undefined {
  const uniform = uniformValue(constant);
  const dense = uniform === undefined ? asDense(context, constant) : undefined;
  return dense?.count ? dense.valueAt(dense.count - 1) : uniform;
}

/**
 * Applies `compute` to each pair of values, making a constant of `type`, to which integers wrap. Poison spreads, even
 * where the other operand is unknown. Nothing folds if `compute` declines any pair. It also gets `detail`.
 */
export function zipConstants<Detail>(
  context: Context,
  type: Type,
  lhs: Attribute | undefined,
  rhs: Attribute | undefined,
  compute: (lhs: bigint, rhs: bigint, detail: Detail) => bigint | undefined,
  detail: Detail,
): Attribute | undefined {
  if (lhs === poisonAttr || rhs === poisonAttr) return poisonAttr;
  if (lhs === undefined || rhs === undefined || !canBeConstant(type)) return undefined;
  const first = uniformValue(lhs);
  const second = uniformValue(rhs);
  if (first !== undefined && second !== undefined) {
    const value = compute(first, second, detail);
    return value === undefined ? undefined : splatAttr(context, type, value);
  }
  const left = asDense(context, lhs);
  const right = rhs === lhs ? left : asDense(context, rhs);
  if (!left || !right) return undefined;
  const element = (type as ShapedType).elementType as ScalarType;
  const { count } = left;
  const data = new Uint8Array(count * scalarSize(element));
  for (let i = 0; i < count; i++) {
    const value = compute(left.valueAt(i), right.valueAt(i), detail);
    if (value === undefined) return undefined;
    writeScalar(element, data, i, value);
  }
  return DenseElementsAttr.fromBytes(context, type as ShapedType, data);
}

/** `zipConstants` for one operand. */
export function mapConstant(
  context: Context,
  type: Type,
  operand: Attribute | undefined,
  compute: (value: bigint) => bigint | undefined,
): Attribute | undefined {
  return zipConstants(context, type, operand, operand, compute, undefined);
}

/** Whether `constant` is 1 throughout. In one bit, that reads as -1. */
export function isOne(constant: Attribute | undefined): boolean {
  const value = uniformValue(constant);
  return value === 1n || (value === -1n && widthOf(constant!.type!) === 1);
}

/** `uniformValue` of what a constant op gives. */
export function uniformValueOf(ir: Store, value: Value): bigint | undefined {
  return uniformValue(constantValue(ir, value));
}
