import type { Op, Region } from '../ir/handles.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import type { RewriteListener } from './rewriter.ts';

/** What is noted of each op, side by side. */
const enum Note {
  /** Of the worklist that it is on. */
  Mark,
  /** When it last changed, and when all rules last failed on it, by the clock. */
  ChangeTime,
  FailureTime,
  Size,
}

/** Its table is as long as the store, so all worklists share it, each with a mark of its own. */
class Listings {
  readonly notes = new SideTable<number>();
  lastMark = 0;
  clock = 0;
}

/** The ops to look at again, last in first out. It hears of each change and adds the ops that the change may help. */
export class Worklist implements RewriteListener {
  private readonly ops: Op[] = [];
  private readonly listings: Listings;
  private readonly notes: SideTable<number>;
  private readonly mark: number;
  /** Failures up to this time no longer count. */
  private horizon = 0;
  /** The region that holds all ops on the list. */
  scope: Region | undefined = undefined;
  /** Where given, only ops that pass are listed. */
  admits: ((op: Op) => boolean) | undefined = undefined;

  constructor(private readonly ir: Store) {
    const listings = ir.context.extension(Listings);
    this.listings = listings;
    this.notes = listings.notes;
    this.mark = ++listings.lastMark;
  }

  get size(): number {
    return this.ops.length;
  }

  /** Adds one op, unless it is on the list. */
  push(op: Op): void {
    if (this.notes.get(op * Note.Size + Note.Mark) === this.mark || (this.admits && !this.admits(op))) return;
    this.notes.set(op * Note.Size + Note.Mark, this.mark);
    this.ops.push(op);
  }

  pop(): Op | undefined {
    for (let op = this.ops.pop(); op; op = this.ops.pop()) {
      this.notes.set(op * Note.Size + Note.Mark, 0);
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

  /** Notes that no rule applies to `op`. */
  noteFailure(op: Op): void {
    this.notes.set(op * Note.Size + Note.FailureTime, ++this.listings.clock);
  }

  /** For when the IR may have changed unheard. */
  forgetFailures(): void {
    this.horizon = this.listings.clock;
  }

  /** Whether neither `op` nor an op that defines an operand of it has changed since its failure was noted. */
  hasFailedAsItIs(op: Op): boolean {
    const { ir, notes } = this;
    const time = notes.get(op * Note.Size + Note.FailureTime);
    if (time <= this.horizon || notes.get(op * Note.Size + Note.ChangeTime) >= time) return false;
    for (let i = ir.operandCount(op) - 1; i >= 0; i--) {
      const producer = ir.definingOp(ir.operand(op, i));
      if (producer && notes.get(producer * Note.Size + Note.ChangeTime) >= time) return false;
    }
    return true;
  }

  changed(op: Op): void {
    this.notes.set(op * Note.Size + Note.ChangeTime, this.listings.clock);
    this.pushWithAncestors(op);
  }

  /** Adds the op and then those around it, if it lies in the scope. */
  pushWithAncestors(op: Op): void {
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
      if (!use) this.pushWithAncestors(definition);
    }
  }
}
