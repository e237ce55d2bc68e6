// Views get the most precise type that their operands allow, and a cast gives users the type they had.
import { stridesAndOffset } from '../../ir/affine/strides.ts';
import type { Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { MemRefType } from '../../ir/shaped-types.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { foldIndices } from '../shared/index-list.ts';
import { collapsedShape } from '../shared/reassociation.ts';
import { type ExpandView, outputShape, outputShapeParts, type ReshapeView } from '../shared/reshape-rules.ts';
import {
  hasConstantOperand,
  isNonNegative,
  isWholeSlice,
  refinedShape,
  replaceWithCast,
  sliceWithLiterals,
} from '../shared/shape-rules.ts';
import { sameItems, shapeOf } from '../shared/shapes.ts';
import { type SliceParts, sliceBoundsProblem, sliceOf, sliceParts, withoutDropped } from '../shared/slice.ts';
import { canCast } from './cast-ops.ts';
import { preciseCastSource, rankedCastSource } from './casts.ts';
import * as memref from './ops.ts';
import { droppedStridedDims } from './strided-ops.ts';
import { collapsedType, expandedType, hasIdentityLayout, memrefType, stridedType, subViewType } from './types.ts';

type SubView = ViewOf<typeof memref.SubView>;
type View = ViewOf<typeof memref.View>;

/** Replaces `op` by what `build` makes, unless the op's users could not take a memref of `type`. */
export function retype({ ir, op }: OpView, rewriter: Rewriter, type: MemRefType, build: () => Value): boolean {
  return canCast(type, ir.resultType(op)) && replaceWithCast(rewriter, memref.Cast, op, build());
}

/** The new subview drops the same dimensions as the old. As in MLIR, one with a stride of zero is left alone. */
function replaceSubView(op: SubView, rewriter: Rewriter, source: Value, slice: SliceParts): boolean {
  const { ir, context } = op;
  const oldFull = subViewType(context, memrefType(ir, op.source), op);
  const dropped = oldFull && droppedStridedDims(oldFull, memrefType(ir, op.result));
  const full = subViewType(context, memrefType(ir, source), slice);
  if (!dropped || !full || slice.static_strides.includes(0n)) return false;
  const { offset, strides } = stridesAndOffset(full)!;
  const layout = { offset, strides: withoutDropped(strides, dropped) };
  const result = stridedType(context, full, withoutDropped(full.shape, dropped), layout);
  return retype(op, rewriter, result, () => rewriter.value(memref.SubView, { source, ...slice, result }));
}

/** subview(x, constant)  =>  cast(subview(x, literal)) */
export function subViewOfConstants(op: SubView, rewriter: Rewriter): boolean {
  const slice = sliceWithLiterals(op, op.source);
  return !!slice && replaceSubView(op, rewriter, op.source, slice);
}

/** subview(cast(x))  =>  cast(subview(x)) */
export function subViewOfCast(op: SubView, rewriter: Rewriter): boolean {
  const source = preciseCastSource(op.ir, op.source);
  if (!source || hasConstantOperand(op) || sliceBoundsProblem(shapeOf(op.ir, source), op)) return false;
  return replaceSubView(op, rewriter, source, sliceParts(sliceOf(op)));
}

/** subview(x, everything)  =>  cast(x) */
export function wholeSubView(op: SubView, rewriter: Rewriter): boolean {
  const type = memrefType(op.ir, op.source);
  return isWholeSlice(op.ir, sliceOf(op), type.shape) && retype(op, rewriter, type, () => op.source);
}

/** view(x, constant size)  =>  cast(view(x)), with that size in its type */
export function staticView(op: View, rewriter: Rewriter): boolean {
  const { ir, context, source, byte_shift } = op;
  const refined = refinedShape(ir, op.result, op.sizes);
  if (!refined) return false;
  const { elementType, layout, memorySpace } = memrefType(ir, op.result);
  const result = MemRefType.get(context, refined.statics, elementType, layout, memorySpace);
  const sizes = refined.dynamics;
  return retype(op, rewriter, result, () => rewriter.value(memref.View, { source, byte_shift, sizes, result }));
}

/** view(cast(x))  =>  view(x) */
export function viewOfCast({ ir, op, source: cast, byte_shift, sizes }: View, rewriter: Rewriter): boolean {
  const source = rankedCastSource(ir, cast);
  if (!source || !hasIdentityLayout(memrefType(ir, source))) return false;
  return rewriter.replace(op, rewriter.value(memref.View, { source, byte_shift, sizes, result: ir.resultType(op) }));
}

/** collapse(cast(x))  =>  cast(collapse(x)) */
export function collapseOfCast(op: ReshapeView, rewriter: Rewriter): boolean {
  const { ir, context, reassociation } = op;
  const src = preciseCastSource(ir, op.src);
  if (!src) return false;
  const result = collapsedType(
    context,
    memrefType(ir, src),
    collapsedShape(shapeOf(ir, src), reassociation),
    reassociation,
  );
  if (result === ir.typeOf(op.result)) return rewriter.setOperand(op.op, 0, src);
  return (
    !!result && retype(op, rewriter, result, () => rewriter.value(memref.CollapseShape, { src, reassociation, result }))
  );
}

/** expand(cast(x))  =>  cast(expand(x)), where the output sizes that are constants make up the sizes of x */
export function expandOfCast(op: ExpandView, rewriter: Rewriter): boolean {
  const { ir, context, reassociation } = op;
  const src = preciseCastSource(ir, op.src);
  if (!src) return false;
  const sizes = outputShapeParts(foldIndices(ir, outputShape(op), isNonNegative) ?? outputShape(op));
  const shape = sizes.static_output_shape;
  if (!sameItems(collapsedShape(shape, reassociation), shapeOf(ir, src))) return false;
  const result = expandedType(context, memrefType(ir, src), shape, reassociation)!;
  if (result === ir.typeOf(op.result)) return rewriter.setOperand(op.op, 0, src);
  return retype(op, rewriter, result, () =>
    rewriter.value(memref.ExpandShape, { src, reassociation, ...sizes, result }),
  );
}
