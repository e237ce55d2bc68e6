import type { Op, Value } from '../../ir/handles.ts';
import { isMemoryEffectFree } from '../../ir/interfaces/effects.ts';
import { isRegionBranch, isRegionTerminator, successorInputs } from '../../ir/interfaces/region-branches.ts';
import type { Store } from '../../ir/store/store.ts';
import { isRemovableIfUnused } from '../../rewrite/dead-code.ts';
import { solveBackward } from './backward.ts';
import type { Callables } from './callables.ts';
import { ConstantAnalysis } from './constants.ts';
import type { ReachableCode } from './dead-code.ts';
import type { SlotStates, State } from './slots.ts';

const LIVE: State = 1;

/** Finds the values inside `root` that an effect, the path taken or a result seen from outside may depend on. */
export class Liveness {
  readonly callables: Callables;
  readonly reachable: ReachableCode;
  private readonly states: SlotStates;

  constructor(
    private readonly ir: Store,
    root: Op,
  ) {
    const { solution } = new ConstantAnalysis(ir, root);
    this.callables = solution.callables;
    this.reachable = solution.reachable;
    this.states = solveBackward(ir, solution, {
      anything: LIVE,
      join: () => LIVE,
      transfer: (op, operands, states) => this.transfer(op, operands, states),
    });
  }

  isLive(value: Value): boolean {
    return this.states.get(value) === LIVE;
  }

  private transfer(op: Op, operands: readonly Value[], states: SlotStates): void {
    const { ir } = this;
    const owner = ir.parentOp(op)!;
    if (isRegionTerminator(ir, op) && isRegionBranch(ir, owner)) {
      // What steers a region branch matters if anything that it does or gives matters.
      if (operands.length === 0) return;
      if (isMemoryEffectFree(ir, owner)) {
        for (const result of ir.results(owner)) for (const operand of operands) states.link(result, operand);
        return;
      }
    } else if (!ir.results(op).some((result) => states.get(result) === LIVE) && !this.isNeededForItself(op)) return;
    for (const operand of operands) states.join(operand, LIVE);
    if (isRegionBranch(ir, op)) for (const value of this.producedArguments(op)) states.join(value, LIVE);
  }

  private isNeededForItself(op: Op): boolean {
    const { ir } = this;
    if (ir.definition(op).hooks.call) return true;
    return isRegionBranch(ir, op) ? !isMemoryEffectFree(ir, op) : !isRemovableIfUnused(ir, op);
  }

  /** Those that a region branch makes itself, such as an induction variable. They last as long as it does. */
  private producedArguments(op: Op): Value[] {
    const { ir } = this;
    return ir.regions(op).flatMap((region) => {
      const entry = ir.firstBlock(region);
      if (!entry || ir.argumentCount(entry) === 0 || !this.reachable.has(entry)) return [];
      const inputs = new Set(successorInputs(ir, op, region));
      return ir.arguments(entry).filter((argument) => !inputs.has(argument));
    });
  }
}
