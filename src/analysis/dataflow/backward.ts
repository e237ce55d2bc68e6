import type { Op, Use, Value } from '../../ir/handles.ts';
import { PagedTable } from '../../ir/store/side-table.ts';
import type { Store } from '../../ir/store/store.ts';
import { ControlFlow, mayPassControl } from './control-flow.ts';
import type { ForwardSolution } from './forward.ts';
import { type Lattice, SlotStates } from './slots.ts';

export interface BackwardAnalysis extends Lattice {
  /**
   * Grows the states of `operands`, which are those that the op uses itself and passes along no edge, from the states
   * of its results. It is asked again whenever those grow.
   */
  transfer(op: Op, operands: readonly Value[], states: SlotStates): void;
}

/** Carries states from uses to definitions, through branches, region branches and calls, in the reachable code. */
export function solveBackward(
  ir: Store,
  { reachable, callables }: Pick<ForwardSolution, 'reachable' | 'callables'>,
  analysis: BackwardAnalysis,
): SlotStates {
  const states = new SlotStates(analysis);
  const forwarded = new PagedTable<Use>();
  const flow = new ControlFlow(ir, callables, {
    reaches() {},
    produces() {},
    forwards(operand, target) {
      forwarded.set(operand, 1);
      states.link(target, ir.usedValue(operand));
    },
    returns: (result, target) => states.link(target, result),
  });

  const transfer = (op: Op): void => {
    const operands = ir.operands(op).filter((_, i) => !forwarded.get(ir.operandUse(op, i)));
    analysis.transfer(op, operands, states);
  };

  for (const block of reachable.blocks) {
    const callee = ir.isEntryBlock(block) ? callables.asCallee(ir.blockOwner(block)!) : undefined;
    if (callee && !callables.callsOf(callee.op)) {
      for (let i = 0; i < callee.resultTypes.length; i++) states.join(callee.firstResult + i, analysis.anything);
    }
    for (let op = ir.firstOp(block); op; op = ir.nextOp(op)) {
      if (mayPassControl(ir, op)) flow.follow(op);
      transfer(op);
    }
  }

  // An op is looked at again only when no link has more to pass on, so that one with many results is not slow.
  const stale = new Set<Op>();
  do {
    for (const op of stale) transfer(op);
    stale.clear();
    for (let slot = states.nextGrown(); slot; slot = states.nextGrown()) {
      const op = slot < ir.valueLimit ? ir.definingOp(slot as Value) : undefined;
      if (op) stale.add(op);
    }
  } while (stale.size > 0);
  return states;
}
