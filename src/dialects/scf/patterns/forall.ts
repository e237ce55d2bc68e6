import { I64ArrayProperty } from '../../../ir/constraints/attributes.ts';
import type { Op, Value } from '../../../ir/handles.ts';
import type { LoopRange } from '../../../ir/interfaces/loops.ts';
import { operandGroup } from '../../../ir/ops/operand-range.ts';
import { indexType } from '../../../ir/types.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';
import { foldIndices } from '../../shared/index-list.ts';
import { sliceOf, sliceParts } from '../../shared/slice.ts';
import * as tensor from '../../tensor/ops.ts';
import {
  type ForallView,
  forallGrid,
  forallRanges,
  forallVariables,
  sharedOutputs,
  updatedDestinations,
} from '../ops/forall.ts';
import { Forall } from '../ops.ts';
import { blockOf, terminatorOf } from '../regions.ts';
import { rangeTripCount } from '../trip-count.ts';
import { boundAsValue, withoutSinglePoints } from './grids.ts';

const PARTS = ['lower', 'upper', 'step'] as const;

function gridOf(ranges: readonly LoopRange[]): ReturnType<typeof forallGrid> {
  const [lowers, uppers, steps] = PARTS.map((part) => ranges.map((range) => range[part]));
  return forallGrid(lowers, uppers, steps);
}

/** The ops in the terminator, if we know what each writes into. */
export function combiningOps({ ir, region }: ForallView): Op[] | undefined {
  const ops = ir.ops(blockOf(ir, ir.region(terminatorOf(ir, region))));
  return ops.every((op) => updatedDestinations(ir, op)) ? ops : undefined;
}

/** A loop over the grid of `like` with other outputs. The rewriter goes on in its empty body. */
export function createForall(rewriter: Rewriter, like: ForallView, outputs: readonly Value[]): ForallView {
  const results = rewriter.ir.typesOf(outputs);
  const loop = rewriter.create(Forall, { ...gridOf(forallRanges(like)), outputs, results, mapping: like.mapping });
  rewriter.createBlock(loop.region, [...like.staticStep.map(() => indexType), ...results]);
  return loop;
}

/** dim (a result of forall)  =>  dim (its output) */
export const dimOfResult = pattern(tensor.Dim, ({ ir, op, source }, rewriter) => {
  const loop = Forall.defining(ir, source);
  return loop !== undefined && rewriter.setOperand(op, 0, loop.outputs[ir.valueIndex(source)]);
});

/** A bound or step that is a constant  =>  the literal */
export const literalBounds = pattern(Forall, (loop, rewriter) => {
  const { ir, op } = loop;
  const bounds = forallRanges(loop).flatMap((range) => PARTS.map((part) => range[part]));
  const folded = foldIndices(ir, bounds);
  if (!folded) return false;
  const ranges = loop.staticStep.map((_, i) => ({
    lower: folded[3 * i],
    upper: folded[3 * i + 1],
    step: folded[3 * i + 2],
  }));
  const grid = gridOf(ranges);
  for (const part of ['LowerBound', 'UpperBound', 'Step'] as const) {
    operandGroup(ir, op, `dynamic${part}`).assign(grid[`dynamic${part}`] ?? []);
    ir.setProperty(op, `static${part}`, I64ArrayProperty.encode(ir.context, grid[`static${part}`]));
  }
  return rewriter.modified(op);
});

/** An output that nothing is written into, or whose result is unused  =>  its initial value */
export const dropIdleOutputs = pattern(Forall, (loop, rewriter) => {
  const { ir, op, outputs, results } = loop;
  const combining = outputs.length > 0 && combiningOps(loop);
  if (!combining) return false;
  const shared = sharedOutputs(loop);
  const used = new Set(shared.filter((_, i) => ir.hasUses(results[i])));
  const isNeeded = (each: Op): boolean => updatedDestinations(ir, each)!.some((destination) => used.has(destination));
  const written = new Set(combining.filter(isNeeded).flatMap((each) => updatedDestinations(ir, each)!));
  if (written.size === outputs.length) return false;
  for (const each of combining) if (!isNeeded(each)) rewriter.erase(each);

  const stays = shared.map((output) => written.has(output));
  const amongOutputs = (kept: Value[]): Value[] => {
    let next = 0;
    return outputs.map((output, i) => (stays[i] ? kept[next++] : output));
  };
  const smaller = createForall(
    rewriter,
    loop,
    outputs.filter((_, i) => stays[i]),
  );
  const values = [...forallVariables(smaller), ...amongOutputs(sharedOutputs(smaller))];
  rewriter.inlineBlock(blockOf(ir, loop.region), values, blockOf(ir, smaller.region));
  return rewriter.replace(op, amongOutputs(smaller.results));
});

/** Replaces the loop by its one iteration, where the variables are `point`. */
function inlineOnlyIteration(loop: ForallView, insertions: readonly Op[], point: Value[], rewriter: Rewriter): true {
  const { ir, op, region, outputs: results } = loop;
  const views = insertions.map((insertion) => tensor.ParallelInsertSlice.view(ir, insertion));
  const places = views.map(({ dest }) => ir.valueIndex(dest) - point.length);
  const terminator = terminatorOf(ir, region);
  rewriter.inlineBlock(blockOf(ir, region), [...point, ...results], ir.parentBlock(op)!, op);
  for (const [i, insertion] of views.entries()) {
    const slice = sliceParts(sliceOf(insertion));
    results[places[i]] = rewriter.value(tensor.InsertSlice, {
      source: insertion.source,
      dest: results[places[i]],
      ...slice,
    });
  }
  rewriter.erase(terminator);
  return rewriter.replace(op, results);
}

/** A loop with an empty range  =>  its outputs, and a variable with one value  =>  that value, unless it is mapped */
export const dropTrivialDimensions = pattern(Forall, (loop, rewriter) => {
  const { ir, op } = loop;
  if (loop.mapping?.length) return false;
  const ranges = forallRanges(loop);
  const insertions = combiningOps(loop);
  const canInline = insertions?.every((each) => tensor.ParallelInsertSlice.is(ir, each));
  if (!canInline && ranges.every((range) => rangeTripCount(ir, range) === 1n)) return false;
  const variables = forallVariables(loop);
  const grid = withoutSinglePoints(rewriter, ranges, variables);
  if (!grid) return rewriter.replace(op, loop.outputs);
  const { kept, mapping } = grid;
  if (kept.length === 0) {
    const point = variables.map((variable) => mapping.get(variable));
    return inlineOnlyIteration(loop, insertions!, point, rewriter);
  }
  if (kept.length === ranges.length) return false;
  const rest = {
    outputs: loop.outputs,
    results: ir.resultTypes(op),
    mapping: loop.mapping,
    attributes: ir.attributes(op),
  };
  const smaller = rewriter.create(Forall, { ...gridOf(kept), ...rest });
  rewriter.cloneRegion(loop.region, smaller.region, mapping);
  return rewriter.replace(op, smaller);
});

/** A variable with one value  =>  that value, in a loop that keeps its dimension */
export const constantVariables = pattern(Forall, (loop, rewriter) => {
  const { ir } = loop;
  const variables = forallVariables(loop);
  let hasChanged = false;
  for (const [i, range] of forallRanges(loop).entries()) {
    if (!ir.hasUses(variables[i]) || rangeTripCount(ir, range) !== 1n) continue;
    rewriter.replaceUses(variables[i], boundAsValue(rewriter, range.lower));
    hasChanged = true;
  }
  return hasChanged;
});
