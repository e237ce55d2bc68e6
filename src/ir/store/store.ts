import type { Block, Op, Region } from '../handles.ts';
import { DataFlowStore } from './data-flow.ts';
import { addHandleChecks } from './handle-checks.ts';
import { BlockField, OpField, RegionField, UseField, ValueField } from './rows.ts';

const ORDER_STEP = 512;
const MAX_ORDER = 2 ** 31 - 1;

/**
 * Holds all ops, values, blocks and regions of one program, by convention as `ir`. This layer places them.
 * It tells nobody of a change: inside a pattern, change the IR through the rewriter.
 */
export class Store extends DataFlowStore {
  /** Moves `op`, from wherever it is, in front of `before`, or to the end of `block`. */
  insertOp(op: Op, block: Block, before?: Op): void {
    if (op === before) return;
    const { opRows, blockRows } = this;
    const row = op * OpField.Size;
    if (opRows[row + OpField.Block] !== 0) this.detachOp(op);
    const next = before ?? 0;
    const previous =
      next === 0
        ? blockRows[block * BlockField.Size + BlockField.LastOp]
        : opRows[next * OpField.Size + OpField.Previous];
    opRows[row + OpField.Block] = block;
    opRows[row + OpField.Previous] = previous;
    opRows[row + OpField.Next] = next;
    if (previous !== 0) opRows[previous * OpField.Size + OpField.Next] = op;
    else blockRows[block * BlockField.Size + BlockField.FirstOp] = op;
    if (next !== 0) opRows[next * OpField.Size + OpField.Previous] = op;
    else blockRows[block * BlockField.Size + BlockField.LastOp] = op;
    // Numbering it now, where its neighbours leave room, spares a later walk. The row of "none" is all zeros.
    const low = opRows[previous * OpField.Size + OpField.Order];
    const room = (next === 0 ? MAX_ORDER : opRows[next * OpField.Size + OpField.Order]) - low;
    if (room >= 16 && (low !== 0 || previous === 0))
      opRows[row + OpField.Order] = low + Math.min(ORDER_STEP, room >> 4);
  }

  moveBefore(op: Op, anchor: Op): void {
    this.insertOp(op, this.parentBlock(anchor)!, anchor);
  }

  /** Moves `first` and all ops after it into another block. */
  moveOpsFrom(first: Op | undefined, block: Block, before?: Op): void {
    for (let op = first; op;) {
      const next = this.nextOp(op);
      this.insertOp(op, block, before);
      op = next;
    }
  }

  /** Takes the op out of its block, and keeps its operands and uses. */
  detachOp(op: Op): void {
    const block = this.parentBlock(op);
    if (!block) return;
    this.joinOps(block, this.previousOp(op), this.nextOp(op));
    this.opRows[op * OpField.Size + OpField.Block] = 0;
    this.opRows[op * OpField.Size + OpField.Previous] = 0;
    this.opRows[op * OpField.Size + OpField.Next] = 0;
    this.opRows[op * OpField.Size + OpField.Order] = 0;
  }

  /** Erases the op with all inside it. Any op that still uses its results must be erased too. */
  eraseOp(op: Op): void {
    this.detachOp(op);
    if (this.regionCount(op) === 0) this.release(op);
    else this.releaseNested([op]);
  }

  /** Moves `block`, from wherever it is, in front of `before`, or to the end of `region`. */
  insertBlock(block: Block, region: Region, before?: Block): void {
    if (block === before) return;
    this.detachBlock(block);
    const previous = before ? this.previousBlock(before) : this.lastBlock(region);
    this.blockRows[block * BlockField.Size + BlockField.Region] = region;
    this.joinBlocks(region, previous, block);
    this.joinBlocks(region, block, before);
  }

  /** Moves all blocks of `from` into another region. */
  moveBlocks(from: Region, to: Region, before?: Block): void {
    for (let block = this.firstBlock(from); block; block = this.firstBlock(from)) this.insertBlock(block, to, before);
  }

  /** Moves `first` and all ops after it to a new block, which follows `block`. */
  splitBlock(block: Block, first: Op | undefined): Block {
    const tail = this.createBlock();
    this.insertBlock(tail, this.blockRegion(block)!, this.nextBlock(block));
    this.moveOpsFrom(first, tail);
    return tail;
  }

  /** Erases the block with all inside it. Any op that still branches to it must be erased too. */
  eraseBlock(block: Block): void {
    this.detachBlock(block);
    const ops: Op[] = [];
    this.releaseBlock(block, ops);
    this.releaseNested(ops);
  }

  /** Whether `a` comes before `b`. Both are in one block. Takes constant time, amortized. */
  isBefore(a: Op, b: Op): boolean {
    if (this.opRows[a * OpField.Size + OpField.Order] === 0) this.numberAround(a);
    if (this.opRows[b * OpField.Size + OpField.Order] === 0) this.numberAround(b);
    return this.opRows[a * OpField.Size + OpField.Order] < this.opRows[b * OpField.Size + OpField.Order];
  }

  /** Whether each operand is an argument of the op's own block, or a result of an op before it there. Most are. */
  usesOnlyLocalValues(op: Op): boolean {
    const { opRows, useRows, valueRows } = this;
    const row = op * OpField.Size;
    if (opRows[row + OpField.Order] === 0) this.numberAround(op);
    const block = opRows[row + OpField.Block];
    for (let use = opRows[row + OpField.FirstOperand], left = opRows[row + OpField.OperandCount]; left > 0; left--) {
      const owner = valueRows[useRows[use++ * UseField.Size + UseField.Value] * ValueField.Size + ValueField.Owner];
      if (owner === -block) continue;
      if (owner <= 0 || opRows[owner * OpField.Size + OpField.Block] !== block) return false;
      const order = opRows[owner * OpField.Size + OpField.Order];
      if (order === 0 || order >= opRows[row + OpField.Order] || this.isErased(owner as Op)) return false;
    }
    return true;
  }

  /** Numbers the run of new ops around `op`, and as many later ops as it takes to find room. */
  private numberAround(op: Op): void {
    const before = this.lastNumberedBefore(op);
    const first = before ? this.nextOp(before)! : this.firstOp(this.parentBlock(op)!)!;
    const low = before ? this.orderOf(before) : 0;
    const { end, count } = this.crowdFrom(first, low);
    const room = end ? this.orderOf(end) - low : (MAX_ORDER - low) >> 1;
    const step = Math.min(ORDER_STEP, (room / (count + 1)) | 0);
    if (step > 0) this.number(first, end, low, step);
    else {
      this.number(this.firstOp(this.parentBlock(op)!)!, undefined, 0, 0);
      this.numberAround(op);
    }
  }

  private orderOf(op: Op): number {
    return this.opRows[op * OpField.Size + OpField.Order];
  }

  private lastNumberedBefore(op: Op): Op | undefined {
    let before = this.previousOp(op);
    while (before && this.orderOf(before) === 0) before = this.previousOp(before);
    return before;
  }

  /** The ops from `first` up to one whose number leaves them room above `low`. */
  private crowdFrom(first: Op, low: number): { end: Op | undefined; count: number } {
    const crowd = { end: first as Op | undefined, count: 0 };
    while (crowd.end && this.orderOf(crowd.end) - low <= crowd.count * Math.min(crowd.count, 64)) {
      crowd.end = this.nextOp(crowd.end);
      crowd.count++;
    }
    return crowd;
  }

  private number(first: Op, end: Op | undefined, low: number, step: number): void {
    for (let at = first, order = low + step; at !== end; at = this.nextOp(at)!, order += step) {
      this.opRows[at * OpField.Size + OpField.Order] = order;
    }
  }

  private joinOps(block: Block, left: Op | undefined, right: Op | undefined): void {
    if (left) this.opRows[left * OpField.Size + OpField.Next] = right ?? 0;
    else this.blockRows[block * BlockField.Size + BlockField.FirstOp] = right ?? 0;
    if (right) this.opRows[right * OpField.Size + OpField.Previous] = left ?? 0;
    else this.blockRows[block * BlockField.Size + BlockField.LastOp] = left ?? 0;
  }

  private joinBlocks(region: Region, left: Block | undefined, right: Block | undefined): void {
    if (left) this.blockRows[left * BlockField.Size + BlockField.Next] = right ?? 0;
    else this.regionRows[region * RegionField.Size + RegionField.FirstBlock] = right ?? 0;
    if (right) this.blockRows[right * BlockField.Size + BlockField.Previous] = left ?? 0;
    else this.regionRows[region * RegionField.Size + RegionField.LastBlock] = left ?? 0;
  }

  private detachBlock(block: Block): void {
    const region = this.blockRegion(block);
    if (!region) return;
    this.joinBlocks(region, this.previousBlock(block), this.nextBlock(block));
    this.blockRows[block * BlockField.Size + BlockField.Region] = 0;
  }

  private releaseNested(pending: Op[]): void {
    for (let op = pending.pop(); op; op = pending.pop()) {
      for (let i = 0; i < this.regionCount(op); i++) {
        for (const block of this.blocks(this.region(op, i))) this.releaseBlock(block, pending);
      }
      this.release(op);
    }
  }

  private releaseBlock(block: Block, pending: Op[]): void {
    for (let op = this.firstOp(block); op; op = this.nextOp(op)) pending.push(op);
    if (CHECK_HANDLES) for (const value of this.arguments(block)) this.valueRows[value * ValueField.Size] = 0;
    this.blockRows[block * BlockField.Size + BlockField.Label] = 0;
  }

  private release(op: Op): void {
    this.dropUses(op);
    if (CHECK_HANDLES) for (const value of this.results(op)) this.valueRows[value * ValueField.Size] = 0;
    this.opRows[op * OpField.Size + OpField.Kind] = 0;
  }
}

if (CHECK_HANDLES) addHandleChecks(Store.prototype);
