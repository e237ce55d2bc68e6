import type { Block, Region } from './handles.ts';
import type { Store } from './store/store.ts';

/** Which blocks of one region lie on every path from the entry to which others. By the Semi-NCA algorithm. */
export class DominatorTree {
  /** The reachable blocks, in depth-first preorder. The other arrays go by a block's place in this one. */
  private readonly blocks: Block[] = [];
  private readonly places = new Map<Block, number>();
  private readonly parents: number[] = [];
  /** A block's interval holds the intervals of those that it dominates. */
  private readonly starts: number[] = [];
  private readonly sizes: number[] = [];
  private childLists: Block[][] | undefined = undefined;

  constructor(ir: Store, region: Region) {
    const predecessors = this.search(ir, region);
    this.findImmediateDominators(predecessors);
    const { parents, starts, sizes } = this;
    for (let i = parents.length - 1; i > 0; i--) sizes[parents[i]] += sizes[i];
    const nextFree = starts.map(() => 1);
    for (let i = 1; i < parents.length; i++) {
      starts[i] = starts[parents[i]] + nextFree[parents[i]];
      nextFree[parents[i]] += sizes[i];
    }
  }

  isReachable(block: Block): boolean {
    return this.places.has(block);
  }

  /** A block dominates itself, and every block dominates an unreachable one. */
  dominates(a: Block, b: Block): boolean {
    const below = this.places.get(b);
    if (below === undefined) return true;
    const above = this.places.get(a);
    if (above === undefined) return false;
    const distance = this.starts[below] - this.starts[above];
    return distance >= 0 && distance < this.sizes[above];
  }

  immediateDominator(block: Block): Block | undefined {
    const place = this.places.get(block);
    return place ? this.blocks[this.parents[place]] : undefined;
  }

  /** The blocks that `block` dominates immediately, in depth-first order. */
  children(block: Block): readonly Block[] {
    if (!this.childLists) {
      this.childLists = this.blocks.map(() => []);
      for (let i = 1; i < this.blocks.length; i++) this.childLists[this.parents[i]].push(this.blocks[i]);
    }
    return this.childLists[this.places.get(block) ?? -1] ?? [];
  }

  /** Numbers the blocks, leaves the search tree in `parents`, and returns each block's predecessors. */
  private search(ir: Store, region: Region): number[][] {
    const predecessors: number[][] = [];
    // Pairs of a block and the place of the block that leads to it.
    const edges: number[] = [ir.firstBlock(region)!, 0];
    while (edges.length > 0) {
      const from = edges.pop()!;
      const block = edges.pop() as Block;
      const known = this.places.get(block);
      if (known !== undefined) {
        predecessors[known].push(from);
        continue;
      }
      const place = this.blocks.push(block) - 1;
      this.places.set(block, place);
      this.parents.push(from);
      this.starts.push(0);
      this.sizes.push(1);
      predecessors.push([from]);
      const last = ir.lastOp(block);
      for (let i = last ? ir.successorCount(last) - 1 : -1; i >= 0; i--) {
        const successor = ir.successor(last!, i);
        if (ir.blockRegion(successor) === region) edges.push(successor, place);
      }
    }
    return predecessors;
  }

  private findImmediateDominators(predecessors: readonly number[][]): void {
    const { parents } = this;
    const ancestors = parents.slice();
    const semi = parents.map((_, i) => i);
    // The least semidominator on the way from a block up to its entry in `ancestors`.
    const least = semi.slice();
    const path: number[] = [];
    for (let block = parents.length - 1; block > 0; block--) {
      for (const predecessor of predecessors[block]) {
        for (let at = predecessor; ancestors[at] > block; at = ancestors[at]) path.push(at);
        for (let at = path.pop(); at !== undefined; at = path.pop()) {
          least[at] = Math.min(least[at], least[ancestors[at]]);
          ancestors[at] = ancestors[ancestors[at]];
        }
        semi[block] = Math.min(semi[block], least[predecessor]);
      }
      least[block] = semi[block];
    }
    for (let block = 1; block < parents.length; block++) {
      while (parents[block] > semi[block]) parents[block] = parents[parents[block]];
    }
  }
}
