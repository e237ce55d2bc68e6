import { constantInt } from '../../ir/constants.ts';
import { Index, type TypeConstraint, typeConstraint } from '../../ir/constraints/types.ts';
import type { Value } from '../../ir/handles.ts';
import { NoMemoryEffect } from '../../ir/interfaces/effects.ts';
import { defineOp, type OpDefinition } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import type { ShapedType } from '../../ir/shaped-types.ts';
import type { Trait } from '../../ir/traits.ts';

/** It gives the size of its first operand in the dimension that its second names. */
export const ShapedDim: Trait = { name: 'ShapedDim' };

export interface DimView extends OpView {
  readonly source: Value;
  readonly index: Value;
  readonly result: Value;
}

/** The dimension that the op asks for, if that is a constant within the rank of its source. */
export function constantDim({ ir, source, index }: DimView): number | undefined {
  const dim = constantInt(ir, index);
  const rank = (ir.typeOf(source) as ShapedType).shape?.length ?? 0;
  return dim !== undefined && dim >= 0n && dim < rank ? Number(dim) : undefined;
}

/** `sourceSummary` describes the types of `family` that are not of rank 0. */
export function defineDim(
  dialect: string,
  family: Pick<TypeConstraint, 'accepts' | 'kind'>,
  sourceSummary: string,
): OpDefinition<DimView, { source: Value; index: Value }> {
  return defineOp(`${dialect}.dim`, {
    summary: `The size of a ${dialect} in one dimension.`,
    operands: {
      source: typeConstraint(
        sourceSummary,
        (type) => family.accepts(type) && (type as ShapedType).shape?.length !== 0,
        family.kind,
      ),
      index: Index,
    },
    results: { result: Index },
    traits: [NoMemoryEffect, ShapedDim],
    format: 'attr-dict $source `,` $index `:` type($source)',
    resultNames: () => 'dim',
    speculatability: (op) => (constantDim(op) === undefined ? 'never' : 'always'),
  });
}
