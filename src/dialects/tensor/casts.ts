// Looking through `tensor.cast`.
import type { Type } from '../../ir/element.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { RankedTensorType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { knowsAllOf, replaceWithCast } from '../shared/shape-rules.ts';
import { Cast } from './shape-ops.ts';

/** Whether both are ranked, and `vague` differs from `precise` at most by more dynamic sizes. */
export function refines(precise: Type, vague: Type): precise is RankedTensorType {
  return (
    precise instanceof RankedTensorType &&
    vague instanceof RankedTensorType &&
    precise.elementType === vague.elementType &&
    precise.encoding === vague.encoding &&
    knowsAllOf(precise.shape, vague.shape)
  );
}

/** The tensor that `value` is a cast of, if that cast only forgets sizes. */
export function preciseCastSource(ir: Store, value: Value): Value | undefined {
  const source = Cast.defining(ir, value)?.source;
  return source && refines(ir.typeOf(source), ir.typeOf(value)) ? source : undefined;
}

/** Replaces `op` by `value`, under the type that its users expect. */
export function replaceKeepingType(rewriter: Rewriter, op: Op, value: Value): true {
  return replaceWithCast(rewriter, Cast, op, value);
}
