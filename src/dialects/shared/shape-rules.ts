// The parts of folds and patterns on sizes and slices that are the same for memrefs and tensors.
import { IntegerAttr } from '../../ir/attributes.ts';
import { constantInt } from '../../ir/constants.ts';
import type { Type } from '../../ir/element.ts';
import type { Op, Value } from '../../ir/handles.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { DYNAMIC, type Shape, type ShapedType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { indexType } from '../../ir/types.ts';
import type { FoldResult, Known } from '../../rewrite/fold.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import * as arith from '../arith/ops.ts';
import type { DimView } from './dim.ts';
import {
  constantIndex,
  foldIndices,
  type MixedIndex,
  mergeIndices,
  type SplitIndices,
  splitIndices,
} from './index-list.ts';
import { sameItems, shapeOf } from './shapes.ts';
import { type Slice, type SliceParts, sliceBoundsProblem, sliceOf, sliceParts } from './slice.ts';

export type CastOp = OpDefinition<OpView & { source: Value; dest: Value }, { source: Value; dest?: Type }>;

/** Replaces `op` by `value`, under the type that its users expect. */
export function replaceWithCast(rewriter: Rewriter, Cast: CastOp, op: Op, value: Value): true {
  const dest = rewriter.ir.resultType(op);
  const isSame = rewriter.ir.typeOf(value) === dest;
  return rewriter.replace(op, isSame ? value : rewriter.value(Cast, { source: value, dest }));
}

export function castToIndex(rewriter: Rewriter, value: Value): Value {
  return rewriter.ir.typeOf(value) === indexType
    ? value
    : rewriter.value(arith.IndexCast, { in: value, out: indexType });
}

/** Whether `precise` has every static extent that `vague` has. */
export function knowsAllOf(precise: readonly bigint[], vague: readonly bigint[]): boolean {
  return precise.length === vague.length && vague.every((extent, i) => extent === DYNAMIC || extent === precise[i]);
}

export function foldRank({ ir, context, op }: OpView): FoldResult {
  const { shape } = ir.operandType(op, 0) as ShapedType;
  return shape && IntegerAttr.get(context, indexType, BigInt(shape.length));
}

/** A static size folds to a constant. `foldDynamic` gets any other dimension within the rank. */
export function foldDim(op: DimView, known: Known, foldDynamic: (dim: number) => FoldResult): FoldResult {
  const { shape } = op.ir.typeOf(op.source) as ShapedType;
  const dim = known.int(op.index);
  if (!shape || dim === undefined || dim < 0n || dim >= shape.length) return undefined;
  const size = shape[Number(dim)];
  return size === DYNAMIC ? foldDynamic(Number(dim)) : IntegerAttr.get(op.context, indexType, size);
}

/** Of `sizes`, one for each `?` in the type of `shaped`, the one for the dynamic dimension `dim`. */
export function dynamicSize(ir: Store, shaped: Value, sizes: readonly Value[], dim: number): Value {
  return mergeIndices(shapeOf(ir, shaped), sizes)[dim] as Value;
}

export const isNonNegative = (constant: bigint): boolean => constant >= 0n;

/** The shape of `shaped` with the constants among its dynamic `sizes` filled in, if there are any. */
export function refinedShape(ir: Store, shaped: Value, sizes: readonly Value[]): SplitIndices | undefined {
  const folded = sizes.length > 0 && foldIndices(ir, mergeIndices(shapeOf(ir, shaped), sizes), isNonNegative);
  return folded ? splitIndices(folded) : undefined;
}

export function allAre(ir: Store, entries: readonly MixedIndex[], constant: bigint): boolean {
  return entries.every((entry) => constantIndex(ir, entry) === constant);
}

/** Whether the two lists hold the same values or equal constants. */
export function equalIndices(ir: Store, a: readonly MixedIndex[], b: readonly MixedIndex[]): boolean {
  const [left, right] = [a, b].map((list) => list.map((entry) => constantIndex(ir, entry) ?? entry));
  return sameItems(left, right);
}

export function isSameSlice(a: SliceParts, b: SliceParts): boolean {
  const [left, right] = [sliceOf(a), sliceOf(b)];
  return (['offsets', 'sizes', 'strides'] as const).every((list) => sameItems(left[list], right[list]));
}

/** Whether the slice starts at the origin and skips nothing. */
export function isPrefixSlice(ir: Store, { offsets, strides }: Slice): boolean {
  return allAre(ir, offsets, 0n) && allAre(ir, strides, 1n);
}

export function isWholeSlice(ir: Store, slice: Slice, shape: Shape): boolean {
  return isPrefixSlice(ir, slice) && !shape.includes(DYNAMIC) && equalIndices(ir, slice.sizes, shape);
}

export function hasConstantOperand({ ir, op }: OpView): boolean {
  return ir.operands(op).some((operand) => constantInt(ir, operand) !== undefined);
}

/** The slice with the constants of one list as literals, if it has some and then still lies within `whole`. */
export function sliceWithLiterals(op: OpView & SliceParts, whole: Value): SliceParts | undefined {
  const { ir } = op;
  if (!hasConstantOperand(op)) return undefined;
  const slice = sliceOf(op);
  for (const list of ['offsets', 'sizes', 'strides'] as const) {
    const folded = foldIndices(ir, slice[list], list === 'strides' ? undefined : isNonNegative);
    if (!folded) continue;
    const parts = sliceParts({ ...slice, [list]: folded });
    return sliceBoundsProblem(shapeOf(ir, whole), parts) ? undefined : parts;
  }
}
