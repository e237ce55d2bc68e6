import type { Block, Op } from '../../ir/handles.ts';
import { PagedTable } from '../../ir/store/side-table.ts';
import type { Store } from '../../ir/store/store.ts';

/** The blocks that control can get to. A forward analysis finds them as it goes, and the rest is dead code. */
export class ReachableCode {
  /** In the order in which they were found. */
  readonly blocks: Block[] = [];
  private readonly marks = new PagedTable<Block>();
  /** For each block that is not yet gone through, the op to go on from. */
  private readonly cursors: Op[] = [];

  constructor(private readonly ir: Store) {}

  has(block: Block): boolean {
    return this.marks.get(block) !== 0;
  }

  add(block: Block): void {
    if (this.has(block)) return;
    this.marks.set(block, 1);
    this.blocks.push(block);
    const first = this.ir.firstOp(block);
    if (first) this.cursors.push(first);
  }

  /** Gives each reachable op once. The newest block goes first, so that a region comes before the uses of its results. */
  nextOp(): Op | undefined {
    const op = this.cursors.pop();
    const next = op && this.ir.nextOp(op);
    if (next) this.cursors.push(next);
    return op;
  }
}
