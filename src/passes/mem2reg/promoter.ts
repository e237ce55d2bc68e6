import { Builder } from '../../ir/builder.ts';
import { Dominance, mayBeGraphRegion } from '../../ir/dominance.ts';
import type { Type } from '../../ir/element.ts';
import type { Block, Op, Region, Value } from '../../ir/handles.ts';
import { isBranch, successorOperands } from '../../ir/interfaces/branches.ts';
import type { SlotAccess } from '../../ir/interfaces/memory-slots.ts';
import type { Store } from '../../ir/store/store.ts';
import { MergeFinder } from './merges.ts';

/** The loads and stores of one slot, in their order in each block. */
type Accesses = Map<Block, Op[]>;

function accessOf(ir: Store, op: Op): SlotAccess | undefined {
  const definition = ir.definition(op);
  return definition.hooks.slotAccess?.(definition.view(ir, op));
}

/** Turns slots into values. The IR is only valid again after `finish`. */
export class Promoter {
  newArguments = 0;
  private readonly dominance: Dominance;
  private readonly finders = new Map<Region, MergeFinder>();
  /** What each edge into a block is still to pass. A branch grows once, however many slots cross it. */
  private readonly edges = new Map<Block, { op: Op; index: number; values: Value[] }[]>();
  private readonly passed = new Set<Value>();
  private readonly replacements = new Map<Value, Value>();

  constructor(private readonly ir: Store) {
    this.dominance = new Dominance(ir);
  }

  /** Answers whether the slot could go. */
  promote(allocation: Op): boolean {
    const { ir } = this;
    const definition = ir.definition(allocation);
    const slot = definition.hooks.memorySlot!;
    const type = slot.valueType(definition.view(ir, allocation));
    const accesses = type && this.accessesOf(allocation, type);
    if (!type || !accesses) return false;

    const home = ir.parentBlock(allocation)!;
    const finder = this.finderFor(ir.blockRegion(home)!);
    const { levels, tree } = finder;
    const isStore = (op: Op): boolean => accessOf(ir, op)!.stored !== undefined;
    const reached = [...accesses.keys()].filter((block) => levels.has(block));
    // The allocation counts as a store, since each run of it starts afresh.
    const writers = new Set(reached.filter((block) => accesses.get(block)!.some(isStore)));
    if (levels.has(home)) writers.add(home);
    const readers = reached.filter((block) => block !== home && !isStore(accesses.get(block)![0]));
    const live = finder.liveBlocks(readers, writers);
    const merges = finder.merges(live, writers);
    for (const block of merges) if (!ir.incomingEdges(block).every(({ op }) => isBranch(ir, op))) return false;

    const initial = slot.initialValue(new Builder(ir).at(allocation).atStart(home), type);
    const outgoing = new Map<Block | undefined, Value>();
    for (const block of [...new Set([...live, ...reached])].sort((a, b) => levels.get(a)! - levels.get(b)!)) {
      const incoming = merges.has(block)
        ? ir.addArgument(block, type, ir.location(allocation))
        : (outgoing.get(tree.immediateDominator(block)) ?? initial);
      outgoing.set(block, this.forward(accesses.get(block) ?? [], incoming));
    }
    for (const [block, ops] of accesses) if (!levels.has(block)) for (const op of ops) this.forward([op], initial);
    for (const block of merges) this.passTo(block, (from) => outgoing.get(from) ?? initial);
    if (!ir.hasUses(initial) && !this.passed.has(initial)) ir.eraseOp(ir.definingOp(initial)!);
    ir.eraseOp(allocation);
    return true;
  }

  finish(): void {
    for (const edges of this.edges.values()) {
      for (const { op, index, values } of edges) {
        successorOperands(this.ir, op, index)!.append(values.map((value) => this.current(value)));
      }
    }
  }

  /** Absent unless the slot is used, and only by loads and stores directly in its own region. */
  private accessesOf(allocation: Op, type: Type): Accesses | undefined {
    const { ir } = this;
    const pointer = ir.result(allocation);
    const region = ir.parentRegion(allocation)!;
    if (!ir.hasUses(pointer) || this.passed.has(pointer) || mayBeGraphRegion(ir, region)) return undefined;
    const accesses: Accesses = new Map();
    for (const op of new Set(ir.users(pointer))) {
      const access = accessOf(ir, op);
      if (access?.pointer !== pointer || access.stored === pointer || ir.parentRegion(op) !== region) return undefined;
      if (ir.typeOf(access.stored ?? ir.result(op)) !== type) return undefined;
      const block = ir.parentBlock(op)!;
      accesses.getOrInsert(block, []).push(op);
    }
    for (const ops of accesses.values()) ops.sort((a, b) => (ir.isBefore(a, b) ? -1 : 1));
    return accesses;
  }

  private finderFor(region: Region): MergeFinder {
    if (!this.finders.has(region))
      this.finders.set(region, new MergeFinder(this.ir, region, this.dominance.tree(region)));
    return this.finders.get(region)!;
  }

  /** Erases the accesses, giving each load the value last stored. Gives the value at the end. */
  private forward(ops: readonly Op[], incoming: Value): Value {
    const { ir } = this;
    let value = incoming;
    for (const op of ops) {
      const { stored } = accessOf(ir, op)!;
      if (stored) value = stored;
      else {
        const loaded = ir.result(op);
        ir.replaceAllUses(loaded, value);
        if (this.passed.has(loaded)) {
          this.passed.add(value);
          this.replacements.set(loaded, value);
        }
      }
      ir.eraseOp(op);
    }
    return value;
  }

  private passTo(block: Block, valueFrom: (predecessor: Block) => Value): void {
    const { ir, edges } = this;
    if (!edges.has(block))
      edges.set(
        block,
        ir.incomingEdges(block).map((edge) => ({ ...edge, values: [] })),
      );
    for (const { op, values } of edges.get(block)!) {
      const value = valueFrom(ir.parentBlock(op)!);
      values.push(value);
      this.passed.add(value);
    }
    this.newArguments++;
  }

  /** What stands for a value that was to be passed, and may since have gone with its load. */
  private current(value: Value): Value {
    const { replacements } = this;
    const chain = [value];
    for (const link of chain) if (replacements.has(link)) chain.push(replacements.get(link)!);
    const last = chain.pop()!;
    for (const link of chain) replacements.set(link, last);
    return last;
  }
}
