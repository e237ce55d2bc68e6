import type { Block, Region } from '../ir/handles.ts';
import { HandleSet } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { mergeIdenticalBlocks } from './merge-blocks.ts';
import { Outline } from './outline.ts';
import { dropRedundantArguments } from './redundant-arguments.ts';
import { eraseDeadCode } from './region-dce.ts';
import type { Rewriter } from './rewriter.ts';

/**
 * 'normal' erases unreachable blocks, dead ops and dead block arguments. 'aggressive' also merges identical blocks, and
 * drops the arguments that always get the same value.
 */
export type RegionSimplification = 'disabled' | 'normal' | 'aggressive';

class ReachedBlocks {
  readonly set = new HandleSet<Block>();
}

function unreachableBlocks(ir: Store, region: Region): Block[] {
  const reached = ir.context.extension(ReachedBlocks).set;
  reached.clear();
  const pending = [ir.firstBlock(region)!];
  for (let block = pending.pop(); block; block = pending.pop()) {
    if (reached.has(block)) continue;
    reached.add(block);
    const last = ir.lastOp(block);
    for (let i = 0; last && i < ir.successorCount(last); i++) pending.push(ir.successor(last, i));
  }
  return ir.blocks(region).filter((block) => !reached.has(block));
}

/** Answers whether there were any. */
export function eraseUnreachableBlocks(rewriter: Rewriter, { branchingRegions }: Outline): boolean {
  const { ir } = rewriter;
  let hasErased = false;
  for (const region of branchingRegions) {
    if (ir.isErased(ir.regionOwner(region)!)) continue;
    const unreached = unreachableBlocks(ir, region);
    rewriter.eraseBlocks(unreached);
    hasErased ||= unreached.length > 0;
  }
  return hasErased;
}

/** `outline` is that of `region`. Answers whether anything changed. */
export function simplifyRegions(
  rewriter: Rewriter,
  region: Region,
  outline: Outline,
  level: RegionSimplification,
): boolean {
  if (level === 'disabled') return false;
  const { ir } = rewriter;
  const hasPruned = eraseUnreachableBlocks(rewriter, outline);
  const hasShrunk = eraseDeadCode(ir, hasPruned ? new Outline(ir, region) : outline) || hasPruned;
  if (level === 'normal') return hasShrunk;
  const hasMerged = mergeIdenticalBlocks(rewriter, region);
  return dropRedundantArguments(rewriter, region) || hasMerged || hasShrunk;
}
