// Constraints on memref types, and the layouts that views of a memref get.
import type { AffineVariable } from '../../ir/affine/expr.ts';
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import { type StridesAndOffset, stridesAndOffset } from '../../ir/affine/strides.ts';
import { confined, I64Property } from '../../ir/constraints/attributes.ts';
import { TYPE_KINDS, type TypeConstraint, typeConstraint } from '../../ir/constraints/types.ts';
import type { Context } from '../../ir/context.ts';
import type { Value } from '../../ir/handles.ts';
import { optional } from '../../ir/ops/spec.ts';
import { DYNAMIC, MemRefType, type Shape } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { StridedLayoutAttr } from '../../ir/strided-layout.ts';
import { isBuiltinLayout } from '../../ir/type-checks.ts';
import type { Reassociation } from '../shared/reassociation.ts';
import { addExtents, extentsAgree, multiplyExtents, sameItems } from '../shared/shapes.ts';
import type { StaticSlice } from '../shared/slice.ts';

/** `value` must be a ranked memref. */
export function memrefType(ir: Store, value: Value): MemRefType {
  return ir.typeOf(value) as MemRefType;
}

/** Whether its layout comes from a dialect that we don't model, so that nothing can be said about its strides. */
export function hasOpaqueLayout({ layout }: MemRefType): boolean {
  return layout !== undefined && !isBuiltinLayout(layout);
}

/** Whether its layout, as a map, is the identity. An opaque layout may be. */
export function mayHaveIdentityLayout(type: MemRefType): boolean {
  return hasIdentityLayout(type) || hasOpaqueLayout(type);
}

/** Among strided layouts only `strided<[1]>` is the identity map. */
export function hasIdentityLayout({ layout }: MemRefType): boolean {
  return !layout || (layout instanceof StridedLayoutAttr && layout.offset === 0n && sameItems(layout.strides, [1n]));
}

export function mayBeStrided(type: MemRefType): boolean {
  return hasOpaqueLayout(type) || stridesAndOffset(type) !== undefined;
}

export function memrefWhere(summary: string, test: (type: MemRefType) => boolean): TypeConstraint {
  return typeConstraint(summary, (type) => type instanceof MemRefType && test(type), TYPE_KINDS.memref);
}

export const AnyRankedOrUnrankedMemRef = typeConstraint(
  'ranked or unranked memref of any type values',
  TYPE_KINDS.anyMemRef.accepts,
  TYPE_KINDS.anyMemRef,
);

export const AnyStridedMemRef = memrefWhere('strided memref of any type values', mayBeStrided);

export function isPowerOfTwo(value: bigint): boolean {
  return value > 0n && (value & (value - 1n)) === 0n;
}

export const Alignment = optional(
  confined(I64Property, 'whose value is positive and whose value is a power of two > 0', isPowerOfTwo),
);

/** A memref of the same elements and memory space as `like`. */
export function stridedType(context: Context, like: MemRefType, shape: Shape, layout: StridesAndOffset): MemRefType {
  const attribute = StridedLayoutAttr.get(context, layout.offset, layout.strides);
  return MemRefType.get(context, shape, like.elementType, attribute, like.memorySpace);
}

/** The type of a slice of `source`, with all its dimensions. Nothing if the strides of `source` are unknown. */
export function subViewType(context: Context, source: MemRefType, slice: StaticSlice): MemRefType | undefined {
  const layout = stridesAndOffset(source);
  if (!layout) return undefined;
  const steps = slice.static_offsets.map((offset, dim) => multiplyExtents(offset, layout.strides[dim]));
  return stridedType(context, source, slice.static_sizes, {
    offset: steps.reduce(addExtents, layout.offset),
    strides: slice.static_strides.map((stride, dim) => multiplyExtents(stride, layout.strides[dim])),
  });
}

/** The dimension that each result of the map names, if it names each of its inputs once. */
export function permutationOf({ dimCount, symbolCount, results }: AffineMapAttr): number[] | undefined {
  if (symbolCount > 0 || results.length !== dimCount || results.some(({ kind }) => kind !== 'dim')) return undefined;
  const dims = results.map((result) => (result as AffineVariable).position);
  return new Set(dims).size === dimCount ? dims : undefined;
}

export function transposedType(context: Context, source: MemRefType, dims: readonly number[]): MemRefType | undefined {
  const layout = stridesAndOffset(source);
  const permuted = (extents: Shape): Shape => dims.map((dim) => extents[dim]);
  return (
    layout &&
    stridedType(context, source, permuted(source.shape), { offset: layout.offset, strides: permuted(layout.strides) })
  );
}

export function expandedType(
  context: Context,
  source: MemRefType,
  shape: Shape,
  groups: Reassociation,
): MemRefType | undefined {
  if (hasIdentityLayout(source)) return source.withShape(context, shape);
  const layout = stridesAndOffset(source);
  if (!layout) return undefined;
  const strides = shape.map(() => 1n);
  groups.forEach((group, sourceDim) => {
    let stride = layout.strides[sourceDim];
    for (const dim of group.toReversed()) {
      strides[dim] = stride;
      stride = multiplyExtents(stride, shape[dim]);
    }
  });
  return stridedType(context, source, shape, { offset: layout.offset, strides });
}

/** Nothing if a group is known not to be contiguous in memory. */
export function collapsedType(
  context: Context,
  source: MemRefType,
  shape: Shape,
  groups: Reassociation,
): MemRefType | undefined {
  if (hasIdentityLayout(source)) return source.withShape(context, shape);
  const layout = stridesAndOffset(source);
  if (!layout || groups.some((group) => group.length === 0)) return undefined;
  const sizes = source.shape;
  // The innermost dimension that is not of size one gives the stride. A dynamic one may turn out to be of size one.
  const strides = groups.map((group) => {
    const inner = group.findLast((dim) => sizes[dim] !== 1n) ?? group[0];
    return sizes[inner] === DYNAMIC && inner !== group[0] ? DYNAMIC : layout.strides[inner];
  });
  const isContiguous = (group: readonly number[], collapsedDim: number): boolean => {
    let stride = strides[collapsedDim];
    for (let dim = group.at(-1)!; dim > group[0]; dim--) {
      stride = multiplyExtents(stride, sizes[dim]);
      if (sizes[dim - 1] !== 1n && !extentsAgree(stride, layout.strides[dim - 1])) return false;
    }
    return true;
  };
  return groups.every(isContiguous)
    ? stridedType(context, source, shape, { offset: layout.offset, strides })
    : undefined;
}

/** The offset, sizes and strides, as far as the type has them. */
export function typedMetadata(type: MemRefType): (bigint | undefined)[] {
  const layout = stridesAndOffset(type);
  return [layout?.offset, ...type.shape, ...(layout?.strides ?? [])];
}
