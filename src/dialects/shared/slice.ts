// Ops that select part of a memref or tensor with an offset, a size and a stride for each dimension.
import { I64ArrayProperty } from '../../ir/constraints/attributes.ts';
import { Index } from '../../ir/constraints/types.ts';
import type { Value } from '../../ir/handles.ts';
import { variadic } from '../../ir/ops/spec.ts';
import { DYNAMIC, type Shape } from '../../ir/shaped-types.ts';
import { indexListProblem, type MixedIndex, mergeIndices, splitIndices } from './index-list.ts';
import { countDynamic, type RankedType } from './shapes.ts';

export const SLICE_OPERANDS = { offsets: variadic(Index), sizes: variadic(Index), strides: variadic(Index) };

export const SLICE_PROPERTIES = {
  static_offsets: I64ArrayProperty,
  static_sizes: I64ArrayProperty,
  static_strides: I64ArrayProperty,
};

export const SLICE_FORMAT = `\`\` custom<DynamicIndexList>($offsets, $static_offsets)
  custom<DynamicIndexList>($sizes, $static_sizes) custom<DynamicIndexList>($strides, $static_strides)`;

export type StaticSlice = { readonly [Name in keyof typeof SLICE_PROPERTIES]: readonly bigint[] };

/** A slice as an op holds it. */
export type SliceParts = StaticSlice & { readonly [Name in keyof typeof SLICE_OPERANDS]: readonly Value[] };

export type Slice = { readonly [Name in keyof typeof SLICE_OPERANDS]: readonly MixedIndex[] };

export function sliceOf(op: SliceParts): Slice {
  return {
    offsets: mergeIndices(op.static_offsets, op.offsets),
    sizes: mergeIndices(op.static_sizes, op.sizes),
    strides: mergeIndices(op.static_strides, op.strides),
  };
}

export function sliceParts(slice: Slice): SliceParts {
  const [offsets, sizes, strides] = [slice.offsets, slice.sizes, slice.strides].map(splitIndices<Value>);
  return {
    offsets: offsets.dynamics,
    sizes: sizes.dynamics,
    strides: strides.dynamics,
    static_offsets: offsets.statics,
    static_sizes: sizes.statics,
    static_strides: strides.statics,
  };
}

/** What is wrong with the three lists themselves. */
export function sliceListsProblem(op: SliceParts, rank: number, offsetCount = rank): string | undefined {
  for (const name of ['sizes', 'strides', 'offsets'] as const) {
    const [given, wanted] = [op[name].length, countDynamic(op[`static_${name}`])];
    if (given === wanted) continue;
    return `expected the number of '${name}' to match the number of dynamic entries in 'static_${name}' (${given} vs ${wanted})`;
  }
  const { static_offsets: offsets, static_sizes: sizes, static_strides: strides } = op;
  const mismatch = (first: string, second: string, counts: string): string =>
    `expected mixed ${first} rank to match mixed ${second} rank (${counts}) so the rank of the result type is well-formed.`;
  if (offsets.length !== sizes.length && !(offsets.length === 1 && offsetCount === 1)) {
    return mismatch('offsets', 'sizes', `${offsets.length} vs ${sizes.length}`);
  }
  if (sizes.length !== strides.length) return mismatch('sizes', 'strides', `${sizes.length} vs ${strides.length}`);
  return (
    indexListProblem('offset', offsetCount, offsets, op.offsets) ??
    indexListProblem('size', rank, sizes, op.sizes) ??
    negativeProblem('offsets', offsets) ??
    negativeProblem('sizes', sizes)
  );
}

function negativeProblem(name: string, extents: readonly bigint[]): string | undefined {
  const negative = extents.find((extent) => extent < 0n && extent !== DYNAMIC);
  if (negative !== undefined) return `expected ${name} to be non-negative, but got ${negative}`;
}

/** Where the slice is known to leave `shape`, if it is. */
export function sliceBoundsProblem(shape: Shape, slice: StaticSlice): string | undefined {
  const { static_offsets: offsets, static_sizes: sizes, static_strides: strides } = slice;
  for (let dim = 0; dim < shape.length; dim++) {
    if (shape[dim] === DYNAMIC || offsets[dim] === DYNAMIC) continue;
    if (offsets[dim] >= shape[dim]) return `offset ${dim} is out-of-bounds: ${offsets[dim]} >= ${shape[dim]}`;
    if (sizes[dim] === DYNAMIC || strides[dim] === DYNAMIC) continue;
    const last = BigInt.asIntN(64, offsets[dim] + (sizes[dim] - 1n) * strides[dim]);
    if (last >= shape[dim]) return `slice along dimension ${dim} runs out-of-bounds: ${last} >= ${shape[dim]}`;
  }
}

/**
 * For each of `sizes`, whether a result of rank `keptRank` leaves it out. Only a size of one can be left out, and the
 * first dimensions that `matches` pairs up are the ones kept.
 */
export function droppedDims(
  sizes: Shape,
  keptRank: number,
  matches: (dim: number, keptDim: number) => boolean,
): boolean[] | undefined {
  let keptDim = 0;
  const dropped = sizes.map((_, dim) => {
    const isKept = keptDim < keptRank && matches(dim, keptDim);
    if (isKept) keptDim++;
    return !isKept;
  });
  return keptDim === keptRank && dropped.every((isDropped, dim) => !isDropped || sizes[dim] === 1n)
    ? dropped
    : undefined;
}

/** Which of `sizes` must go to leave `reduced`. */
export function droppedSizes(sizes: Shape, reduced: Shape): boolean[] | undefined {
  return droppedDims(sizes, reduced.length, (dim, keptDim) => sizes[dim] === reduced[keptDim]);
}

export function withoutDropped<T>(items: readonly T[], dropped: readonly boolean[]): T[] {
  return items.filter((_, dim) => !dropped[dim]);
}

/** How `reduced` fails to be `full` less some dimensions of size one. */
export function rankReductionFault(full: RankedType, reduced: RankedType): 'rank' | 'sizes' | 'element' | undefined {
  if (reduced.shape.length > full.shape.length) return 'rank';
  if (!droppedSizes(full.shape, reduced.shape)) return 'sizes';
  return full.elementType === reduced.elementType ? undefined : 'element';
}
