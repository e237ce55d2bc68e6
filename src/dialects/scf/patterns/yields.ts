import type { Region, Value } from '../../../ir/handles.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';
import { Yield } from '../ops.ts';
import { terminatorOf } from '../regions.ts';

/** Ends the region with a new yield of `results`, in place of its old one. */
export function replaceYield(rewriter: Rewriter, region: Region, results: readonly Value[]): void {
  const old = terminatorOf(rewriter.ir, region);
  rewriter.aside(() => rewriter.at(old).op(Yield, { results }));
  rewriter.erase(old);
}
