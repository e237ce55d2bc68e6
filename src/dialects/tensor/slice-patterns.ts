// A slice that gets more precise sizes always drops the same dimensions as before.
import type { Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { DYNAMIC, type RankedTensorType, type Shape } from '../../ir/shaped-types.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { hasConstantOperand, sliceWithLiterals } from '../shared/shape-rules.ts';
import { sameItems, shapeOf } from '../shared/shapes.ts';
import {
  droppedDims,
  droppedSizes,
  type SliceParts,
  sliceBoundsProblem,
  sliceOf,
  sliceParts,
  withoutDropped,
} from '../shared/slice.ts';
import { preciseCastSource, refines, replaceKeepingType } from './casts.ts';
import * as tensor from './ops.ts';
import { plainTensor, tensorType } from './types.ts';

type SliceOp = OpView & SliceParts;
type Extraction = ViewOf<typeof tensor.ExtractSlice>;
export type Insertion = ViewOf<typeof tensor.ParallelInsertSlice>;

/** The dimensions of the op's slice that the tensor `part` leaves out. */
function droppedBy({ ir, static_sizes }: SliceOp, part: Value): boolean[] {
  return droppedSizes(static_sizes, shapeOf(ir, part))!;
}

/** The type of `part` once the op takes `slice` of `whole`. */
function partType(op: SliceOp, whole: Value, part: Value, slice: SliceParts): RankedTensorType {
  const [type, dropped] = [tensorType(op.ir, whole), droppedBy(op, part)];
  if (!dropped.includes(true)) return type.withShape(op.context, slice.static_sizes);
  return plainTensor(op.context, type, withoutDropped(slice.static_sizes, dropped));
}

/** The op's slice with the static sizes in `shape`, which is as long as the shape of `part`. */
function sliceWithSizes(op: SliceOp, part: Value, shape: Shape): SliceParts {
  const [slice, dropped] = [sliceOf(op), droppedBy(op, part)];
  let next = 0;
  const sizes = slice.sizes.map((size, dim) => {
    const known = dropped[dim] ? DYNAMIC : shape[next++];
    return known === DYNAMIC ? size : known;
  });
  return sliceParts({ ...slice, sizes });
}

/** extract_slice(x, constant)  =>  cast(extract_slice(x, literal)) */
export function extractOfConstants(op: Extraction, rewriter: Rewriter): boolean {
  const { source } = op;
  const slice = sliceWithLiterals(op, source);
  if (!slice) return false;
  const result = partType(op, source, op.result, slice);
  return replaceKeepingType(rewriter, op.op, rewriter.value(tensor.ExtractSlice, { source, ...slice, result }));
}

/** extract_slice(cast(x))  =>  extract_slice(x) */
export function extractSliceOfCast(op: Extraction, rewriter: Rewriter): boolean {
  const { ir } = op;
  const source = preciseCastSource(ir, op.source);
  if (!source || hasConstantOperand(op) || sliceBoundsProblem(shapeOf(ir, source), op)) return false;
  const result = ir.typeOf(op.result);
  return rewriter.replace(op.op, rewriter.value(tensor.ExtractSlice, { source, ...sliceParts(sliceOf(op)), result }));
}

/** cast(extract_slice(x))  =>  extract_slice(x), with the sizes that the cast knows */
export function castOfExtractSlice(
  { ir, op, source: part, dest }: ViewOf<typeof tensor.Cast>,
  rewriter: Rewriter,
): boolean {
  const [extract, result] = [tensor.ExtractSlice.defining(ir, part), ir.typeOf(dest)];
  if (!extract || !refines(result, ir.typeOf(part)) || sameItems(result.shape, shapeOf(ir, part))) return false;
  const { source } = extract;
  const slice = sliceWithSizes(extract, part, result.shape);
  if (sliceBoundsProblem(shapeOf(ir, source), slice)) return false;
  return rewriter.replace(op, rewriter.value(tensor.ExtractSlice, { source, ...slice, result }));
}

const isParallel = ({ ir, op }: Insertion): boolean => tensor.ParallelInsertSlice.is(ir, op);

function replaceInsertion(op: Insertion, rewriter: Rewriter, source: Value, dest: Value, slice: SliceParts): true {
  if (!isParallel(op))
    return replaceKeepingType(rewriter, op.op, rewriter.value(tensor.InsertSlice, { source, dest, ...slice }));
  rewriter.op(tensor.ParallelInsertSlice, { source, dest, ...slice });
  return rewriter.erase(op.op);
}

/** insert_slice(v, x, constant)  =>  insert_slice(cast(v), x, literal) */
export function insertOfConstants(op: Insertion, rewriter: Rewriter): boolean {
  const { ir, source, dest } = op;
  const slice = sliceWithLiterals(op, dest);
  if (!slice) return false;
  const type = partType(op, dest, source, slice);
  // The parent of a parallel insertion holds nothing but insertions.
  const anchor = isParallel(op) ? ir.parentOp(op.op)! : op.op;
  const part = type === ir.typeOf(source) ? source : rewriter.before(anchor).value(tensor.Cast, { source, dest: type });
  return replaceInsertion(op, rewriter.before(op.op), part, dest, slice);
}

/**
 * Whether the sizes that `shape` makes static all come before its first dynamic one, and none could be taken for a
 * dropped dimension. Other casts could go too, but mlir-opt keeps them.
 */
function learnsOnlyLeadingSizes(op: Insertion, shape: Shape): boolean {
  const { static_sizes: sizes } = op;
  const matches = (dim: number, keptDim: number): boolean =>
    sizes[dim] === shape[keptDim] || (sizes[dim] === DYNAMIC && !shape.slice(0, keptDim).includes(DYNAMIC));
  return droppedDims(sizes, shape.length, matches) !== undefined;
}

/** insert_slice(cast(v), cast(x))  =>  cast(insert_slice(v, x)) */
export function insertOfCasts(op: Insertion, rewriter: Rewriter): boolean {
  const { ir } = op;
  const [source, dest] = [op.source, op.dest].map((value) => preciseCastSource(ir, value) ?? value);
  if ((source === op.source && dest === op.dest) || hasConstantOperand(op)) return false;
  const shape = shapeOf(ir, source);
  if (!learnsOnlyLeadingSizes(op, shape)) return false;
  const slice = sliceWithSizes(op, op.source, shape);
  return !sliceBoundsProblem(shapeOf(ir, dest), slice) && replaceInsertion(op, rewriter, source, dest, slice);
}
