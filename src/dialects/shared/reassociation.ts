// `[[0, 1], [2]]`: for each dimension of a collapsed shape, the dimensions of the expanded shape that make it up.
import { type AttrConstraint, arrayProperty, I64ArrayProperty, I64Property } from '../../ir/constraints/attributes.ts';
import type { Value } from '../../ir/handles.ts';
import { DYNAMIC, type Shape } from '../../ir/shaped-types.ts';
import { DynamicIndexList } from './index-list.ts';
import { countDynamic } from './shapes.ts';

export type Reassociation = readonly (readonly number[])[];

const DimensionProperty = {
  ...I64Property,
  decode: (attribute) => Number(I64Property.decode(attribute)),
  encode: (context, dim) => I64Property.encode(context, BigInt(dim)),
} satisfies AttrConstraint<number>;

const reassociation = arrayProperty(
  arrayProperty<number>(DimensionProperty, '64-bit integer array attribute'),
  'Array of 64-bit integer array attributes',
);

export const COLLAPSE_SYNTAX = {
  properties: { reassociation },
  format: '$src $reassociation attr-dict `:` type($src) `into` type($result)',
};

export const EXPAND_SYNTAX = {
  properties: { reassociation, static_output_shape: I64ArrayProperty },
  format: `$src $reassociation \`output_shape\` custom<DynamicIndexList>($output_shape, $static_output_shape)
    attr-dict \`:\` type($src) \`into\` type($result)`,
  directives: { DynamicIndexList },
};

export function collapsedSize(expanded: Shape, group: readonly number[]): bigint {
  if (group.some((dim) => expanded[dim] === DYNAMIC)) return DYNAMIC;
  return group.reduce((size, dim) => BigInt.asIntN(64, size * expanded[dim]), 1n);
}

export function collapsedShape(expanded: Shape, groups: Reassociation): bigint[] {
  return groups.map((group) => collapsedSize(expanded, group));
}

/** `noun` is what the dialect's message calls the entries. */
export function outputShapeProblem(
  op: { readonly static_output_shape: Shape; readonly output_shape: readonly Value[] },
  rank: number,
  noun: string,
): string | undefined {
  const { length } = op.static_output_shape;
  if (length !== rank) {
    return `expected number of static shape ${noun} to be equal to the output rank (${rank}) but found ${length} inputs instead`;
  }
  const [wanted, given] = [countDynamic(op.static_output_shape), op.output_shape.length];
  if (wanted !== given) {
    return `mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has ${wanted} dynamic dims while output_shape has ${given} values`;
  }
}
