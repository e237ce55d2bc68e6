import type { Block, Op, Region, Use, Value } from './handles.ts';
import type { Store } from './store/store.ts';

/** What stands for what in a copy. Cloning reads it and adds to it. */
export class Mapping {
  readonly values = new Map<Value, Value>();
  readonly blocks = new Map<Block, Block>();

  set(from: Value, to: Value): void {
    this.values.set(from, to);
  }

  setAll(from: readonly Value[], to: readonly Value[]): void {
    for (let i = 0; i < from.length; i++) this.values.set(from[i], to[i]);
  }

  /** The stand-in for `value`, or `value` itself. */
  get(value: Value): Value {
    return this.values.get(value) ?? value;
  }
}

class Cloner {
  /** Operands in the copy with their originals, which may be defined further on. */
  private readonly nestedUses: (Use | Value)[] = [];

  constructor(
    private readonly ir: Store,
    private readonly mapping: Mapping,
  ) {}

  op(op: Op): Op {
    const { ir, mapping } = this;
    const regions = ir.regions(op).map(() => ir.createRegion());
    const copy = ir.createOp(
      ir.definition(op),
      ir.location(op),
      ir.operands(op).map((value) => mapping.get(value)),
      ir.resultTypes(op),
      ir.rawProperties(op),
      ir.attributes(op),
      ir.successors(op).map((block) => mapping.blocks.get(block) ?? block),
      regions,
    );
    for (let i = 0; i < ir.resultCount(op); i++) mapping.set(ir.result(op, i), ir.result(copy, i));
    for (let i = 0; i < regions.length; i++) this.blocks(ir.region(op, i), regions[i], undefined, false);
    return copy;
  }

  blocks(from: Region, to: Region, before: Block | undefined, dropsMappedArguments: boolean): Block[] {
    const { ir, mapping } = this;
    const blocks = ir.blocks(from);
    const copies = blocks.map((block, index) => {
      const copy = ir.createBlock();
      ir.insertBlock(copy, to, before);
      mapping.blocks.set(block, copy);
      for (const argument of ir.arguments(block)) {
        if (dropsMappedArguments && index === 0 && mapping.values.has(argument)) continue;
        mapping.set(argument, ir.addArgument(copy, ir.typeOf(argument), ir.valueLocation(argument)));
      }
      return copy;
    });
    blocks.forEach((block, index) => {
      for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
        const copy = this.op(op);
        ir.insertOp(copy, copies[index]);
        for (let i = 0; i < ir.operandCount(op); i++) this.nestedUses.push(ir.operandUse(copy, i), ir.operand(op, i));
      }
    });
    return copies;
  }

  resolveForwardUses(): void {
    const { ir, nestedUses } = this;
    for (let i = 0; i < nestedUses.length; i += 2) {
      const value = this.mapping.get(nestedUses[i + 1] as Value);
      if (ir.usedValue(nestedUses[i] as Use) !== value) ir.setUse(nestedUses[i] as Use, value);
    }
  }
}

/** A deep copy of `op`, in no block yet. */
export function cloneOp(ir: Store, op: Op, mapping = new Mapping()): Op {
  const cloner = new Cloner(ir, mapping);
  const copy = cloner.op(op);
  cloner.resolveForwardUses();
  return copy;
}

/**
 * Copies the blocks of `from` in front of `before`, or to the end of `to`, and returns the copies.
 * An entry argument that `mapping` already has is replaced by its stand-in, and the copy lacks it.
 */
export function cloneBlocks(ir: Store, from: Region, to: Region, mapping = new Mapping(), before?: Block): Block[] {
  const cloner = new Cloner(ir, mapping);
  const copies = cloner.blocks(from, to, before, true);
  cloner.resolveForwardUses();
  return copies;
}
