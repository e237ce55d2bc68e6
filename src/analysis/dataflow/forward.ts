import type { Attribute } from '../../ir/element.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { PagedTable } from '../../ir/store/side-table.ts';
import type { Store } from '../../ir/store/store.ts';
import { Callables } from './callables.ts';
import { ControlFlow, choosesSuccessor, isCallOrRegionBranch, mayPassControl } from './control-flow.ts';
import { ReachableCode } from './dead-code.ts';
import { type Lattice, NOTHING, SlotStates, type State } from './slots.ts';

export interface ForwardAnalysis extends Lattice {
  /**
   * Grows the states of the op's results from those of its operands, none of which is `NOTHING`.
   * It is not asked about calls, opaque ops or ops with regions.
   */
  transfer(op: Op, states: SlotStates): void;
  /** The one value that a state allows, which may settle a branch. */
  constantOf?(state: State): Attribute | undefined;
}

export interface ForwardSolution {
  readonly states: SlotStates;
  readonly reachable: ReachableCode;
  readonly callables: Callables;
}

const enum Progress {
  Unreached,
  Visited,
  Stale,
}

class ForwardSolver implements ForwardSolution {
  readonly states: SlotStates;
  readonly reachable: ReachableCode;
  readonly callables: Callables;
  private readonly flow: ControlFlow;
  private readonly progress = new PagedTable<Op, Progress>();
  /** The visited ops with an operand whose state has grown since. */
  private readonly stale: Op[] = [];

  constructor(
    private readonly ir: Store,
    root: Op,
    private readonly analysis: ForwardAnalysis,
  ) {
    const states = new SlotStates(analysis);
    this.states = states;
    this.reachable = new ReachableCode(ir);
    this.callables = new Callables(ir, root);
    this.flow = new ControlFlow(ir, this.callables, {
      reaches: (block) => this.reachable.add(block),
      forwards: (operand, target) => states.join(target, states.get(ir.usedValue(operand))),
      returns: (result, target) => states.link(result, target),
      produces: (target) => states.join(target, analysis.anything),
    });
    this.flow.enterAll(root);
  }

  solve(): this {
    const { ir, states } = this;
    for (;;) {
      for (let slot = states.nextGrown(); slot; slot = states.nextGrown()) {
        if (slot < ir.valueLimit) this.markUsersStale(slot as Value);
      }
      const op = this.stale.pop() ?? this.reachable.nextOp();
      if (!op) return this;
      this.progress.set(op, Progress.Visited);
      this.visit(op);
    }
  }

  private markUsersStale(value: Value): void {
    const { ir, progress } = this;
    for (let use = ir.firstUse(value); use; use = ir.nextUse(use)) {
      const user = ir.user(use);
      if (progress.get(user) !== Progress.Visited) continue;
      progress.set(user, Progress.Stale);
      this.stale.push(user);
    }
  }

  private visit(op: Op): void {
    const { ir, states, analysis } = this;
    if (ir.resultCount(op) > 0 && !isCallOrRegionBranch(ir, op)) {
      if (ir.regionCount(op) > 0 || ir.definition(op).isOpaque) {
        for (let i = 0; i < ir.resultCount(op); i++) states.join(ir.result(op, i), analysis.anything);
      } else if (this.hasAllOperands(op)) analysis.transfer(op, states);
    }
    if (!mayPassControl(ir, op)) return;
    if (!choosesSuccessor(ir, op)) this.flow.follow(op);
    else if (this.hasAllOperands(op)) {
      const constants = ir.operands(op).map((operand) => analysis.constantOf?.(states.get(operand)));
      this.flow.follow(op, constants);
    }
  }

  private hasAllOperands(op: Op): boolean {
    const { ir, states } = this;
    for (let i = ir.operandCount(op) - 1; i >= 0; i--) if (states.get(ir.operand(op, i)) === NOTHING) return false;
    return true;
  }
}

/**
 * Carries states from definitions to uses inside `root`, through branches, region branches and calls, along only the
 * edges that control may take. A value that is never computed keeps the state `NOTHING`.
 */
export function solveForward(ir: Store, root: Op, analysis: ForwardAnalysis): ForwardSolution {
  return new ForwardSolver(ir, root, analysis).solve();
}
