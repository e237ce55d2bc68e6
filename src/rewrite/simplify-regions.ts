import type { Block, Region } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { walkRegions } from '../ir/walk.ts';
import { mergeIdenticalBlocks } from './merge-blocks.ts';
import { dropRedundantArguments } from './redundant-arguments.ts';
import { eraseDeadCode } from './region-dce.ts';
import type { Rewriter } from './rewriter.ts';

/**
 * 'normal' erases unreachable blocks, dead ops and dead block arguments. 'aggressive' also merges identical blocks, and
 * drops the arguments that always get the same value.
 */
export type RegionSimplification = 'disabled' | 'normal' | 'aggressive';

function reachableBlocks(ir: Store, entry: Block): Set<Block> {
  const reached = new Set([entry]);
  for (const block of reached) for (const successor of ir.blockSuccessors(block)) reached.add(successor);
  return reached;
}

/** In `region` and all regions inside it. Answers whether there were any. */
export function eraseUnreachableBlocks(rewriter: Rewriter, region: Region): boolean {
  const { ir } = rewriter;
  let hasErased = false;
  const prune = (inner: Region): void => {
    const entry = ir.firstBlock(inner);
    if (!entry || !ir.nextBlock(entry)) return;
    const reached = reachableBlocks(ir, entry);
    const unreached = ir.blocks(inner).filter((block) => !reached.has(block));
    rewriter.eraseBlocks(unreached);
    hasErased ||= unreached.length > 0;
  };
  walkRegions(ir, { region }, prune, { order: 'pre' });
  return hasErased;
}

/** Answers whether anything changed. */
export function simplifyRegions(rewriter: Rewriter, region: Region, level: RegionSimplification): boolean {
  if (level === 'disabled') return false;
  const hasPruned = eraseUnreachableBlocks(rewriter, region);
  const hasShrunk = eraseDeadCode(rewriter.ir, region) || hasPruned;
  if (level === 'normal') return hasShrunk;
  const hasMerged = mergeIdenticalBlocks(rewriter, region);
  return dropRedundantArguments(rewriter, region) || hasMerged || hasShrunk;
}
