import type { Liveness } from '../../analysis/dataflow/liveness.ts';
import { isDefinedInside } from '../../ir/ancestry.ts';
import { isUnmodelled } from '../../ir/dialect.ts';
import type { Block, Op, Use, Value } from '../../ir/handles.ts';
import { isBranch, successorOperands } from '../../ir/interfaces/branches.ts';
import { isMemoryEffectFree } from '../../ir/interfaces/effects.ts';
import { functionType, isFunction } from '../../ir/interfaces/functions.ts';
import { isRegionBranch, ReturnLike, regionEdges } from '../../ir/interfaces/region-branches.ts';
import type { Store } from '../../ir/store/store.ts';
import { SymbolOp, symbolName } from '../../ir/symbols.ts';
import { NoTerminator, Terminator } from '../../ir/traits.ts';
import { visit, type WalkResult, walk } from '../../ir/walk.ts';

/** A function that loses the arguments and results marked true. */
export interface SignatureChange {
  readonly func: Op;
  readonly calls: readonly Op[];
  readonly returns: readonly Op[];
  readonly deadArguments: readonly boolean[];
  readonly deadResults: readonly boolean[];
}

/** What can go from inside `root`. It is all decided before anything changes. */
export class RemovalPlan {
  /** None lies inside another. */
  readonly ops: Op[] = [];
  /** Branches that cannot run, and have nothing left to choose by. */
  readonly branches = new Set<Op>();
  /** Blocks that lose the arguments marked true. */
  readonly blocks: { readonly block: Block; readonly dead: readonly boolean[] }[] = [];
  readonly signatures: SignatureChange[] = [];
  /** Operands on the edges of region branches, which must stay but whose value does not matter. */
  readonly idleOperands: Use[] = [];
  private readonly isDead = (value: Value): boolean => !this.liveness.isLive(value);

  constructor(
    private readonly ir: Store,
    root: Op,
    private readonly liveness: Liveness,
  ) {
    const blocks: Block[] = [];
    visit(ir, root, {
      beforeOperation: (op) => (op === root ? 'advance' : this.planOp(op)),
      beforeBlock: (block) => void blocks.push(block),
    });
    for (const block of blocks) this.planBlock(block);
  }

  private planOp(op: Op): WalkResult {
    const { ir } = this;
    if (isFunction(ir, op)) this.planFunction(op);
    else if (isBranch(ir, op)) {
      if (this.hasDeadSelector(op)) this.branches.add(op);
    } else if (this.canErase(op)) {
      this.ops.push(op);
      return 'skip';
    } else if (isRegionBranch(ir, op)) this.planRegionBranch(op);
    else if (this.isSealed(op)) return 'skip';
  }

  /** An op that never runs, and may have rules that we don't know for what it holds, goes or stays as a whole. */
  private isSealed(op: Op): boolean {
    return isUnmodelled(this.ir.definition(op)) && !this.liveness.reachable.has(this.ir.parentBlock(op)!);
  }

  private usesDeadValueFromOutside(op: Op): boolean {
    const { ir } = this;
    const isLost = (value: Value): boolean => this.isDead(value) && !isDefinedInside(ir, value, op);
    return walk(ir, op, (inner) => (ir.operands(inner).some(isLost) ? 'interrupt' : 'advance'));
  }

  private canErase(op: Op): boolean {
    const { ir, isDead } = this;
    const definition = ir.definition(op);
    if (definition.has(Terminator) || definition.has(SymbolOp) || definition.hooks.call) return false;
    if (definition.isOpaque && !ir.nextOp(op) && !ir.definition(ir.parentOp(op)!).has(NoTerminator)) return false;
    if (!ir.results(op).every(isDead)) return false;
    if (this.isSealed(op)) return symbolName(ir, op) === undefined && this.usesDeadValueFromOutside(op);
    // An op that matters keeps its operands live, so one with a dead operand either never runs or only reads.
    return (!isRegionBranch(ir, op) && ir.operands(op).some(isDead)) || isMemoryEffectFree(ir, op);
  }

  private planFunction(func: Op): void {
    const { ir, isDead } = this;
    const { callables } = this.liveness;
    const callee = callables.asCallee(func);
    const calls = callee && callables.callsOf(func);
    if (!calls) return;
    const { results } = functionType(ir, func);
    const lasts = ir.blocks(ir.region(func)).flatMap((block) => ir.lastOp(block) ?? []);
    const returns = lasts.filter((last) => ir.definition(last).has(ReturnLike));
    const areExitsKnown =
      returns.every((last) => ir.operandCount(last) === results.length) &&
      !lasts.some((last) => ir.definition(last).isOpaque);
    const deadArguments = ir.arguments(callee.entry).map(isDead);
    const deadResults = results.map((_, i) => areExitsKnown && calls.every((call) => isDead(ir.result(call, i))));
    this.signatures.push({ func, calls, returns, deadArguments, deadResults });
  }

  private hasDeadSelector(op: Op): boolean {
    const { ir, isDead } = this;
    const own: (Value | undefined)[] = ir.operands(op);
    for (let i = 0; i < ir.successorCount(op); i++) {
      const { start, length } = successorOperands(ir, op, i)!.forwarded;
      own.fill(undefined, start, start + length);
    }
    return own.some((value) => value && isDead(value));
  }

  /** As in mlir-opt, a dead argument stays if only live values are passed to it. */
  private planBlock(block: Block): void {
    const { ir, isDead } = this;
    if (ir.isEntryBlock(block) || !ir.arguments(block).some(isDead)) return;
    const edges = ir
      .incomingEdges(block)
      .filter(({ op }) => !this.branches.has(op))
      .map(({ op, index }) => successorOperands(ir, op, index));
    const dead = ir.arguments(block).map((argument, i) => {
      const passed = edges.map((edge) => edge?.at(i));
      return isDead(argument) && !passed.includes(undefined) && passed.some((value) => isDead(value!));
    });
    if (dead.includes(true)) this.blocks.push({ block, dead });
  }

  private planRegionBranch(op: Op): void {
    const { ir, isDead } = this;
    const isIdle = new Map<Use, boolean>();
    for (const { operands, inputs } of regionEdges(ir, op)) {
      inputs.forEach((input, i) => {
        const use = ir.operandUse(operands.op, operands.start + i);
        isIdle.set(use, isDead(ir.usedValue(use)) || (isDead(input) && isIdle.get(use) !== false));
      });
    }
    for (const [use, idle] of isIdle) if (idle) this.idleOperands.push(use);
  }
}
