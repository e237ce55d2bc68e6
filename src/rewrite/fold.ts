import { IntegerAttr } from '../ir/attributes.ts';
import { constantValue } from '../ir/constants.ts';
import type { Attribute } from '../ir/element.ts';
import type { Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { OpView } from '../ir/ops/spec.ts';
import type { Store } from '../ir/store/store.ts';

/** What one result equals: a value that exists already, or a constant. */
export type Folded = Value | Attribute;

/** A fold's answer when it has changed the op's own operands, properties or result types, through the store. */
export const IN_PLACE = 'in place';

/** One `Folded` for each result, or nothing if the fold does not apply. */
export type FoldResult = Folded | readonly Folded[] | typeof IN_PLACE | undefined;

/** What a fold may assume of the op's operands. Constant propagation knows more than the IR shows. */
export class Known {
  constructor(readonly constant: (operand: Value) => Attribute | undefined) {}

  /** That which constant ops give. */
  static in(ir: Store): Known {
    return new Known((value) => constantValue(ir, value));
  }

  /** The operand's value, if it is a known scalar integer or index. */
  int(operand: Value): bigint | undefined {
    const constant = this.constant(operand);
    return constant instanceof IntegerAttr ? constant.value : undefined;
  }
}

/** A simplification that creates no op and erases none. */
export interface Fold<V extends OpView = OpView> {
  readonly root: OpDefinition<V>;
  fold(op: V, known: Known): FoldResult;
}

/** An op has at most one fold. Those that follow from `Commutative`, `Idempotent` and `Involution` run after it. */
export function fold<V extends OpView>(root: OpDefinition<V>, run: (op: V, known: Known) => FoldResult): Fold {
  return { root, fold: run };
}
