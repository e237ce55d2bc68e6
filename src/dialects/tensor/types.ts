import { TYPE_KINDS, type TypeConstraint, typeConstraint } from '../../ir/constraints/types.ts';
import type { Value } from '../../ir/handles.ts';
import { RankedTensorType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';

/** `value` must be a ranked tensor. */
export function tensorType(ir: Store, value: Value): RankedTensorType {
  return ir.typeOf(value) as RankedTensorType;
}

export function rankedTensorWhere(summary: string, test: (type: RankedTensorType) => boolean): TypeConstraint {
  return typeConstraint(summary, (type) => type instanceof RankedTensorType && test(type), TYPE_KINDS.rankedTensor);
}
