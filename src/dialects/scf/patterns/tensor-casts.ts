// Loops that carry a tensor whose type has forgotten some of its shape.
import { Builder } from '../../../ir/builder.ts';
import type { Type } from '../../../ir/element.ts';
import type { Op, Value } from '../../../ir/handles.ts';
import { RankedTensorType } from '../../../ir/shaped-types.ts';
import type { Store } from '../../../ir/store/store.ts';
import { Elementwise } from '../../../ir/type-traits.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { preciseCastSource, refines } from '../../tensor/casts.ts';
import * as tensor from '../../tensor/ops.ts';
import { iterArguments } from '../ops/for.ts';
import { sharedOutputs, updatedDestinations } from '../ops/forall.ts';
import { For, Forall, If } from '../ops.ts';
import { argumentsOf, blockOf, terminatorOf, yieldedBy } from '../regions.ts';
import { combiningOps, createForall } from './forall.ts';
import { replaceYield } from './yields.ts';

/** Values such that `value` always has the shape of one of them. Absent where we know of none. */
function shapeSources(ir: Store, value: Value): Value[] | undefined {
  const op = ir.definingOp(value);
  const index = ir.valueIndex(value);
  const loop = For.match(ir, op ?? ir.blockOwner(ir.definingBlock(value)!));
  if (loop) {
    const carried = op ? index : index - 1;
    return [loop.initArgs[carried], yieldedBy(ir, loop.region)[carried]];
  }
  if (!op) return undefined;
  if (If.is(ir, op)) return ir.regions(op).map((region) => yieldedBy(ir, region)[index]);
  const isTensor = (operand: Value): boolean => ir.typeOf(operand) instanceof RankedTensorType;
  const source =
    tensor.Cast.match(ir, op)?.source ??
    (tensor.Insert.match(ir, op) ?? tensor.InsertSlice.match(ir, op))?.dest ??
    Forall.match(ir, op)?.outputs[index] ??
    (ir.definition(op).has(Elementwise) ? ir.operands(op).find(isTensor) : undefined);
  return source && [source];
}

/** Whether `value` has a shape that `type` allows, given that `assumed` has. */
function hasShape(ir: Store, value: Value, type: Type, assumed: Value): boolean {
  const reached = new Set([value]);
  for (const each of reached) {
    if (each === assumed || refines(ir.typeOf(each), type)) continue;
    const sources = shapeSources(ir, each);
    if (!sources) return false;
    for (const source of sources) reached.add(source);
  }
  return true;
}

/** for (a = cast x) { yield y }  =>  cast (for (b = x) { a = cast b; yield cast y }), where y keeps the shape of x */
export const castIntoFor = pattern(For, (loop, rewriter) => {
  const { ir, op } = loop;
  for (let i = 0; i < ir.resultCount(op); i++) {
    const wide = ir.resultType(op, i);
    const source = wide instanceof RankedTensorType ? preciseCastSource(ir, loop.initArgs[i]) : undefined;
    if (!source || ir.typeOf(source) === wide || !ir.hasOneUse(ir.result(op, i))) continue;
    const narrow = ir.typeOf(source);
    if (!hasShape(ir, yieldedBy(ir, loop.region)[i], narrow, iterArguments(loop)[i])) continue;

    const cast = (values: Value[], at: number, dest: Type): Value[] =>
      values.with(at, rewriter.value(tensor.Cast, { source: values[at], dest }));
    const { lowerBound, upperBound, step, unsignedCmp } = loop;
    const initArgs = loop.initArgs.with(i, source);
    const results = ir.typesOf(initArgs);
    const attributes = ir.attributes(op);
    const narrowed = rewriter.create(For, { lowerBound, upperBound, step, unsignedCmp, initArgs, results, attributes });
    const body = rewriter.createBlock(narrowed.region, [ir.typeOf(step), ...results]);
    rewriter.inlineBlock(blockOf(ir, loop.region), cast(ir.arguments(body), i + 1, wide), body);
    rewriter.before(terminatorOf(ir, narrowed.region));
    replaceYield(rewriter, narrowed.region, cast(yieldedBy(ir, narrowed.region), i, narrow));
    rewriter.after(narrowed.op);
    return rewriter.replace(op, cast(narrowed.results, i, wide));
  }
  return false;
});

function retarget(ir: Store, op: Op, from: Value, to: Value): void {
  if (!updatedDestinations(ir, op)!.includes(from)) return;
  for (const [i, operand] of ir.operands(op).entries()) {
    // The source of an insertion keeps its type, even if it is the output itself.
    if (operand === from && !(i === 0 && tensor.ParallelInsertSlice.is(ir, op))) ir.setOperand(op, i, to);
  }
}

/** forall (a = cast x) A  =>  cast (forall (b = x) { a = cast b; A }), which inserts into b */
export const castIntoForall = pattern(Forall, (loop, rewriter) => {
  const { ir, op, outputs } = loop;
  const sources = outputs.map((output) => preciseCastSource(ir, output));
  const combining = sources.some(Boolean) && combiningOps(loop);
  if (!combining) return false;
  const widen = (builder: Builder, values: Value[]): Value[] =>
    values.map((source, i) =>
      sources[i] ? builder.value(tensor.Cast, { source, dest: ir.resultType(op, i) }) : source,
    );
  const narrowed = createForall(
    rewriter,
    loop,
    outputs.map((output, i) => sources[i] ?? output),
  );
  const shared = sharedOutputs(narrowed);
  for (const [i, old] of sharedOutputs(loop).entries())
    for (const each of combining) retarget(ir, each, old, shared[i]);
  const variables = argumentsOf(ir, narrowed.region).slice(0, -shared.length);
  const body = blockOf(ir, narrowed.region);
  // As in mlir-opt, the driver does not hear of these casts, so an unused one stays until the next sweep.
  const inside = new Builder(ir).atStart(body);
  inside.location = rewriter.location;
  rewriter.inlineBlock(blockOf(ir, loop.region), [...variables, ...widen(inside, shared)], body);
  rewriter.after(narrowed.op);
  return rewriter.replace(op, widen(rewriter, narrowed.results));
});
