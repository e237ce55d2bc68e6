// Loops whose iterations may run in any order, as nests of scf.for.
import { buildIndex } from '../../dialects/arith/constants.ts';
import { type ForallView, forallRanges, sharedOutputs } from '../../dialects/scf/ops/forall.ts';
import { isRegular, type ParallelView, parallelRanges } from '../../dialects/scf/ops/parallel.ts';
import { For, Yield } from '../../dialects/scf/ops.ts';
import { blockOf, terminatorOf } from '../../dialects/scf/regions.ts';
import { InsertSlice, ParallelInsertSlice } from '../../dialects/tensor/ops.ts';
import type { Op, Value } from '../../ir/handles.ts';
import type { LoopRange } from '../../ir/interfaces/loops.ts';
import { opError } from '../../ir/op-errors.ts';
import { indexType } from '../../ir/types.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';

/**
 * Builds one loop for each range, and answers with the results of the outermost. `buildBody` starts inside the
 * innermost, and gives the next values to carry.
 */
function buildNest(
  rewriter: Rewriter,
  ranges: readonly LoopRange[],
  inits: readonly Value[],
  buildBody: (counters: Value[], carried: readonly Value[]) => readonly Value[],
): readonly Value[] {
  const { ir } = rewriter;
  const [lowers, uppers, steps] = (['lower', 'upper', 'step'] as const).map((part) =>
    ranges.map(({ [part]: bound }) => (typeof bound === 'bigint' ? buildIndex(rewriter, bound) : bound)),
  );
  const counters: Value[] = [];
  let carried = inits;
  const loops = ranges.map((_, i) => {
    const bounds = { lowerBound: lowers[i], upperBound: uppers[i], step: steps[i] };
    const loop = rewriter.create(For, { ...bounds, initArgs: carried, results: ir.typesOf(carried) });
    const body = rewriter.createBlock(loop.region, [indexType]);
    counters.push(ir.argument(body, 0));
    carried = carried.map((value) => ir.addArgument(body, ir.typeOf(value), ir.valueLocation(value)));
    return loop;
  });
  let results = buildBody(counters, carried);
  for (const loop of loops.reverse()) {
    rewriter.atEnd(blockOf(ir, loop.region)).op(Yield, { results });
    results = loop.results;
  }
  return results;
}

/** Builds the loops in front of `loop`, which gives up its body. Answers with the values for its results. */
export function serializeParallel(rewriter: Rewriter, loop: ParallelView): readonly Value[] {
  const { ir, region } = loop;
  if (!isRegular(loop)) throw opError(ir, loop.op, 'needs as many lower and upper bounds as steps to be lowered');
  return buildNest(rewriter, parallelRanges(loop), loop.initVals, (counters, carried) => {
    const reduce = terminatorOf(ir, region);
    rewriter.inlineBlock(blockOf(ir, region), counters, rewriter.block!);
    const results = carried.map((soFar, i) => {
      const reduction = ir.region(reduce, i);
      const terminator = terminatorOf(ir, reduction);
      rewriter.inlineBlock(blockOf(ir, reduction), [soFar, ir.operand(reduce, i)], rewriter.block!, reduce);
      const result = ir.operand(terminator, 0);
      rewriter.erase(terminator);
      return result;
    });
    rewriter.erase(reduce);
    return results;
  });
}

/** Does the insertions of an `scf.forall.in_parallel` one after another, and answers with what `tensors` become. */
function insertInTurn(rewriter: Rewriter, terminator: Op, tensors: readonly Value[]): Value[] {
  const { ir } = rewriter;
  const latest = new Map(tensors.map((tensor) => [tensor, tensor]));
  for (const op of ir.ops(blockOf(ir, ir.region(terminator)))) {
    const insertion = ParallelInsertSlice.match(ir, op);
    if (!insertion) throw opError(ir, op, 'has no sequential form');
    const { source, dest, offsets, sizes, strides, static_offsets, static_sizes, static_strides } = insertion;
    const slice = { offsets, sizes, strides, static_offsets, static_sizes, static_strides };
    latest.set(dest, rewriter.value(InsertSlice, { source, dest: latest.get(dest)!, ...slice }));
  }
  return tensors.map((tensor) => latest.get(tensor)!);
}

/** Replaces `loop`. The loops carry its outputs, unless nothing reads what is written to them. */
export function serializeForall(rewriter: Rewriter, loop: ForallView): true {
  const { ir, op, region, outputs } = loop;
  const terminator = terminatorOf(ir, region);
  const isRead = (value: Value): boolean => ir.users(value).some((user) => ir.parentOp(user) !== terminator);
  const isOnlyWritten = ir.isUnused(op) && !sharedOutputs(loop).some(isRead);
  const isOpaque = (inner: Op): boolean => ir.definition(inner).isOpaque;
  const carries = !isOnlyWritten || ir.ops(blockOf(ir, ir.region(terminator))).some(isOpaque);
  const results = buildNest(rewriter, forallRanges(loop), carries ? outputs : [], (counters, carried) => {
    const { block, anchor } = rewriter;
    const shared = sharedOutputs(loop);
    const updated = carries ? insertInTurn(rewriter.before(terminator), terminator, shared) : [];
    rewriter.erase(terminator);
    rewriter.inlineBlock(blockOf(ir, region), counters.concat(carried), block!, anchor);
    return updated.map((tensor, i) => (tensor === shared[i] ? carried[i] : tensor));
  });
  return rewriter.replace(op, results);
}
