import { TYPE_KINDS, type TypeConstraint, typeConstraint } from '../../ir/constraints/types.ts';
import type { Context } from '../../ir/context.ts';
import type { Value } from '../../ir/handles.ts';
import { RankedTensorType, type Shape } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';

/** `value` must be a ranked tensor. */
export function tensorType(ir: Store, value: Value): RankedTensorType {
  return ir.typeOf(value) as RankedTensorType;
}

/** A tensor of the elements of `like` with no encoding, which is what most of MLIR's patterns infer. */
export function plainTensor(context: Context, like: RankedTensorType, shape: Shape): RankedTensorType {
  return RankedTensorType.get(context, shape, like.elementType);
}

export function rankedTensorWhere(summary: string, test: (type: RankedTensorType) => boolean): TypeConstraint {
  return typeConstraint(summary, (type) => type instanceof RankedTensorType && test(type), TYPE_KINDS.rankedTensor);
}
