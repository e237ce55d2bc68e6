// Whether two ops do the same, locations aside.
import type { Block, Op, Region, Value } from './handles.ts';
import type { Store } from './store/store.ts';
import { Commutative } from './traits.ts';

/** Equal for equivalent ops. */
export function hashOp(ir: Store, op: Op): number {
  let hash = ir.signature(op) as number;
  const isOrdered = !ir.definition(op).has(Commutative);
  for (let i = 0; i < ir.operandCount(op); i++) {
    const mixed = Math.imul(ir.operand(op, i), 0x85ebca6b);
    hash = ((isOrdered ? Math.imul(hash, 31) : hash) + (mixed ^ (mixed >>> 13))) | 0;
  }
  for (let i = 0; i < ir.regionCount(op); i++) hash = (Math.imul(hash, 31) + hashRegion(ir, ir.region(op, i))) | 0;
  return hash >> 2;
}

/** Equal for equivalent regions. It looks only at the ops directly inside, and not at their operands. */
function hashRegion(ir: Store, region: Region): number {
  let hash = 0;
  for (let block = ir.firstBlock(region); block; block = ir.nextBlock(block)) {
    for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) hash = (Math.imul(hash, 31) + ir.signature(op)) | 0;
  }
  return hash;
}

/** Compares two pieces of IR, pairing the values and blocks that they define. */
class Comparison {
  private readonly values = new Map<Value, Value>();
  private readonly blocks = new Map<Block, Block>();

  constructor(private readonly ir: Store) {}

  regions(a: Region, b: Region): boolean {
    const { ir } = this;
    const [left, right] = [ir.blocks(a), ir.blocks(b)];
    if (left.length !== right.length) return false;
    // Definitions are paired first, since a use may come before its definition.
    if (!left.every((block, i) => this.pairDefinitions(block, right[i]))) return false;
    return left.every((block) => {
      let other = ir.firstOp(this.blocks.get(block)!);
      for (let op = ir.firstOp(block); op; op = ir.nextOp(op), other = ir.nextOp(other!)) {
        if (!this.ops(op, other!)) return false;
      }
      return true;
    });
  }

  /** The ops have the same signature. */
  ops(a: Op, b: Op): boolean {
    const { ir } = this;
    return (
      ir.operands(a).every((value, i) => (this.values.get(value) ?? value) === ir.operand(b, i)) &&
      ir.successors(a).every((block, i) => (this.blocks.get(block) ?? block) === ir.successor(b, i)) &&
      ir.regions(a).every((region, i) => this.regions(region, ir.region(b, i)))
    );
  }

  private pairDefinitions(a: Block, b: Block): boolean {
    const { ir } = this;
    this.blocks.set(a, b);
    if (ir.argumentCount(a) !== ir.argumentCount(b)) return false;
    for (let i = 0; i < ir.argumentCount(a); i++) {
      if (ir.typeOf(ir.argument(a, i)) !== ir.typeOf(ir.argument(b, i))) return false;
      this.values.set(ir.argument(a, i), ir.argument(b, i));
    }
    let [op, other] = [ir.firstOp(a), ir.firstOp(b)];
    for (; op && other; op = ir.nextOp(op), other = ir.nextOp(other)) {
      if (ir.signature(op) !== ir.signature(other)) return false;
      for (let i = 0; i < ir.resultCount(op); i++) this.values.set(ir.result(op, i), ir.result(other, i));
    }
    return op === other;
  }
}

/** As in mlir-opt, a commutative op's operands may be in another order only here, and not inside regions. */
function haveSameOperands(ir: Store, a: Op, b: Op): boolean {
  let same = 0;
  while (same < ir.operandCount(a) && ir.operand(a, same) === ir.operand(b, same)) same++;
  if (same === ir.operandCount(a)) return true;
  if (!ir.definition(a).has(Commutative)) return false;
  const right = ir.operands(b, same).sort();
  return ir
    .operands(a, same)
    .sort()
    .every((value, i) => value === right[i]);
}

export function areEquivalent(ir: Store, a: Op, b: Op): boolean {
  if (ir.signature(a) !== ir.signature(b)) return false;
  const isFlat = ir.regionCount(a) + ir.successorCount(a) === 0;
  return isFlat ? haveSameOperands(ir, a, b) : new Comparison(ir).ops(a, b);
}

export function areRegionsEquivalent(ir: Store, a: Region, b: Region): boolean {
  return new Comparison(ir).regions(a, b);
}
