import type { Block, Op, Region, Value } from '../ir/handles.ts';
import { successorOperands } from '../ir/interfaces/branches.ts';
import { OperandErasure } from '../ir/ops/operand-range.ts';
import { HandleSet } from '../ir/store/side-table.ts';
import type { Store } from '../ir/store/store.ts';
import { visit } from '../ir/walk.ts';
import { isRemovableIfUnused } from './dead-code.ts';

class LiveOps extends HandleSet<Op> {}

/** By operand number, whether the op only passes that operand on to a successor. */
function forwardedOperands(ir: Store, op: Op): boolean[] {
  const flags = new Array<boolean>(ir.operandCount(op));
  for (let i = 0; i < ir.successorCount(op); i++) {
    const range = successorOperands(ir, op, i)?.forwarded;
    if (range) flags.fill(true, range.start, range.start + range.length);
  }
  return flags;
}

/** Finds what effects and terminators need, directly or not. The rest is dead, even where it uses itself in a cycle. */
class Liveness {
  /** All ops, each after those inside it. */
  readonly ops: Op[] = [];
  /** The blocks whose arguments could be dropped. */
  readonly blocks: Block[] = [];
  private readonly liveOps: LiveOps;
  private readonly liveArguments = new Set<Value>();
  private readonly pending: Value[] = [];

  constructor(
    private readonly ir: Store,
    region: Region,
  ) {
    this.liveOps = ir.context.extension(LiveOps);
    this.liveOps.clear();
    visit(
      ir,
      { region },
      {
        afterOperation: (op) => {
          this.ops.push(op);
        },
        beforeBlock: (block) => {
          if (!ir.isEntryBlock(block) && ir.argumentCount(block) > 0) this.blocks.push(block);
        },
      },
    );
    for (const block of this.blocks) this.markUnremovableArguments(block);
    // From the last op back, most ops are found live through their results before their effects need a look.
    for (let i = this.ops.length - 1; i >= 0; i--) {
      if (!this.isLive(this.ops[i]) && !isRemovableIfUnused(ir, this.ops[i])) this.markOp(this.ops[i]);
      for (let value = this.pending.pop(); value; value = this.pending.pop()) this.markValue(value);
    }
  }

  isLive(op: Op): boolean {
    return this.liveOps.has(op);
  }

  isArgumentLive(argument: Value): boolean {
    return this.liveArguments.has(argument);
  }

  /** An argument must stay if some edge gives it a value that is not a plain forwarded operand. */
  private markUnremovableArguments(block: Block): void {
    const { ir } = this;
    for (const { op, index } of ir.incomingEdges(block)) {
      const count = successorOperands(ir, op, index)?.producedCount ?? ir.argumentCount(block);
      for (let i = 0; i < count; i++) this.pending.push(ir.argument(block, i));
    }
  }

  private markOp(op: Op): void {
    const { ir } = this;
    this.liveOps.add(op);
    const forwarded = ir.successorCount(op) > 0 ? forwardedOperands(ir, op) : undefined;
    for (let i = 0; i < ir.operandCount(op); i++) {
      if (!forwarded?.[i]) this.pending.push(ir.operand(op, i));
    }
  }

  private markValue(value: Value): void {
    const { ir } = this;
    const definition = ir.definingOp(value);
    if (definition) {
      if (!this.isLive(definition)) this.markOp(definition);
      return;
    }
    const block = ir.definingBlock(value)!;
    if (ir.isEntryBlock(block) || this.liveArguments.has(value)) return;
    this.liveArguments.add(value);
    for (const { op, index } of ir.incomingEdges(block)) {
      const forwarded = successorOperands(ir, op, index)?.at(ir.valueIndex(value));
      if (forwarded) this.pending.push(forwarded);
    }
  }
}

/** Erases the ops and block arguments in `region`, at any depth, that nothing needs. Answers whether there were any. */
export function eraseDeadCode(ir: Store, region: Region): boolean {
  const liveness = new Liveness(ir, region);
  const dead = liveness.ops.filter((op) => !liveness.isLive(op));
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
