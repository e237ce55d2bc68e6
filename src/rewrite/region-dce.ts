import type { Block, Op, Value } from '../ir/handles.ts';
import { successorOperands } from '../ir/interfaces/branches.ts';
import { OperandErasure } from '../ir/ops/operand-range.ts';
import { HandleSet } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { isRemovableIfUnused, isTriviallyDead } from './dead-code.ts';
import type { Outline } from './outline.ts';

class LiveSets {
  readonly ops = new HandleSet<Op>();
  readonly arguments = new HandleSet<Value>();
}

/** Finds what effects and terminators need, directly or not. The rest is dead, even where it uses itself in a cycle. */
class Liveness {
  /** The blocks whose arguments could be dropped. */
  readonly blocks: Block[] = [];
  private readonly liveOps: HandleSet<Op>;
  private readonly liveArguments: HandleSet<Value>;
  private readonly pending: Value[] = [];
  /** For each argument of `blocks`, the operands that are forwarded to it. */
  private readonly sources = new Map<Value, Value[]>();

  constructor(
    private readonly ir: Store,
    { ops, branchingRegions }: Outline,
  ) {
    this.liveOps = ir.context.extension(LiveSets).ops;
    this.liveOps.clear();
    this.liveArguments = ir.context.extension(LiveSets).arguments;
    this.liveArguments.clear();
    for (const region of branchingRegions) {
      for (let block = ir.nextBlock(ir.firstBlock(region)!); block; block = ir.nextBlock(block)) {
        if (ir.argumentCount(block) > 0) this.blocks.push(block);
      }
    }
    // From the last op back, most ops are found live through their results before their effects need a look.
    for (let i = ops.length - 1; i >= 0; i--) {
      if (!this.isLive(ops[i]) && !isRemovableIfUnused(ir, ops[i])) this.markOp(ops[i]);
      for (let value = this.pending.pop(); value; value = this.pending.pop()) this.markValue(value);
    }
  }

  isLive(op: Op): boolean {
    return this.liveOps.has(op);
  }

  isArgumentLive(argument: Value): boolean {
    return this.liveArguments.has(argument);
  }

  private markOp(op: Op): void {
    const { ir } = this;
    this.liveOps.add(op);
    const isForwarded = ir.successorCount(op) > 0 ? this.addEdges(op) : undefined;
    for (let i = 0; i < ir.operandCount(op); i++) if (!isForwarded?.[i]) this.pending.push(ir.operand(op, i));
  }

  /** Gives, by operand number, whether `branch` only passes that operand on to a successor. */
  private addEdges(branch: Op): boolean[] {
    const { ir, pending, sources } = this;
    const isForwarded = new Array<boolean>(ir.operandCount(branch));
    for (let successor = 0; successor < ir.successorCount(branch); successor++) {
      const block = ir.successor(branch, successor);
      if (ir.argumentCount(block) === 0) continue;
      const passed = successorOperands(ir, branch, successor);
      for (let i = 0; i < ir.argumentCount(block); i++) {
        const argument = ir.argument(block, i);
        const source = passed?.at(i);
        if (source) isForwarded[passed!.operandIndex(i)] = true;
        // An argument must stay if some edge gives it a value that is not a plain forwarded operand.
        if (!source || this.isArgumentLive(argument)) pending.push(source ?? argument);
        else sources.getOrInsert(argument, []).push(source);
      }
    }
    return isForwarded;
  }

  private markValue(value: Value): void {
    const definition = this.ir.definingOp(value);
    if (definition) {
      if (!this.isLive(definition)) this.markOp(definition);
    } else if (!this.isArgumentLive(value)) {
      this.liveArguments.add(value);
      for (const source of this.sources.get(value) ?? []) this.pending.push(source);
    }
  }
}

/** Erases the ops and block arguments that nothing needs. Answers whether there were any. */
export function eraseDeadCode(ir: Store, outline: Outline): boolean {
  // Without cycles, dead code ends in an op that has no uses at all.
  if (!outline.mayHaveCycles && !outline.ops.some((op) => isTriviallyDead(ir, op))) return false;
  const liveness = new Liveness(ir, outline);
  const dead = outline.ops.filter((op) => !liveness.isLive(op)).reverse();
  const shrinking = liveness.blocks.filter((block) =>
    ir.arguments(block).some((each) => !liveness.isArgumentLive(each)),
  );
  const erasure = new OperandErasure(ir);
  for (const block of shrinking) {
    for (const { op, index } of ir.incomingEdges(block)) {
      const { forwarded, producedCount } = successorOperands(ir, op, index)!;
      erasure.add(forwarded, (i) => !liveness.isArgumentLive(ir.argument(block, producedCount + i)));
    }
  }
  erasure.apply();
  for (const op of dead) ir.dropUses(op);
  for (const block of shrinking) ir.eraseArguments(block, (argument) => !liveness.isArgumentLive(argument));
  for (const op of dead) ir.eraseOp(op);
  return dead.length + shrinking.length > 0;
}
