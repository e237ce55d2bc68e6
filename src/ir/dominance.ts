import { ancestorInRegion } from './ancestry.ts';
import { DominatorTree } from './dominator-tree.ts';
import type { Block, Op, Region, Value } from './handles.ts';
import type { Store } from './store/store.ts';
import { GraphRegions } from './traits.ts';

/** Whether a use in the region may come before its definition. An opaque op's lone block may be such a graph. */
export function mayBeGraphRegion(ir: Store, region: Region): boolean {
  const owner = ir.regionOwner(region);
  return owner !== undefined && ir.hasOneBlock(region) && ir.definition(owner).mayHave(GraphRegions);
}

/** Answers questions of dominance, building each region's tree on first use. Ops may change, but edges may not. */
export class Dominance {
  private readonly trees = new Map<Region, DominatorTree>();

  constructor(private readonly ir: Store) {}

  /** The region must have a block. */
  tree(region: Region): DominatorTree {
    return this.trees.getOrInsertComputed(region, () => new DominatorTree(this.ir, region));
  }

  isReachable(block: Block): boolean {
    return this.ir.isEntryBlock(block) || this.tree(this.ir.blockRegion(block)!).isReachable(block);
  }

  /** Whether `a` is `b` or lies on every path to it. `b` may be nested deeper. */
  blockDominates(a: Block, b: Block): boolean {
    const { ir } = this;
    const region = ir.blockRegion(a)!;
    const holder = ir.blockRegion(b) === region ? undefined : ancestorInRegion(ir, ir.blockOwner(b), region);
    const peer = holder ? ir.parentBlock(holder)! : b;
    if (ir.blockRegion(peer) !== region) return false;
    return a === peer || ir.isEntryBlock(a) || this.tree(region).dominates(a, peer);
  }

  /** Whether `a` has always run by the time that `b` starts. An op does not come before what it holds. */
  opDominates(a: Op, b: Op): boolean {
    const { ir } = this;
    const block = ir.parentBlock(a)!;
    const region = ir.blockRegion(block)!;
    const peer = ancestorInRegion(ir, b, region);
    if (!peer) return false;
    if (ir.parentBlock(peer) !== block) return this.blockDominates(block, ir.parentBlock(peer)!);
    return ir.isBefore(a, peer) || mayBeGraphRegion(ir, region);
  }

  /** Whether `user` may have `value` as an operand, isolation aside. */
  valueDominates(value: Value, user: Op): boolean {
    const op = this.ir.definingOp(value);
    return op
      ? this.opDominates(op, user)
      : this.blockDominates(this.ir.definingBlock(value)!, this.ir.parentBlock(user)!);
  }
}
