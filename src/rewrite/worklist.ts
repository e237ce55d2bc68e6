import type { Op, Region } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import type { RewriteListener } from './rewriter.ts';

/** Its table is as long as the store, so all worklists share one, each with a mark of its own. */
class Listings {
  readonly marks = new SideTable<Op>();
  lastMark = 0;
}

/** The ops to look at again, last in first out. It hears of each change and adds the ops that the change may help. */
export class Worklist implements RewriteListener {
  private readonly ops: Op[] = [];
  private readonly marks: SideTable<Op>;
  private readonly mark: number;
  /** The region that holds all ops on the list. */
  scope: Region | undefined = undefined;
  /** Where given, only ops that pass are listed. */
  admits: ((op: Op) => boolean) | undefined = undefined;

  constructor(private readonly ir: Store) {
    const listings = ir.context.extension(Listings);
    this.marks = listings.marks;
    this.mark = ++listings.lastMark;
  }

  get size(): number {
    return this.ops.length;
  }

  /** Adds one op, unless it is on the list. */
  push(op: Op): void {
    if (this.marks.get(op) === this.mark || (this.admits && !this.admits(op))) return;
    this.marks.set(op, this.mark);
    this.ops.push(op);
  }

  pop(): Op | undefined {
    for (let op = this.ops.pop(); op; op = this.ops.pop()) {
      this.marks.set(op, 0);
      if (!this.ir.isErased(op)) return op;
    }
    return undefined;
  }

  reverse(): void {
    this.ops.reverse();
  }

  clear(): void {
    while (this.pop());
  }

  /** Adds the op and then those around it, if it lies in the scope. */
  changed(op: Op): void {
    const { ir, scope } = this;
    let outermost: Op | undefined = op;
    while (outermost && ir.parentRegion(outermost) !== scope) outermost = ir.parentOp(outermost);
    if (!outermost) return;
    for (let at = op; at !== outermost; at = ir.parentOp(at)!) this.push(at);
    this.push(outermost);
  }

  /** An operand's definition may now be dead, or be left with the single user that many patterns ask for. */
  erasing(op: Op): void {
    const { ir } = this;
    for (let i = 0; i < ir.operandCount(op); i++) {
      const value = ir.operand(op, i);
      const definition = ir.definingOp(value);
      if (!definition) continue;
      let other: Op | undefined;
      let use = ir.firstUse(value);
      for (; use; use = ir.nextUse(use)) {
        const user = ir.user(use);
        if (user === op || user === other) continue;
        if (other) break;
        other = user;
      }
      if (!use) this.changed(definition);
    }
  }
}
