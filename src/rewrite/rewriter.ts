import { Builder } from '../ir/builder.ts';
import { cloneBlocks, type Mapping } from '../ir/clone.ts';
import { I32ArrayProperty } from '../ir/constraints/attributes.ts';
import type { Type } from '../ir/element.ts';
import type { Block, Op, Region, Use, Value } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { OpView } from '../ir/ops/spec.ts';
import type { Store } from '../ir/store/store.ts';
import { walk } from '../ir/walk.ts';
import { IN_PLACE, Known } from './fold.ts';
import { Folder } from './folder.ts';

/** Hears of changes, in the order in which MLIR reports them, since a driver's worklist follows that order. */
export interface RewriteListener {
  /** The op is new, moved or modified. */
  changed(op: Op): void;
  /** The op is about to be erased. Those inside it were reported first. */
  erasing(op: Op): void;
}

/** A builder that also changes and erases. The methods that typically end a pattern return true, as a pattern must. */
export class Rewriter extends Builder {
  constructor(
    ir: Store,
    private readonly listener?: RewriteListener,
  ) {
    super(ir);
  }

  override insert(op: Op): Op {
    super.insert(op);
    this.listener?.changed(op);
    return op;
  }

  override clone(op: Op, mapping?: Mapping): Op {
    const copy = super.clone(op, mapping);
    const { listener } = this;
    if (listener && this.ir.regionCount(copy) > 0)
      walk(this.ir, copy, (inner) => listener.changed(inner), { order: 'pre' });
    return copy;
  }

  /** Like `value`, but where the new op folds away, gives what it folds to. */
  folded<A>(definition: OpDefinition<OpView, A>, args: NoInfer<A>): Value {
    return this.foldedResults(definition, args)[0];
  }

  foldedResults<A>(definition: OpDefinition<OpView, A>, args: NoInfer<A>): Value[] {
    const { ir } = this;
    const folder = this.context.extension(Folder);
    const known = Known.in(ir);
    const op = super.insert(definition.instantiate(ir, this.location, args));
    let results = folder.fold(ir, op, known);
    while (results === IN_PLACE) results = folder.fold(ir, op, known);
    const values = results && folder.valuesFor(this, op, results, (constant) => this.erase(constant));
    if (values) ir.eraseOp(op);
    else this.listener?.changed(op);
    return values ?? ir.results(op);
  }

  /** Gives the op's uses to `by` (a value, one for each result, or the results of another op's view) and erases it. */
  replace(op: Op, by: Value | readonly Value[] | OpView): true {
    const { ir } = this;
    if (typeof by === 'number') this.replaceUses(ir.result(op), by);
    else {
      const values = 'op' in by ? ir.results(by.op) : by;
      for (let i = 0; i < values.length; i++) this.replaceUses(ir.result(op, i), values[i]);
    }
    return this.erase(op);
  }

  /** A new op like `op` but for its result types, which takes over the contents of its regions. */
  rebuild(op: Op, resultTypes: readonly Type[]): Op {
    const { ir } = this;
    const regions = ir.regions(op).map((region) => this.takeBlocks(region));
    const parts = [ir.rawProperties(op), ir.attributes(op), ir.successors(op), regions] as const;
    return this.insert(ir.createOp(ir.definition(op), ir.location(op), ir.operands(op), resultTypes, ...parts));
  }

  /** A new region, for a new op, with the blocks of `region`. */
  takeBlocks(region: Region): Region {
    const taken = this.ir.createRegion();
    this.ir.moveBlocks(region, taken);
    return taken;
  }

  /** Replaces `op` by a twin without the results that `shouldErase` picks, which must be unused. */
  eraseResults(op: Op, shouldErase: (result: Value) => boolean): Op {
    const { ir } = this;
    const kept = ir.results(op).filter((result) => !shouldErase(result));
    const twin = this.before(op).rebuild(op, ir.typesOf(kept));
    const { results } = ir.definition(op).layout;
    if (results.segmentsProperty) {
      const start = (group: number): number => results.start(ir, op, group, ir.resultCount(op));
      const sizes = results.all.map(
        (_, i) => ir.results(op, start(i), start(i + 1)).filter((r) => !shouldErase(r)).length,
      );
      ir.setProperty(twin, results.segmentsProperty, I32ArrayProperty.encode(this.context, sizes));
    }
    for (const [i, result] of kept.entries()) this.replaceUses(result, ir.result(twin, i));
    this.erase(op);
    return twin;
  }

  /** Copies the blocks of `from` to the end of `to`, as `cloneBlocks` does. */
  cloneRegion(from: Region, to: Region, mapping?: Mapping): void {
    for (const block of cloneBlocks(this.ir, from, to, mapping)) {
      walk(this.ir, { block }, (op) => void this.modified(op), { order: 'pre' });
    }
  }

  /** Replaces all uses of `from`, or those that pass `test`. */
  replaceUses(from: Value, to: Value, test?: (use: Use) => boolean): void {
    const { ir } = this;
    if (from === to) return;
    for (let use = ir.firstUse(from); use;) {
      const next = ir.nextUse(use);
      if (!test || test(use)) this.setUse(use, to);
      use = next;
    }
  }

  setUse(use: Use, value: Value): true {
    this.ir.setUse(use, value);
    return this.modified(this.ir.user(use));
  }

  setOperand(op: Op, index: number, value: Value): true {
    return this.setUse(this.ir.operandUse(op, index), value);
  }

  /** Reports that `op` was changed through the store or an `OperandRange`. */
  modified(op: Op): true {
    this.listener?.changed(op);
    return true;
  }

  /** The op's results must be unused, except by ops that are erased too. */
  erase(op: Op): true {
    const { ir, listener } = this;
    if (this.anchor === op) this.anchor = ir.nextOp(op);
    if (listener) {
      for (let i = ir.regionCount(op) - 1; i >= 0; i--) this.eraseBlocks(ir.blocks(ir.region(op, i)));
      listener.erasing(op);
    }
    ir.eraseOp(op);
    return true;
  }

  /** The blocks may use each other's values and branch to each other. */
  eraseBlocks(blocks: readonly Block[]): void {
    const { ir, listener } = this;
    if (listener) for (let i = blocks.length - 1; i >= 0; i--) this.reportErasure(blocks[i], listener);
    for (const block of blocks) ir.eraseBlock(block);
  }

  moveBefore(op: Op, anchor: Op): true {
    return this.move(op, this.ir.parentBlock(anchor)!, anchor);
  }

  /** Moves `op` in front of `before`, or to the end of `block`. */
  move(op: Op, block: Block, before?: Op): true {
    this.ir.insertOp(op, block, before);
    return this.modified(op);
  }

  /** Moves the ops of `source` in front of `before`, or to the end of `target`, with `values` for its arguments. */
  inlineBlock(source: Block, values: readonly Value[], target: Block, before?: Op): void {
    const { ir } = this;
    for (let i = 0; i < values.length; i++) this.replaceUses(ir.argument(source, i), values[i]);
    for (let op = ir.firstOp(source); op; op = ir.firstOp(source)) this.move(op, target, before);
    if (this.block === source) {
      this.block = target;
      this.anchor ??= before;
    }
    ir.eraseBlock(source);
  }

  /** Replaces `op` by the ops of its one-block `region`, whose terminator's operands become the results. */
  replaceWithRegion(op: Op, region: Region, values: readonly Value[] = []): true {
    const { ir } = this;
    const block = ir.firstBlock(region)!;
    const terminator = ir.lastOp(block)!;
    this.inlineBlock(block, values, ir.parentBlock(op)!, op);
    this.replace(op, ir.operands(terminator));
    return this.erase(terminator);
  }

  /** Moves `first` and all ops after it to a new block, which follows `block`. */
  splitBlock(block: Block, first: Op | undefined): Block {
    const { ir, listener } = this;
    const tail = ir.splitBlock(block, first);
    if (listener) for (let op = ir.lastOp(tail); op; op = ir.previousOp(op)) listener.changed(op);
    return tail;
  }

  /** Each op gives up its operands in turn, so that the listener sees their definitions lose their last uses. */
  private reportErasure(block: Block, listener: RewriteListener): void {
    const { ir } = this;
    for (let op = ir.lastOp(block); op; op = ir.previousOp(op)) {
      for (let i = ir.regionCount(op) - 1; i >= 0; i--) {
        for (const inner of ir.blocks(ir.region(op, i)).reverse()) this.reportErasure(inner, listener);
      }
      listener.erasing(op);
      ir.dropUses(op);
    }
  }
}
