import { tripCount } from '../../../ir/interfaces/loops.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { For } from '../ops.ts';
import { doesNothing, isDefinedIn, yieldedBy } from '../regions.ts';

/**
 * A loop that never runs  =>  its initial values
 * A loop that runs once  =>  its body
 * A loop that is sure to run, and only yields values from outside  =>  those
 */
export const trivialLoop = pattern(For, (loop, rewriter) => {
  const { ir, op, region } = loop;
  const count = tripCount(ir, op);
  if (count === undefined) return false;
  if (count === 0n) return rewriter.replace(op, loop.initArgs);
  if (count === 1n) return rewriter.replaceWithRegion(op, region, [loop.lowerBound, ...loop.initArgs]);
  if (!doesNothing(ir, region)) return false;
  const yielded = yieldedBy(ir, region);
  return !yielded.some((value) => isDefinedIn(ir, value, region)) && rewriter.replace(op, yielded);
});
