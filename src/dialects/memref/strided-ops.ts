// Views whose strides follow from those of their source.
import { canonicalizeStridedLayout, stridesAndOffset } from '../../ir/affine/strides.ts';
import { AffineMapProperty } from '../../ir/constraints/attributes.ts';
import { AnyMemRef, Index } from '../../ir/constraints/types.ts';
import type { Context } from '../../ir/context.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { variadic } from '../../ir/ops/spec.ts';
import { DYNAMIC, type MemRefType, type Shape } from '../../ir/shaped-types.ts';
import { DynamicIndexList } from '../shared/index-list.ts';
import {
  COLLAPSE_SYNTAX,
  collapsedSize,
  EXPAND_SYNTAX,
  outputShapeProblem,
  type Reassociation,
} from '../shared/reassociation.ts';
import { refuse } from '../shared/shapes.ts';
import {
  droppedDims,
  rankReductionFault,
  SLICE_FORMAT,
  SLICE_OPERANDS,
  SLICE_PROPERTIES,
  type StaticSlice,
  sliceBoundsProblem,
  sliceListsProblem,
} from '../shared/slice.ts';
import {
  AnyStridedMemRef,
  collapsedType,
  expandedType,
  hasOpaqueLayout,
  mayBeStrided,
  memrefType,
  permutationOf,
  subViewType,
  transposedType,
} from './types.ts';

/** Which dimensions of the strided type `full` must go to leave the sizes and strides of `reduced`. */
export function droppedStridedDims(full: MemRefType, reduced: MemRefType): boolean[] | undefined {
  const [a, b] = [stridesAndOffset(full), stridesAndOffset(reduced)];
  if (!a || !b || a.offset !== b.offset) return undefined;
  // Matched from the inside out, so that where there is a choice the outer dimensions go.
  const [last, lastKept] = [full.shape.length - 1, reduced.shape.length - 1];
  const matches = (dim: number, keptDim: number): boolean =>
    full.shape[last - dim] === reduced.shape[lastKept - keptDim] &&
    a.strides[last - dim] === b.strides[lastKept - keptDim];
  return droppedDims(full.shape.toReversed(), reduced.shape.length, matches)?.reverse();
}

function subViewProblem(
  context: Context,
  base: MemRefType,
  result: MemRefType,
  slice: StaticSlice,
): string | undefined {
  if (base.memorySpace !== result.memorySpace) {
    return `different memory spaces specified for base memref type '${base}' and subview memref type '${result}'`;
  }
  if (!mayBeStrided(base)) return `base type '${base}' is not strided`;
  const full = subViewType(context, base, slice) ?? base.withShape(context, slice.static_sizes);
  const mismatch = (part: string): string =>
    `expected result type to be '${full}' or a rank-reduced version. (mismatch of result ${part}), but got '${result}'`;
  const fault = rankReductionFault(full, result);
  if (fault === 'rank') return `expected result rank to be smaller or equal to the source rank, but got '${result}'`;
  if (fault === 'sizes') return mismatch('sizes');
  if (fault === 'element') return `expected result element type to be '${full.elementType}', but got '${result}'`;
  if (!hasOpaqueLayout(base) && !hasOpaqueLayout(result) && !droppedStridedDims(full, result))
    return mismatch('layout');
  return sliceBoundsProblem(base.shape, slice);
}

export const SubView = defineOp('memref.subview', {
  summary: 'A strided part of a memref, perhaps without some dimensions of size one.',
  operands: { source: AnyMemRef, ...SLICE_OPERANDS },
  results: { result: AnyMemRef },
  properties: SLICE_PROPERTIES,
  traits: [Pure],
  format: `$source ${SLICE_FORMAT} attr-dict \`:\` type($source) \`to\` type($result)`,
  directives: { DynamicIndexList },
  resultNames: () => 'subview',
  verifyTypes(op) {
    const base = memrefType(op.ir, op.source);
    refuse(op, sliceListsProblem(op, base.shape.length));
    refuse(op, subViewProblem(op.context, base, memrefType(op.ir, op.result), op));
  },
});

function groupsProblem(collapsed: Shape, expanded: Shape, groups: Reassociation): string | undefined {
  if (collapsed.length !== groups.length) {
    return `invalid number of reassociation groups: found ${groups.length}, expected ${collapsed.length}`;
  }
  let next = 0;
  for (const [i, group] of groups.entries()) {
    for (const dim of group) {
      if (dim !== next++) return 'reassociation indices must be contiguous';
      if (dim >= expanded.length) return `reassociation index ${dim} is out of bounds`;
    }
    const size = collapsedSize(expanded, group);
    if (size === collapsed[i]) continue;
    return size === DYNAMIC || collapsed[i] === DYNAMIC
      ? `collapsed dim (${i}) must be dynamic if and only if reassociation group is dynamic`
      : `collapsed dim size (${collapsed[i]}) must equal reassociation group size (${size})`;
  }
  if (collapsed.length === 0) {
    if (expanded.some((size) => size !== 1n)) return 'rank 0 memrefs can only be extended/collapsed with/from ones';
  } else if (next !== expanded.length) {
    return `expanded rank (${expanded.length}) inconsistent with number of reassociation indices (${next})`;
  }
}

export const ExpandShape = defineOp('memref.expand_shape', {
  ...EXPAND_SYNTAX,
  summary: 'Splits dimensions of a memref into several.',
  operands: { src: AnyStridedMemRef, output_shape: variadic(Index) },
  results: { result: AnyStridedMemRef },
  traits: [Pure],
  resultNames: () => 'expand_shape',
  verifyTypes(op) {
    const [source, result] = [memrefType(op.ir, op.src), memrefType(op.ir, op.result)];
    const [from, to] = [source.shape.length, result.shape.length];
    if (from > to) return `has source rank ${from} and result rank ${to}. This is not an expansion (${from} > ${to}).`;
    const problem = groupsProblem(source.shape, result.shape, op.reassociation);
    if (problem) return problem;
    const wanted = expandedType(op.context, source, result.shape, op.reassociation) ?? result;
    if (wanted !== result) return `expected expanded type to be '${wanted}' but found '${result}'`;
    const wrong = result.shape.findIndex((size, dim) => size !== DYNAMIC && size !== op.static_output_shape[dim]);
    return (
      outputShapeProblem(op, to, 'bounds') ?? (wrong < 0 ? undefined : `invalid output shape provided at pos ${wrong}`)
    );
  },
});

export const CollapseShape = defineOp('memref.collapse_shape', {
  ...COLLAPSE_SYNTAX,
  summary: 'Merges neighbouring dimensions of a memref.',
  operands: { src: AnyStridedMemRef },
  results: { result: AnyStridedMemRef },
  traits: [Pure],
  resultNames: () => 'collapse_shape',
  verifyTypes(op) {
    const [source, result] = [memrefType(op.ir, op.src), memrefType(op.ir, op.result)];
    const [from, to] = [source.shape.length, result.shape.length];
    if (from < to) return `has source rank ${from} and result rank ${to}. This is not a collapse (${from} < ${to}).`;
    const problem = groupsProblem(result.shape, source.shape, op.reassociation);
    if (problem || hasOpaqueLayout(source)) return problem;
    const wanted = collapsedType(op.context, source, result.shape, op.reassociation);
    if (!wanted) return 'invalid source layout map or collapsing non-contiguous dims';
    if (wanted !== result) return `expected collapsed type to be '${wanted}' but found '${result}'`;
  },
});

export const Transpose = defineOp('memref.transpose', {
  summary: 'The same elements with the dimensions in another order.',
  operands: { in: AnyStridedMemRef },
  results: { result: AnyStridedMemRef },
  properties: { permutation: AffineMapProperty },
  traits: [Pure],
  resultNames: () => 'transpose',
  verifyTypes(op) {
    const { ir, context } = op;
    const [source, result] = [memrefType(ir, op.in), memrefType(ir, op.result)];
    const dims = permutationOf(op.permutation);
    if (!dims) return 'expected a permutation map';
    if (dims.length !== source.shape.length) return 'expected a permutation map of same rank as the input';
    const transposed = transposedType(context, source, dims);
    if (!transposed || hasOpaqueLayout(result)) return;
    const wanted = canonicalizeStridedLayout(context, transposed);
    if (wanted === canonicalizeStridedLayout(context, result)) return;
    return `result type '${result}' is not equivalent to the canonical transposed input type '${wanted}'`;
  },
  parse(parser) {
    const [source, permutation, attributes] = [parser.operand(), parser.affineMap(), parser.attrDict()];
    parser.expect(':');
    const input = parser.resolve(source, parser.typeOfKind(AnyMemRef.kind));
    parser.expect('to');
    return { in: input, permutation, attributes, result: parser.typeOfKind(AnyMemRef.kind) };
  },
  print({ ir, op, in: input, permutation, result }, printer) {
    printer.text(' ');
    printer.value(input);
    printer.text(' ');
    permutation.printBody(printer);
    printer.attrDict(op, ['permutation']);
    printer.text(' : ');
    printer.type(ir.typeOf(input));
    printer.text(' to ');
    printer.type(ir.typeOf(result));
  },
});
