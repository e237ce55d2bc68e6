// What the two parallel loops share: dimensions that hold one point, or none.
import { Mapping } from '../../../ir/clone.ts';
import type { Value } from '../../../ir/handles.ts';
import type { LoopBound, LoopRange } from '../../../ir/interfaces/loops.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';
import { buildIndex } from '../../arith/constants.ts';
import { rangeTripCount } from '../trip-count.ts';

export function boundAsValue(rewriter: Rewriter, bound: LoopBound): Value {
  return typeof bound === 'bigint' ? buildIndex(rewriter, bound) : bound;
}

/** The ranges of more than one point, and the only values of the other variables. Absent where a range is empty. */
export function withoutSinglePoints<Range extends LoopRange>(
  rewriter: Rewriter,
  ranges: readonly Range[],
  variables: readonly Value[],
): { kept: Range[]; mapping: Mapping } | undefined {
  const counts = ranges.map((range) => rangeTripCount(rewriter.ir, range));
  if (counts.includes(0n)) return undefined;
  const mapping = new Mapping();
  for (const [i, { lower }] of ranges.entries()) {
    if (counts[i] === 1n) mapping.set(variables[i], boundAsValue(rewriter, lower));
  }
  return { kept: ranges.filter((_, i) => counts[i] !== 1n), mapping };
}
