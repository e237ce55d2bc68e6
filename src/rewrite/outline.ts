import type { Op, Region } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { GraphRegions } from '../ir/traits.ts';

/** What one traversal finds in a region at any depth, for all the steps of a sweep to share. Stale after any change. */
export class Outline {
  /** Each op comes before those inside it. */
  readonly ops: Op[] = [];
  /** The regions with several blocks, outer ones first. */
  readonly branchingRegions: Region[] = [];
  /** Whether values may be used in a cycle. */
  mayHaveCycles = false;

  constructor(
    private readonly ir: Store,
    region: Region,
  ) {
    this.add(region);
  }

  private add(region: Region): void {
    const { ir, ops } = this;
    const entry = ir.firstBlock(region);
    if (!entry) return;
    const branches = ir.nextBlock(entry) !== undefined;
    if (branches) this.branchingRegions.push(region);
    this.mayHaveCycles ||= branches || ir.definition(ir.regionOwner(region)!).mayHave(GraphRegions);
    for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
      for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
        ops.push(op);
        for (let i = 0; i < ir.regionCount(op); i++) this.add(ir.region(op, i));
      }
    }
  }
}
