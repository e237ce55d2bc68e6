import { FloatAttr, IntegerAttr } from '../../ir/attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Context } from '../../ir/context.ts';
import type { Attribute, Type } from '../../ir/element.ts';
import { DenseElementsAttr, ElementsAttr } from '../../ir/elements/dense.ts';
import { type ScalarType, scalarAttribute } from '../../ir/elements/scalars.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { ShapedType } from '../../ir/shaped-types.ts';
import { IntegerType, indexType } from '../../ir/types.ts';
import { materializePoison } from '../ub/materialize.ts';
import { Constant } from './ops/constant.ts';

/** An integer or the bits of a float as a constant of `type`, which may be a container of static shape. */
export function splatAttr(context: Context, type: Type, value: bigint): Attribute {
  if (type instanceof ShapedType) return DenseElementsAttr.get(context, type, [value]);
  return scalarAttribute(context, type as ScalarType, value);
}

export function buildIndex(builder: Builder, value: bigint): Value {
  return builder.value(Constant, { value: IntegerAttr.get(builder.context, indexType, value) });
}

/** `type` is an integer or index type, or a container of one with a static shape. `value` wraps to fit. */
export function buildInteger(builder: Builder, type: Type, value: bigint): Value {
  return builder.value(Constant, { value: splatAttr(builder.context, type, value) });
}

/** The `materializeConstant` of arith, and of the dialects that have no constant op of their own. */
export function materializeConstant(builder: Builder, value: Attribute, type: Type): Op | undefined {
  if (value.type !== type) return materializePoison(builder, value, type);
  const isBuildable = value instanceof ElementsAttr || value instanceof FloatAttr || value instanceof IntegerAttr;
  const hasSign = type instanceof IntegerType && type.signedness !== 'signless';
  return isBuildable && !hasSign ? builder.op(Constant, { value }) : undefined;
}
