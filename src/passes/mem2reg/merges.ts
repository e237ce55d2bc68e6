import type { DominatorTree } from '../../ir/dominator-tree.ts';
import type { Block, Region } from '../../ir/handles.ts';
import type { Store } from '../../ir/store/store.ts';

/** Finds where the values of a slot meet, in time that depends on the slot's live range and not on the region. */
export class MergeFinder {
  /** The depth of each reachable block in the dominator tree. */
  readonly levels = new Map<Block, number>();

  constructor(
    private readonly ir: Store,
    region: Region,
    readonly tree: DominatorTree,
  ) {
    this.levels.set(ir.firstBlock(region)!, 0);
    for (const [block, level] of this.levels)
      for (const child of tree.children(block)) this.levels.set(child, level + 1);
  }

  /** The blocks whose incoming value matters. `readers` load before they store, and `writers` store. */
  liveBlocks(readers: readonly Block[], writers: ReadonlySet<Block>): Set<Block> {
    const live = new Set(readers);
    for (const block of live) {
      for (const before of this.ir.predecessors(block)) {
        if (!writers.has(before) && this.levels.has(before)) live.add(before);
      }
    }
    return live;
  }

  /** The live part of the iterated dominance frontier of `writers`, after Sreedhar and Gao. */
  merges(live: ReadonlySet<Block>, writers: ReadonlySet<Block>): Set<Block> {
    const { ir, levels } = this;
    const liveChildren = new Map<Block, Block[]>();
    const rootsByLevel = new Map<number, Block[]>();
    for (const block of [...live, ...writers]) {
      liveChildren.set(block, []);
      rootsByLevel.set(levels.get(block)!, []);
    }
    for (const block of live) liveChildren.get(this.tree.immediateDominator(block)!)?.push(block);
    for (const block of writers) rootsByLevel.get(levels.get(block)!)!.push(block);

    const merges = new Set<Block>();
    const seen = new Set<Block>();
    for (const [level, pending] of [...rootsByLevel].sort(([a], [b]) => b - a)) {
      for (let block = pending.pop(); block; block = pending.pop()) {
        if (seen.has(block)) continue;
        seen.add(block);
        for (const child of liveChildren.get(block)!) pending.push(child);
        for (const next of ir.blockSuccessors(block)) {
          if (!live.has(next) || merges.has(next) || levels.get(next)! > level) continue;
          merges.add(next);
          rootsByLevel.get(levels.get(next)!)!.push(next);
        }
      }
    }
    return merges;
  }
}
