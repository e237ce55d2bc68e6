import { locOf } from '../ir/builder.ts';
import { mayBeGraphRegion } from '../ir/dominance.ts';
import { DominatorTree } from '../ir/dominator-tree.ts';
import { areEquivalent, hashOp } from '../ir/equivalence.ts';
import type { Block, Op, Region } from '../ir/handles.ts';
import { everyEffect, isMemoryEffectFree, ownEffects } from '../ir/interfaces/effects.ts';
import { unknownLoc } from '../ir/locations.ts';
import { SideTable } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { IsolatedFromAbove, Terminator } from '../ir/traits.ts';
import { isTriviallyDead } from '../rewrite/dead-code.ts';
import { definePass } from './pass.ts';

/** The ops that dominate the current place, as a stack that can be searched by hash. */
class AvailableOps {
  /** Entries below this lie outside the nearest isolated op, and are not found. */
  floor = 0;
  private readonly ops: Op[] = [];
  private readonly hashes: number[] = [];
  /** By the low bits of a hash, one more than its newest entry. */
  private heads = new SideTable<number>();
  private mask = 0xff;
  /** For each entry, what it replaced in `heads`. */
  private readonly older: number[] = [];

  constructor(private readonly ir: Store) {}

  get size(): number {
    return this.ops.length;
  }

  find(op: Op, hash: number): Op | undefined {
    for (let entry = this.heads.get(hash & this.mask) - 1; entry >= this.floor; entry = this.older[entry] - 1) {
      if (this.hashes[entry] === hash && areEquivalent(this.ir, this.ops[entry], op)) return this.ops[entry];
    }
    return undefined;
  }

  add(op: Op, hash: number): void {
    this.hashes.push(hash);
    this.link(this.ops.push(op) - 1);
    if (this.size * 2 < this.mask) return;
    this.mask = this.mask * 4 + 3;
    this.heads = new SideTable(this.mask + 1);
    for (let entry = 0; entry < this.size; entry++) this.link(entry);
  }

  shrinkTo(size: number): void {
    while (this.ops.length > size) {
      this.ops.pop();
      this.heads.set(this.hashes.pop()! & this.mask, this.older.pop()!);
    }
  }

  private link(entry: number): void {
    const slot = this.hashes[entry] & this.mask;
    this.older[entry] = this.heads.get(slot);
    this.heads.set(slot, entry + 1);
  }
}

/** Tells whether memory may be written between two ops of one block, looking at each op at most once. */
class WriteScan {
  private scanned: Op | undefined = undefined;
  private lastWrite: Op | undefined = undefined;

  constructor(private readonly ir: Store) {}

  /** `to` never moves back from call to call. */
  mayWriteBetween(from: Op, to: Op): boolean {
    const { ir } = this;
    for (let op = ir.previousOp(to); op && op !== this.scanned; op = ir.previousOp(op)) {
      if (everyEffect(ir, op, ({ kind }) => kind !== 'write')) continue;
      this.lastWrite = op;
      break;
    }
    this.scanned = to;
    return this.lastWrite !== undefined && ir.isBefore(from, this.lastWrite);
  }
}

class Eliminator {
  /** Erased at the end, so that the pass does not go on to what only they used. */
  readonly doomed: Op[] = [];
  merged = 0;
  dead = 0;
  private readonly available: AvailableOps;

  constructor(private readonly ir: Store) {
    this.available = new AvailableOps(ir);
  }

  regionsOf(op: Op): void {
    const { ir, available } = this;
    const { floor } = available;
    if (ir.definition(op).mayHave(IsolatedFromAbove)) available.floor = available.size;
    for (let i = 0; i < ir.regionCount(op); i++) this.region(ir.region(op, i));
    available.floor = floor;
  }

  private region(region: Region): void {
    const { ir, available } = this;
    const entry = ir.firstBlock(region);
    if (!entry) return;
    const tree = ir.nextBlock(entry) && new DominatorTree(ir, region);
    const outerSize = available.size;
    const pending = [{ block: entry, size: outerSize }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      available.shrinkTo(next.size);
      this.block(next.block, mayBeGraphRegion(ir, region));
      if (tree)
        for (const block of tree.children(next.block).toReversed()) pending.push({ block, size: available.size });
    }
    available.shrinkTo(outerSize);
  }

  private block(block: Block, isGraph: boolean): void {
    const { ir, available } = this;
    const writes = new WriteScan(ir);
    for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
      if (ir.regionCount(op) > 0) this.regionsOf(op);
      if (ir.definition(op).mayHave(Terminator)) continue;
      if (isTriviallyDead(ir, op)) {
        this.doomed.push(op);
        this.dead++;
        continue;
      }
      const isFree = isMemoryEffectFree(ir, op);
      if (!(isFree || this.onlyReads(op)) || this.hasControlFlowInside(op)) continue;
      const hash = hashOp(ir, op);
      const twin = available.find(op, hash);
      if (twin && (isFree || (ir.parentBlock(twin) === block && !writes.mayWriteBetween(twin, op)))) {
        this.merge(op, twin, isGraph);
      } else available.add(op, hash);
    }
  }

  private onlyReads(op: Op): boolean {
    const { ir } = this;
    return !!ownEffects(ir, op)?.length && everyEffect(ir, op, ({ kind }) => kind === 'read');
  }

  private hasControlFlowInside(op: Op): boolean {
    const { ir } = this;
    for (let i = 0; i < ir.regionCount(op); i++) {
      const entry = ir.firstBlock(ir.region(op, i));
      if (entry && ir.nextBlock(entry)) return true;
    }
    return false;
  }

  /** In a graph region a user may be among the `available` ops already, and must keep the operands it is filed under. */
  private merge(op: Op, twin: Op, isGraph: boolean): void {
    const { ir, available } = this;
    for (let i = 0; i < ir.resultCount(op); i++) {
      if (!isGraph) ir.replaceAllUses(ir.result(op, i), ir.result(twin, i));
      else {
        for (const use of ir.uses(ir.result(op, i))) {
          if (!available.find(ir.user(use), hashOp(ir, ir.user(use)))) ir.setUse(use, ir.result(twin, i));
        }
      }
    }
    if (ir.isUnused(op)) this.doomed.push(op);
    if (ir.location(twin) === locOf(unknownLoc)) ir.setLocation(twin, ir.location(op));
    this.merged++;
  }
}

export const cse = definePass({
  name: 'cse',
  displayName: 'CSE',
  summary: 'Replace each op by an equal one that dominates it, and erase unused ops.',
  statistics: { "num-cse'd": "Number of operations CSE'd", "num-dce'd": "Number of operations DCE'd" },
  run(root, _options, pass) {
    const { ir } = pass;
    const eliminator = new Eliminator(ir);
    eliminator.regionsOf(root);
    for (const op of eliminator.doomed) ir.eraseOp(op);
    pass.count("num-cse'd", eliminator.merged);
    pass.count("num-dce'd", eliminator.dead);
  },
});
