import { Mapping } from '../../../ir/clone.ts';
import type { Region, Value } from '../../../ir/handles.ts';
import { indexType } from '../../../ir/types.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';
import { isRegular, type ParallelView, parallelRanges } from '../ops/parallel.ts';
import { Parallel } from '../ops.ts';
import { argumentsOf, blockOf, isDefinedIn, onlyOpOf, terminatorOf, yieldedBy } from '../regions.ts';
import { withoutSinglePoints } from './grids.ts';

/** Copies the ops of the region but for its terminator, and gives the copies of that one's operands. */
function cloneBody(rewriter: Rewriter, region: Region, mapping: Mapping): Value[] {
  const { ir } = rewriter;
  for (const op of ir.ops(blockOf(ir, region)).slice(0, -1)) rewriter.clone(op, mapping);
  return yieldedBy(ir, region).map((value) => mapping.get(value));
}

/** Builds the one iteration of `loop`, and gives the reductions of its values with the initial ones. */
function buildOnlyIteration({ ir, region, initVals }: ParallelView, mapping: Mapping, rewriter: Rewriter): Value[] {
  const values = cloneBody(rewriter, region, mapping);
  return ir.regions(terminatorOf(ir, region)).map((reduction, i) => {
    mapping.setAll(argumentsOf(ir, reduction), [initVals[i], values[i]]);
    return cloneBody(rewriter, reduction, mapping)[0];
  });
}

/** A loop with an empty range  =>  its initial values, and a variable with one value  =>  that value */
export const dropTrivialDimensions = pattern(Parallel, (loop, rewriter) => {
  const { ir, op, region, initVals } = loop;
  if (!isRegular(loop)) return false;
  const ranges = parallelRanges(loop);
  const grid = withoutSinglePoints(rewriter, ranges, argumentsOf(ir, region));
  if (!grid) return rewriter.replace(op, initVals);
  const { kept, mapping } = grid;
  if (kept.length === ranges.length) return false;
  if (kept.length === 0) return rewriter.replace(op, buildOnlyIteration(loop, mapping, rewriter));
  const smaller = rewriter.create(Parallel, {
    lowerBound: kept.map(({ lower }) => lower),
    upperBound: kept.map(({ upper }) => upper),
    step: kept.map(({ step }) => step),
    initVals,
    results: ir.resultTypes(op),
  });
  rewriter.cloneRegion(region, smaller.region, mapping);
  return rewriter.replace(op, smaller);
});

/** parallel (is) { parallel (js) A }  =>  parallel (is, js) A, where neither reduces and the js do not depend on the is */
export const mergeNested = pattern(Parallel, (outer, rewriter) => {
  const { ir, op } = outer;
  const inner = Parallel.match(ir, onlyOpOf(ir, outer.region));
  if (!inner || ir.resultCount(op) > 0 || ir.resultCount(inner.op) > 0) return false;
  if (!isRegular(outer) || !isRegular(inner)) return false;
  if (ir.operands(inner.op).some((bound) => isDefinedIn(ir, bound, outer.region))) return false;
  const variables = [...argumentsOf(ir, outer.region), ...argumentsOf(ir, inner.region)];
  const region = ir.createRegion();
  const body = rewriter.createBlock(
    region,
    variables.map(() => indexType),
  );
  const mapping = new Mapping();
  mapping.setAll(variables, ir.arguments(body));
  for (const each of ir.ops(blockOf(ir, inner.region))) rewriter.clone(each, mapping);
  rewriter.at(op).op(Parallel, {
    lowerBound: [...outer.lowerBound, ...inner.lowerBound],
    upperBound: [...outer.upperBound, ...inner.upperBound],
    step: [...outer.step, ...inner.step],
    region,
  });
  return rewriter.erase(op);
});
