import type { Op } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { type WalkOptions, walk } from '../ir/walk.ts';
import { type Pattern, PatternSet } from './pattern.ts';
import { Rewriter } from './rewriter.ts';

/**
 * Tries the patterns once on each op inside `root`, with no folding and no second look at what they make.
 * A pattern may erase its own op and ops before it, but not the op after it.
 */
export function applyPatternsOnce(ir: Store, root: Op, patterns: readonly Pattern[], options?: WalkOptions): void {
  const set = new PatternSet(patterns);
  const rewriter = new Rewriter(ir);
  const apply = (op: Op): void => {
    if (op !== root) set.apply(op, rewriter);
  };
  walk(ir, root, apply, options);
}
