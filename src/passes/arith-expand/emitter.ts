import type { CmpFPredicate, CmpIPredicate } from '../../dialects/arith/attributes.ts';
import { splatAttr } from '../../dialects/arith/constants.ts';
import { withElement } from '../../dialects/arith/constraints.ts';
import { CmpF, CmpI, Constant, Select } from '../../dialects/arith/ops.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Type } from '../../ir/element.ts';
import type { Value } from '../../ir/handles.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { DYNAMIC, elementTypeOrSelf, ShapedType } from '../../ir/shaped-types.ts';
import { type Pattern, pattern } from '../../rewrite/pattern.ts';

export type BinaryOp = OpDefinition<OpView, { lhs: Value; rhs: Value }>;
type CastOp = OpDefinition<OpView, { in: Value; out?: Type; fastmath?: number }>;

/** Builds elementwise ops on values with the shape of one type. Its methods take the types of elements. */
export class Emitter {
  constructor(
    readonly builder: Builder,
    private readonly type: Type,
  ) {}

  /** Only a static shape has constants. */
  get hasConstants(): boolean {
    const { type } = this;
    return !(type instanceof ShapedType) || (type.shape !== undefined && !type.shape.includes(DYNAMIC));
  }

  shaped(element: Type): Type {
    return withElement(this.builder.context, this.type, element);
  }

  elementOf(value: Value): Type {
    return elementTypeOrSelf(this.builder.ir.typeOf(value));
  }

  /** An integer, or the bits of a float. */
  constant(value: bigint, element = elementTypeOrSelf(this.type)): Value {
    return this.builder.value(Constant, { value: splatAttr(this.builder.context, this.shaped(element), value) });
  }

  binary(kind: BinaryOp, lhs: Value, rhs: Value): Value {
    return this.builder.value(kind, { lhs, rhs });
  }

  cast(kind: CastOp, value: Value, element: Type, fastmath?: number): Value {
    return this.builder.value(kind, { in: value, out: this.shaped(element), fastmath });
  }

  cmpi(predicate: CmpIPredicate, lhs: Value, rhs: Value): Value {
    return this.builder.value(CmpI, { predicate, lhs, rhs });
  }

  cmpf(predicate: CmpFPredicate, lhs: Value, rhs: Value): Value {
    return this.builder.value(CmpF, { predicate, lhs, rhs });
  }

  select(condition: Value, true_value: Value, false_value: Value): Value {
    return this.builder.value(Select, { condition, true_value, false_value });
  }
}

/** A pattern that replaces an op's one result by what `expand` builds. That may decline before it builds anything. */
export function expansion<V extends OpView>(
  root: OpDefinition<V>,
  expand: (op: V, emit: Emitter) => Value | undefined,
): Pattern {
  return pattern(root, (view, rewriter) => {
    const value = expand(view, new Emitter(rewriter, view.ir.resultType(view.op)));
    return value !== undefined && rewriter.replace(view.op, value);
  });
}
