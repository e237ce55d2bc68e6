import { stridesAndOffset } from '../../ir/affine/strides.ts';
import type { Value } from '../../ir/handles.ts';
import type { OpDefinition, ViewOf } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { DYNAMIC, type MemRefType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { haveCompatibleShapes } from '../../ir/type-traits.ts';
import { type Fold, type FoldResult, fold, IN_PLACE, type Known } from '../../rewrite/fold.ts';
import type { DimView } from '../shared/dim.ts';
import { undoneReshape } from '../shared/reshape-rules.ts';
import { allAre, dynamicSize, foldDim, foldRank, isPrefixSlice } from '../shared/shape-rules.ts';
import { sameItems } from '../shared/shapes.ts';
import { sliceOf } from '../shared/slice.ts';
import { canCast } from './cast-ops.ts';
import { preciseCastSource, rankedCastSource } from './casts.ts';
import * as memref from './ops.ts';
import { memrefType, permutationOf } from './types.ts';

function setSource({ ir, op }: OpView, source: Value): typeof IN_PLACE {
  ir.setOperand(op, 0, source);
  return IN_PLACE;
}

/** op(cast(x))  =>  op(x), for the operands from `first` on */
export function foldCastOperands({ ir, op }: OpView, first = 0, sourceOf = rankedCastSource): FoldResult {
  let result: FoldResult;
  for (let i = first; i < ir.operandCount(op); i++) {
    const source = sourceOf(ir, ir.operand(op, i));
    if (!source) continue;
    ir.setOperand(op, i, source);
    result = IN_PLACE;
  }
  return result;
}

/** Whether the type alone says where each element lies in the buffer. */
function isFullyStatic(type: MemRefType): boolean {
  const layout = stridesAndOffset(type);
  if (!layout || !type.hasStaticShape()) return false;
  return !type.layout || (layout.offset !== DYNAMIC && !layout.strides.includes(DYNAMIC));
}

const keepsType = ({ ir, op }: OpView): boolean => ir.operandType(op, 0) === ir.resultType(op);

/** The operand that gave `source` its size in the dynamic dimension `dim`. */
function givenSize(ir: Store, source: Value, dim: number): Value | undefined {
  const sizes =
    (memref.Alloc.defining(ir, source) ?? memref.Alloca.defining(ir, source))?.dynamicSizes ??
    memref.View.defining(ir, source)?.sizes;
  if (sizes) return dynamicSize(ir, source, sizes, dim);
  // The dimensions that a subview drops are all static.
  const subView = memref.SubView.defining(ir, source);
  return subView && dynamicSize(ir, source, subView.sizes, dim);
}

function foldMemRefDim(op: DimView, known: Known): FoldResult {
  return foldDim(op, known, (dim) => givenSize(op.ir, op.source, dim) ?? foldCastOperands(op));
}

/** cast(cast(x))  =>  cast(x), where one cast can do that, and a cast to the same type is its source */
function foldCast(op: ViewOf<typeof memref.Cast>): FoldResult {
  const { ir } = op;
  const inner = rankedCastSource(ir, op.source);
  const result = inner && canCast(ir.typeOf(inner), ir.typeOf(op.dest)) ? setSource(op, inner) : undefined;
  return keepsType(op) ? op.source : result;
}

/** Only the last of a chain of memory space casts counts. */
function foldMemorySpaceCast(op: ViewOf<typeof memref.MemorySpaceCast>): FoldResult {
  const inner = memref.MemorySpaceCast.defining(op.ir, op.source);
  const result = inner && setSource(op, inner.source);
  return keepsType(op) ? op.source : result;
}

/** reinterpret_cast(view of x)  =>  reinterpret_cast(x), and one that restates a static type is its source */
function foldReinterpretCast(op: ViewOf<typeof memref.ReinterpretCast>): FoldResult {
  const { ir, source } = op;
  const subView = memref.SubView.defining(ir, source);
  const inner =
    memref.ReinterpretCast.defining(ir, source) ??
    memref.Cast.defining(ir, source) ??
    (subView && allAre(ir, sliceOf(subView).offsets, 0n) ? subView : undefined);
  if (inner) return setSource(op, inner.source);
  return keepsType(op) && op.static_offsets[0] === 0n && isFullyStatic(memrefType(ir, source)) ? source : undefined;
}

/** A subview of all of its source is that source. */
function foldSubView(op: ViewOf<typeof memref.SubView>): FoldResult {
  const { ir, source } = op;
  if (!keepsType(op)) return undefined;
  if (isFullyStatic(memrefType(ir, source))) return source;
  const [inner, slice] = [memref.SubView.defining(ir, source), sliceOf(op)];
  return inner && isPrefixSlice(ir, slice) && sameItems(slice.sizes, sliceOf(inner).sizes) ? source : undefined;
}

/** transpose(x, identity)  =>  x, and transpose(transpose(x, p), q)  =>  transpose(x, q after p) */
function foldTranspose(op: ViewOf<typeof memref.Transpose>): FoldResult {
  const { ir, context, permutation } = op;
  if (permutation.isIdentity && keepsType(op)) return op.in;
  const inner = memref.Transpose.defining(ir, op.in);
  if (!inner) return undefined;
  const results = permutationOf(permutation)!.map((dim) => inner.permutation.results[dim]);
  ir.setProperty(op.op, 'permutation', permutation.withResults(context, results));
  return setSource(op, inner.in);
}

/** view(x, 0)  =>  x, where the static type stays */
function foldView(op: ViewOf<typeof memref.View>, known: Known): FoldResult {
  return keepsType(op) && op.sizes.length === 0 && known.int(op.byte_shift) === 0n ? op.source : undefined;
}

export function memrefFolds(): Fold[] {
  return [
    ...[memref.Dealloc, memref.DmaStart, memref.DmaWait, memref.Load, memref.Prefetch].map((Op: OpDefinition) =>
      fold(Op, (op) => foldCastOperands(op)),
    ),
    // The value that is stored keeps its type.
    fold(memref.Store, (op) => foldCastOperands(op, 1)),
    fold(memref.AtomicRMW, (op) => foldCastOperands(op, 1)),
    fold(memref.Copy, foldCopy),
    fold(memref.AssumeAlignment, ({ ir, memref: source, alignment }) =>
      memref.AssumeAlignment.defining(ir, source)?.alignment === alignment ? source : undefined,
    ),
    fold(memref.Cast, foldCast),
    fold(memref.CollapseShape, (op) => undoneReshape(op, memref.ExpandShape)),
    fold(memref.Dim, foldMemRefDim),
    fold(memref.ExpandShape, (op) => undoneReshape(op, memref.CollapseShape)),
    fold(memref.MemorySpaceCast, foldMemorySpaceCast),
    fold(memref.Rank, foldRank),
    fold(memref.ReinterpretCast, foldReinterpretCast),
    fold(memref.SubView, foldSubView),
    fold(memref.Transpose, foldTranspose),
    fold(memref.View, foldView),
  ];
}

/** copy(cast(x), cast(y))  =>  copy(x, y), unless that shows their shapes to differ */
function foldCopy(op: ViewOf<typeof memref.Copy>): FoldResult {
  const { ir, source, target } = op;
  const types = [source, target].map((value) => ir.typeOf(preciseCastSource(ir, value) ?? value));
  return haveCompatibleShapes(types) ? foldCastOperands(op, 0, preciseCastSource) : undefined;
}
