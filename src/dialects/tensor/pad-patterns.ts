import { add } from '../../ir/affine/arithmetic.ts';
import { affineConstant, affineDim } from '../../ir/affine/expr.ts';
import { AffineMapAttr } from '../../ir/affine/map.ts';
import { isDefinedInside } from '../../ir/ancestry.ts';
import { constantValue } from '../../ir/constants.ts';
import type { Type } from '../../ir/element.ts';
import type { Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { DYNAMIC, type Shape } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import * as affine from '../affine/ops.ts';
import { constantIndex, foldIndices, type MixedIndex, mergeIndices, splitIndices } from '../shared/index-list.ts';
import { allAre, knowsAllOf } from '../shared/shape-rules.ts';
import { sameItems, shapeOf } from '../shared/shapes.ts';
import { sliceBoundsProblem, sliceOf, sliceParts } from '../shared/slice.ts';
import { preciseCastSource, refines, replaceKeepingType } from './casts.ts';
import { paddedShape, yieldedValue } from './creation-ops.ts';
import * as tensor from './ops.ts';
import { canCast } from './shape-ops.ts';
import { plainTensor, tensorType } from './types.ts';

type Pad = ViewOf<typeof tensor.Pad>;

interface Padding {
  readonly low: readonly MixedIndex[];
  readonly high: readonly MixedIndex[];
}

export function paddingOf(op: Pad): Padding {
  return { low: mergeIndices(op.static_low, op.low), high: mergeIndices(op.static_high, op.high) };
}

/** A new pad that takes over the body and the attributes of `op`. */
function rebuildPad(op: Pad, rewriter: Rewriter, source: Value, padding: Padding, result: Type): Value {
  const [low, high] = [splitIndices(padding.low), splitIndices(padding.high)];
  const pad = rewriter.create(tensor.Pad, {
    source,
    low: low.dynamics,
    high: high.dynamics,
    static_low: low.statics,
    static_high: high.statics,
    nofold: op.nofold,
    attributes: op.ir.attributes(op.op),
    result,
  });
  op.ir.moveBlocks(op.region, pad.region);
  return pad.result;
}

/** `inferred`, and where that is dynamic the op's own shape. Nothing if they are at odds. */
function refinedResult({ ir, result }: Pad, inferred: Shape): Shape | undefined {
  const own = shapeOf(ir, result);
  const shape = inferred.map((size, dim) => (size === DYNAMIC ? own[dim] : size));
  return knowsAllOf(shape, own) && shape.every((size) => size === DYNAMIC || size >= 0n) ? shape : undefined;
}

function resultShape(op: Pad, source: Value, { low, high }: Padding): Shape | undefined {
  return refinedResult(op, paddedShape(shapeOf(op.ir, source), splitIndices(low).statics, splitIndices(high).statics));
}

/** pad(x, 0, 0)  =>  cast(x) */
export function zeroPad(op: Pad, rewriter: Rewriter): boolean {
  const { ir, source } = op;
  const { low, high } = paddingOf(op);
  if (op.nofold || !allAre(ir, low.concat(high), 0n) || !canCast(ir.typeOf(source), ir.typeOf(op.result))) return false;
  return replaceKeepingType(rewriter, op.op, source);
}

/** pad(cast(x))  =>  cast(pad(x)) */
export function padOfCast(op: Pad, rewriter: Rewriter): boolean {
  const { ir, context } = op;
  const source = preciseCastSource(ir, op.source);
  const shape = source && resultShape(op, source, paddingOf(op));
  if (!shape) return false;
  const type = plainTensor(context, tensorType(ir, op.result), shape);
  if (type === ir.typeOf(op.result)) return rewriter.setOperand(op.op, 0, source);
  return replaceKeepingType(rewriter, op.op, rebuildPad(op, rewriter, source, paddingOf(op), type));
}

/** cast(pad(x))  =>  pad(x), of the more precise type, where the cast is the only user */
export function castOfPad(op: Pad, rewriter: Rewriter): boolean {
  const { ir, result } = op;
  const cast = ir.hasOneUse(result) && tensor.Cast.match(ir, ir.users(result)[0]);
  if (!cast || !refines(ir.typeOf(cast.dest), ir.typeOf(result))) return false;
  const padded = rebuildPad(op, rewriter, op.source, paddingOf(op), ir.typeOf(cast.dest));
  rewriter.replace(op.op, padded);
  return rewriter.replace(cast.op, padded);
}

/** pad(x, constant)  =>  cast(pad(x, literal)), where that makes a size static */
export function padOfConstants(op: Pad, rewriter: Rewriter): boolean {
  const { ir, context, source } = op;
  const { low, high } = paddingOf(op);
  const padding = { low: foldIndices(ir, low) ?? low, high: foldIndices(ir, high) ?? high };
  const [type, shape] = [tensorType(ir, op.result), resultShape(op, source, padding)];
  if (!shape || sameItems(shape, type.shape)) return false;
  return replaceKeepingType(
    rewriter,
    op.op,
    rebuildPad(op, rewriter, source, padding, plainTensor(context, type, shape)),
  );
}

/** The value of all elements that the op adds, if it is the same for all. */
function uniformValue({ ir, op, region }: Pad): Value | undefined {
  const value = yieldedValue(ir, region);
  return constantValue(ir, value) || !isDefinedInside(ir, value, op) ? value : undefined;
}

/** pad(slice(pad(slice(x))))  =>  pad(slice(x)), where the two pairs work on different dimensions */
export function orthogonalPads(inner: Pad, rewriter: Rewriter): boolean {
  const { ir, context } = inner;
  const innerExtract = tensor.ExtractSlice.defining(ir, inner.source);
  const outer = innerExtract && tensor.Pad.defining(ir, innerExtract.source);
  const outerExtract = outer && !outer.nofold && tensor.ExtractSlice.defining(ir, outer.source);
  if (!outerExtract) return false;
  const { source } = outerExtract;
  const [innerSlice, outerSlice] = [sliceOf(innerExtract), sliceOf(outerExtract)];
  const [innerPadding, outerPadding] = [paddingOf(inner), paddingOf(outer)];
  const [innerValue, outerValue] = [inner, outer].map(({ region }) => constantValue(ir, yieldedValue(ir, region)));
  if (!innerValue || innerValue !== outerValue || shapeOf(ir, source).length !== innerPadding.low.length) return false;
  if (!allAre(ir, [...innerSlice.strides, ...outerSlice.strides], 1n)) return false;
  if (!allAre(ir, [...innerPadding.low, ...outerPadding.low], 0n)) return false;

  const isZero = (entry: MixedIndex): boolean => constantIndex(ir, entry) === 0n;
  const [offsets, sizes, high] = [[...outerSlice.offsets], [...innerSlice.sizes], [] as MixedIndex[]];
  for (const [dim, padded] of shapeOf(ir, outer.result).entries()) {
    const [padsInner, padsOuter] = [!isZero(innerPadding.high[dim]), !isZero(outerPadding.high[dim])];
    if (padsInner || !isZero(innerSlice.offsets[dim])) {
      if (padsOuter || !isZero(outerSlice.offsets[dim])) return false;
      offsets[dim] = innerSlice.offsets[dim];
    }
    if (padsOuter) {
      if (constantIndex(ir, sizes[dim]) !== padded) return false;
      sizes[dim] = outerSlice.sizes[dim];
    }
    high.push(padsOuter ? outerPadding.high[dim] : padsInner ? innerPadding.high[dim] : 0n);
  }
  const slice = sliceParts({ offsets, sizes, strides: innerSlice.strides });
  const padding = { low: innerPadding.low, high };
  const inferred = paddedShape(slice.static_sizes, splitIndices(padding.low).statics, splitIndices(high).statics);
  if (sliceBoundsProblem(shapeOf(ir, source), slice) || !knowsAllOf(shapeOf(ir, inner.result), inferred)) return false;
  const result = tensorType(ir, source).withShape(context, slice.static_sizes);
  const extracted = rewriter.value(tensor.ExtractSlice, { source, ...slice, result });
  return rewriter.replace(inner.op, rebuildPad(inner, rewriter, extracted, padding, ir.typeOf(inner.result)));
}

function buildSum(rewriter: Rewriter, a: MixedIndex, b: MixedIndex): MixedIndex {
  const { ir, context } = rewriter;
  const mapOperands: Value[] = [];
  const [lhs, rhs] = [a, b].map((term) => {
    const constant = constantIndex(ir, term);
    if (constant !== undefined) return affineConstant(context, constant);
    return affineDim(context, mapOperands.push(term as Value) - 1);
  });
  const sum = add(lhs, rhs);
  if (sum.kind === 'constant') return sum.value;
  if (sum.kind === 'dim') return mapOperands[0];
  return rewriter.value(affine.Apply, { mapOperands, map: AffineMapAttr.get(context, mapOperands.length, 0, [sum]) });
}

/** pad(pad(x, a), b)  =>  pad(x, a + b), where both add the same value and neither takes elements away */
export function consecutivePads(second: Pad, rewriter: Rewriter): boolean {
  const { ir, context } = second;
  const first = tensor.Pad.defining(ir, second.source);
  if (!first || first.nofold || second.nofold) return false;
  const value = uniformValue(first);
  if (!value || value !== uniformValue(second)) return false;
  const [a, b] = [paddingOf(first), paddingOf(second)];
  if (crops(ir, a) || crops(ir, b)) return false;
  const padded = (shape: Shape, { low, high }: Padding): Shape => {
    const [before, after] = [low, high].map((amounts) => amounts.map((amount) => constantIndex(ir, amount) ?? DYNAMIC));
    return paddedShape(shape, before, after);
  };
  const shape = refinedResult(second, padded(padded(shapeOf(ir, first.source), a), b));
  if (!shape) return false;
  const [high, low] = (['high', 'low'] as const).map((end) =>
    b[end].map((amount, dim) => buildSum(rewriter, amount, a[end][dim])),
  );
  const type = tensorType(ir, second.result).withShape(context, shape);
  return replaceKeepingType(rewriter, second.op, rebuildPad(second, rewriter, first.source, { low, high }, type));
}

/** Whether an amount is a negative constant, so that the op takes elements away. */
export function crops(ir: Store, { low, high }: Padding): boolean {
  return low.concat(high).some((amount) => (constantIndex(ir, amount) ?? 0n) < 0n);
}
