import { locOf } from '../ir/builder.ts';
import { mayBeGraphRegion } from '../ir/dominance.ts';
import { DominatorTree } from '../ir/dominator-tree.ts';
import { areEquivalent, hashOp } from '../ir/equivalence.ts';
import type { Block, Op, Region } from '../ir/handles.ts';
import { everyEffect, isMemoryEffectFree, ownEffects } from '../ir/interfaces/effects.ts';
import { unknownLoc } from '../ir/locations.ts';
import type { Store } from '../ir/store/store.ts';
import { IsolatedFromAbove, Terminator } from '../ir/traits.ts';
import { isTriviallyDead } from '../rewrite/dead-code.ts';
import { definePass } from './pass.ts';

/** The ops that dominate the current place, as a stack that can be searched by hash. */
class AvailableOps {
  /** The newest entry for each hash. */
  private readonly heads = new Map<number, number>();
  private readonly ops: Op[] = [];
  private readonly hashes: number[] = [];
  /** For each entry, the one before it with the same hash, or -1. */
  private readonly older: number[] = [];

  constructor(private readonly ir: Store) {}

  get size(): number {
    return this.ops.length;
  }

  find(op: Op, hash: number): Op | undefined {
    for (let entry = this.heads.get(hash) ?? -1; entry >= 0; entry = this.older[entry]) {
      if (areEquivalent(this.ir, this.ops[entry], op)) return this.ops[entry];
    }
    return undefined;
  }

  add(op: Op, hash: number): void {
    this.older.push(this.heads.get(hash) ?? -1);
    this.heads.set(hash, this.ops.push(op) - 1);
    this.hashes.push(hash);
  }

  shrinkTo(size: number): void {
    while (this.ops.length > size) {
      this.ops.pop();
      this.heads.set(this.hashes.pop()!, this.older.pop()!);
    }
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

  constructor(private readonly ir: Store) {}

  regionsOf(op: Op, outer?: AvailableOps): void {
    const { ir } = this;
    const available = outer && !ir.definition(op).mayHave(IsolatedFromAbove) ? outer : new AvailableOps(ir);
    for (let i = 0; i < ir.regionCount(op); i++) this.region(ir.region(op, i), available);
  }

  private region(region: Region, available: AvailableOps): void {
    const { ir } = this;
    const entry = ir.firstBlock(region);
    if (!entry) return;
    const tree = ir.nextBlock(entry) && new DominatorTree(ir, region);
    const outerSize = available.size;
    const pending = [{ block: entry, size: outerSize }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      available.shrinkTo(next.size);
      this.block(next.block, available, mayBeGraphRegion(ir, region));
      if (tree)
        for (const block of tree.children(next.block).toReversed()) pending.push({ block, size: available.size });
    }
    available.shrinkTo(outerSize);
  }

  private block(block: Block, available: AvailableOps, isGraph: boolean): void {
    const { ir } = this;
    const writes = new WriteScan(ir);
    for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
      if (ir.regionCount(op) > 0) this.regionsOf(op, available);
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
        this.merge(op, twin, isGraph ? available : undefined);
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
  private merge(op: Op, twin: Op, available: AvailableOps | undefined): void {
    const { ir } = this;
    for (let i = 0; i < ir.resultCount(op); i++) {
      if (!available) ir.replaceAllUses(ir.result(op, i), ir.result(twin, i));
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
