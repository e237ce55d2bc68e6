// Views of a whole buffer under another type.
import { stridesAndOffset } from '../../ir/affine/strides.ts';
import { AnyMemRef, AnySignlessIntegerOrIndex, Index } from '../../ir/constraints/types.ts';
import type { Type } from '../../ir/element.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { variadic } from '../../ir/ops/spec.ts';
import { type BaseMemRefType, DYNAMIC, MemRefType } from '../../ir/shaped-types.ts';
import { i8 } from '../../ir/types.ts';
import { castBetween } from '../shared/casts.ts';
import { DynamicIndexList } from '../shared/index-list.ts';
import { dynamicSizesProblem, extentsAgree, refuse, sameItems, shapeOf, shapesAgree } from '../shared/shapes.ts';
import { SLICE_OPERANDS, SLICE_PROPERTIES, type StaticSlice, sliceListsProblem } from '../shared/slice.ts';
import {
  AnyRankedOrUnrankedMemRef,
  AnyStridedMemRef,
  hasOpaqueLayout,
  mayHaveIdentityLayout,
  memrefType,
  memrefWhere,
} from './types.ts';

function layoutsAgree(from: MemRefType, to: MemRefType): boolean {
  if (from.layout === to.layout || hasOpaqueLayout(from) || hasOpaqueLayout(to)) return true;
  const [a, b] = [stridesAndOffset(from), stridesAndOffset(to)];
  return a !== undefined && b !== undefined && extentsAgree(a.offset, b.offset) && shapesAgree(a.strides, b.strides);
}

export function canCast(fromType: Type, toType: Type): boolean {
  const [from, to] = [fromType, toType] as BaseMemRefType[];
  if (from.elementType !== to.elementType || from.memorySpace !== to.memorySpace) return false;
  if (!(from instanceof MemRefType && to instanceof MemRefType)) return (from.shape ?? to.shape) !== undefined;
  return shapesAgree(from.shape, to.shape) && layoutsAgree(from, to);
}

function differOnlyInSpace(fromType: Type, toType: Type): boolean {
  const [from, to] = [fromType, toType] as BaseMemRefType[];
  if (from.elementType !== to.elementType || from.layout !== to.layout) return false;
  return from.shape && to.shape ? sameItems(from.shape, to.shape) : from.shape === to.shape;
}

const CAST = {
  operands: { source: AnyRankedOrUnrankedMemRef },
  results: { dest: AnyRankedOrUnrankedMemRef },
  format: '$source attr-dict `:` type($source) `to` type($dest)',
};

export const Cast = defineOp('memref.cast', {
  ...CAST,
  summary: 'The same memref under a type that knows more or less of its shape and layout.',
  traits: [castBetween(canCast), Pure],
  resultNames: () => 'cast',
});

export const MemorySpaceCast = defineOp('memref.memory_space_cast', {
  ...CAST,
  summary: 'The same memref, addressed through another memory space.',
  traits: [castBetween(differOnlyInSpace), Pure],
  resultNames: () => 'memspacecast',
});

function extentProblem(name: string, given: readonly bigint[], typed: readonly bigint[]): string | undefined {
  const dim = typed.findIndex((extent, i) => extent !== DYNAMIC && extent !== given[i]);
  if (dim < 0) return undefined;
  const place = name === 'offset' ? '' : ` in dim = ${dim}`;
  return `expected result type with ${name} = ${given[dim] === DYNAMIC ? 'dynamic' : given[dim]} instead of ${typed[dim]}${place}`;
}

function reinterpretProblem(source: BaseMemRefType, result: MemRefType, slice: StaticSlice): string | undefined {
  const both = (): string => `specified for source type '${source}' and result memref type '${result}'`;
  if (source.memorySpace !== result.memorySpace) return `different memory spaces ${both()}`;
  if (source.elementType !== result.elementType) return `different element types ${both()}`;
  const layout = stridesAndOffset(result);
  return (
    extentProblem('size', slice.static_sizes, result.shape) ??
    extentProblem('offset', slice.static_offsets, layout ? [layout.offset] : []) ??
    extentProblem('stride', slice.static_strides, layout?.strides ?? [])
  );
}

export const ReinterpretCast = defineOp('memref.reinterpret_cast', {
  summary: 'The buffer behind a memref, with a new offset, sizes and strides.',
  operands: { source: AnyRankedOrUnrankedMemRef, ...SLICE_OPERANDS },
  results: { result: AnyStridedMemRef },
  properties: SLICE_PROPERTIES,
  traits: [Pure],
  format:
    '$source `to` `offset` `` `:` custom<DynamicIndexList>($offsets, $static_offsets) ' +
    '`` `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes) ' +
    '`` `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides) ' +
    'attr-dict `:` type($source) `to` type($result)',
  directives: { DynamicIndexList },
  resultNames: () => 'reinterpret_cast',
  verifyTypes(op) {
    const result = memrefType(op.ir, op.result);
    refuse(op, sliceListsProblem(op, result.shape.length, 1));
    refuse(op, reinterpretProblem(op.ir.typeOf(op.source) as BaseMemRefType, result, op));
  },
});

export const Reshape = defineOp('memref.reshape', {
  summary: 'The same elements in the shape that another memref holds.',
  operands: {
    source: AnyRankedOrUnrankedMemRef,
    shape: memrefWhere(
      '1D memref of signless integer or index values',
      ({ shape, elementType }) => shape.length === 1 && AnySignlessIntegerOrIndex.accepts(elementType),
    ),
  },
  results: { result: AnyRankedOrUnrankedMemRef },
  traits: [Pure],
  format: '$source `(` $shape `)` attr-dict `:` functional-type(operands, results)',
  resultNames: () => 'reshape',
  verifyTypes(op) {
    const [source, result] = op.ir.typesOf([op.source, op.result]) as BaseMemRefType[];
    if (source.elementType !== result.elementType) {
      return 'element types of source and destination memref types should be the same';
    }
    if (source instanceof MemRefType && !mayHaveIdentityLayout(source))
      return 'source memref type should have identity affine map';
    if (result instanceof MemRefType && !mayHaveIdentityLayout(result))
      return 'result memref type should have identity affine map';
    const [length] = shapeOf(op.ir, op.shape);
    if (!result.shape || length === BigInt(result.shape.length)) return;
    return length === DYNAMIC
      ? 'cannot use shape operand with dynamic length to reshape to statically-ranked memref type'
      : "length of shape operand differs from the result's memref rank";
  },
});

function viewProblem(base: MemRefType, view: MemRefType): string | undefined {
  if (!mayHaveIdentityLayout(base)) return `unsupported map for base memref type '${base}'`;
  if (!mayHaveIdentityLayout(view)) return `unsupported map for result memref type '${view}'`;
  if (base.memorySpace === view.memorySpace) return undefined;
  return `different memory spaces specified for base memref type '${base}' and view memref type '${view}'`;
}

export const View = defineOp('memref.view', {
  summary: 'Part of a buffer of bytes, seen as a memref of any shape and element type.',
  operands: {
    source: memrefWhere(
      '1D memref of 8-bit signless integer values',
      ({ shape, elementType }) => shape.length === 1 && elementType === i8,
    ),
    byte_shift: Index,
    sizes: variadic(Index),
  },
  results: { result: AnyMemRef },
  traits: [Pure],
  format: '$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type(results)',
  resultNames: () => 'view',
  verifyTypes(op) {
    refuse(op, viewProblem(memrefType(op.ir, op.source), memrefType(op.ir, op.result)));
    return dynamicSizesProblem(op.ir, op.result, op.sizes);
  },
});
