import { Mapping } from '../../ir/clone.ts';
import type { Op } from '../../ir/handles.ts';
import { everyEffect, isMemoryEffectFree } from '../../ir/interfaces/effects.ts';
import type { OpDefinition, ViewOf } from '../../ir/op-definition.ts';
import { DYNAMIC, RankedTensorType, type TensorType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { materializeConstant } from '../arith/constants.ts';
import * as arith from '../arith/ops.ts';
import { constantDim, type DimView } from '../shared/dim.ts';
import { type ReshapeView, reshapePatterns } from '../shared/reshape-rules.ts';
import { castToIndex, dynamicSize } from '../shared/shape-rules.ts';
import { shapeOf } from '../shared/shapes.ts';
import * as casts from './cast-patterns.ts';
import { yieldedValue } from './creation-ops.ts';
import { tensorFolds } from './folds.ts';
import * as tensor from './ops.ts';
import * as pads from './pad-patterns.ts';
import * as slices from './slice-patterns.ts';
import { tensorType } from './types.ts';

type Extract = ViewOf<typeof tensor.Extract>;

/** dim(cast(x), i)  =>  dim(x, i) */
function dimOfCast({ ir, op, source: cast, index }: DimView, rewriter: Rewriter): boolean {
  const source = tensor.Cast.defining(ir, cast)?.source;
  if (!source || (ir.typeOf(source) as TensorType).shape?.length === 0) return false;
  return rewriter.replace(op, rewriter.value(tensor.Dim, { source, index }));
}

/** dim(insert(v, x), i)  =>  dim(x, i) */
function dimOfInsertion({ ir, op, source }: DimView, rewriter: Rewriter): boolean {
  const insertion = tensor.Insert.defining(ir, source) ?? tensor.InsertSlice.defining(ir, source);
  return !!insertion && rewriter.setOperand(op, 0, insertion.dest);
}

/** dim(reshape(x, shape), i)  =>  shape[i] */
function dimOfReshape({ ir, op, source, index }: DimView, rewriter: Rewriter): boolean {
  const reshape = tensor.Reshape.defining(ir, source);
  if (!reshape) return false;
  const size = rewriter.value(tensor.Extract, { tensor: reshape.shape, indices: [index] });
  return rewriter.replace(op, castToIndex(rewriter, size));
}

/** dim(empty(sizes), i)  =>  sizes[i] */
function dimOfEmpty(op: DimView, rewriter: Rewriter): boolean {
  const { ir, source } = op;
  const [empty, dim] = [tensor.Empty.defining(ir, source), constantDim(op)];
  if (!empty || dim === undefined || shapeOf(ir, source)[dim] !== DYNAMIC) return false;
  return rewriter.replace(op.op, dynamicSize(ir, source, empty.dynamicSizes, dim));
}

/** extract(cast(x), i)  =>  extract(x, i) */
function extractOfCast({ ir, op, tensor: cast, indices }: Extract, rewriter: Rewriter): boolean {
  const source = tensor.Cast.defining(ir, cast)?.source;
  if (!source || !(ir.typeOf(source) instanceof RankedTensorType)) return false;
  return rewriter.replace(op, rewriter.value(tensor.Extract, { tensor: source, indices }));
}

/** extract(index_cast(x), i)  =>  index_cast(extract(x, i)) */
function extractOfIndexCast({ ir, op, tensor: source, indices, result }: Extract, rewriter: Rewriter): boolean {
  const cast = arith.IndexCast.defining(ir, source);
  if (!cast || !(ir.typeOf(cast.in) instanceof RankedTensorType)) return false;
  const element = rewriter.value(tensor.Extract, { tensor: cast.in, indices });
  return rewriter.replace(op, rewriter.value(arith.IndexCast, { in: element, out: ir.typeOf(result) }));
}

/** How many ops may lie between a `generate` that reads memory and the place where its body is to run instead. */
const MAX_DISTANCE = 64;

/** Whether running `op` at `place` instead gives the same values and has no other effect. */
function canRerunAt(ir: Store, op: Op, place: Op): boolean {
  if (isMemoryEffectFree(ir, op)) return true;
  let next: Op | undefined = op;
  for (let distance = 0; next && next !== place && distance < MAX_DISTANCE; distance++) {
    if (!everyEffect(ir, next, ({ kind }) => kind === 'read')) return false;
    next = ir.nextOp(next);
  }
  return next === place;
}

/** extract(generate { body }, i)  =>  body(i) */
function extractOfGenerate({ ir, op, tensor: source, indices }: Extract, rewriter: Rewriter): boolean {
  const generate = tensor.Generate.defining(ir, source);
  if (!generate || !canRerunAt(ir, generate.op, op)) return false;
  const body = ir.firstBlock(generate.body)!;
  const mapping = new Mapping();
  mapping.setAll(ir.arguments(body), indices);
  for (const inner of ir.ops(body).slice(0, -1)) rewriter.clone(inner, mapping);
  return rewriter.replace(op, mapping.get(yieldedValue(ir, generate.body)));
}

/** reshape(splat(v))  =>  splat(v) */
function reshapeOfSplat({ ir, op, src, result }: ReshapeView, rewriter: Rewriter): boolean {
  const [splat, aggregate] = [tensor.Splat.defining(ir, src), tensorType(ir, result)];
  if (!splat || splat.dynamicSizes.length > 0 || !aggregate.hasStaticShape()) return false;
  return rewriter.replace(op, rewriter.value(tensor.Splat, { input: splat.input, aggregate }));
}

/** reshape(from_elements(vs))  =>  from_elements(vs) */
function reshapeOfElements({ ir, op, src, result: old }: ReshapeView, rewriter: Rewriter): boolean {
  const [elements, result] = [tensor.FromElements.defining(ir, src)?.elements, tensorType(ir, old)];
  if (!elements || !result.hasStaticShape() || result.elementCount() !== BigInt(elements.length)) return false;
  return rewriter.replace(op, rewriter.value(tensor.FromElements, { elements, result }));
}

export function tensorRules(): DialectRules {
  const { Cast, CollapseShape: Collapse, Concat, Dim, ExpandShape: Expand, Extract, ExtractSlice, Pad } = tensor;
  const insertions: OpDefinition<slices.Insertion>[] = [tensor.InsertSlice, tensor.ParallelInsertSlice];
  return {
    reach: 'isolated',
    folds: tensorFolds(),
    materializeConstant,
    patterns: {
      ChainedTensorBitcast: pattern(tensor.Bitcast, casts.bitcastOfBitcast),
      ChainedTensorCast: pattern(Cast, casts.castOfCast),
      TensorCastExtractSlice: pattern(Cast, slices.castOfExtractSlice),
      FoldEmptyTensorWithCastOp: pattern(Cast, casts.castOfEmpty),
      SingleInputConcatOp: pattern(Concat, casts.concatOfOne),
      InferConcatOperandTypes: pattern(Concat, casts.preciseConcatInputs),
      InferConcatResultType: pattern(Concat, casts.preciseConcatResult),
      DimOfCastOp: pattern(Dim, dimOfCast),
      DimOfDestStyleOp: pattern(Dim, dimOfInsertion),
      DimOfReshapeOp: pattern(Dim, dimOfReshape),
      FoldEmptyTensorWithDimOp: pattern(Dim, dimOfEmpty),
      ReplaceEmptyTensorStaticShapeDims: pattern(tensor.Empty, casts.staticEmpty),
      StaticTensorGenerate: pattern(tensor.Generate, casts.staticGenerate),
      ExtractFromTensorCast: pattern(Extract, extractOfCast),
      ExtractElementFromIndexCast: pattern(Extract, extractOfIndexCast),
      ExtractFromTensorGenerate: pattern(Extract, extractOfGenerate),
      FoldTensorCastProducerOp: pattern(tensor.Insert, casts.insertIntoCast),
      OpWithOffsetSizesAndStridesConstantArgumentFolder: pattern(ExtractSlice, slices.extractOfConstants),
      ExtractSliceOpCastFolder: pattern(ExtractSlice, slices.extractSliceOfCast),
      InsertSliceOpConstantArgumentFolder: insertions.map((Insertion) => pattern(Insertion, slices.insertOfConstants)),
      InsertSliceOpCastFolder: insertions.map((Insertion) => pattern(Insertion, slices.insertOfCasts)),
      ...reshapePatterns({ Collapse, Expand, Cast, isDense: () => true }),
      ConvertToStaticExpandShape: pattern(Expand, casts.expandOfCast),
      FoldReshapeWithSplat: [pattern(Collapse, reshapeOfSplat), pattern(Expand, reshapeOfSplat)],
      FoldReshapeWithFromElements: [pattern(Collapse, reshapeOfElements), pattern(Expand, reshapeOfElements)],
      FoldCollapseOfCastOp: pattern(Collapse, casts.collapseOfCast),
      FoldStaticZeroPadding: pattern(Pad, pads.zeroPad),
      FoldSourceTensorCast: pattern(Pad, pads.padOfCast),
      FoldTargetTensorCast: pattern(Pad, pads.castOfPad),
      FoldOrthogonalPaddings: pattern(Pad, pads.orthogonalPads),
      FoldStaticPadding: pattern(Pad, pads.padOfConstants),
      FoldConsecutiveConstantPadding: pattern(Pad, pads.consecutivePads),
    },
  };
}
