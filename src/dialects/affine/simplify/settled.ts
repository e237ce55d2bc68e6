// An op is looked at several times after its last change, so finding that nothing is left to do must be cheap.
import type { AffineMapAttr } from '../../../ir/affine/map.ts';
import type { IntegerSetAttr } from '../../../ir/affine/set.ts';
import type { Op } from '../../../ir/handles.ts';
import { HandleSet } from '../../../ir/store/side-table.ts';
import type { Store } from '../../../ir/store/store.ts';
import { DeadEnds } from '../../../rewrite/dead-ends.ts';
import { currentRole } from '../roles.ts';
import { isComposable } from './composition.ts';
import { loopOfIndex } from './ranges.ts';

/** The search for a repeated input is quadratic. */
const MAX_INPUTS = 8;

/** The ways to simplify a map or a set. */
export const enum Purpose {
  Results,
  LowerBound,
  UpperBound,
  Condition,
}

type Structure = AffineMapAttr | IntegerSetAttr;

/**
 * The maps and sets that simplifying leaves as they are, with the operands of `op` from `start` on as their inputs.
 * Get them with `context.extension`.
 */
export class SettledMaps extends DeadEnds {
  /** Most maps as people write them never settle, and their situations are not worth writing down. */
  private readonly everSettled = new HandleSet<number>();

  isSettled(ir: Store, op: Op, structure: Structure, start: number, purpose: Purpose): boolean {
    return this.everSettled.has(structure.id) && this.has(this.situation(ir, op, structure, start, purpose));
  }

  settle(ir: Store, op: Op, structure: Structure, start: number, purpose: Purpose): void {
    this.everSettled.add(structure.id);
    this.mark(this.situation(ir, op, structure, start, purpose));
  }

  /**
   * Of distinct inputs that are neither constants nor composable, only the roles matter, and the bounds and steps of
   * the loops whose indices they are. For any others this gives zero.
   */
  private situation(ir: Store, op: Op, structure: Structure, start: number, purpose: Purpose): number {
    const end = start + structure.inputCount;
    if (end - start > MAX_INPUTS) return 0;
    for (let i = start; i < end; i++) {
      const input = ir.operand(op, i);
      const producer = ir.definingOp(input);
      if (producer && (isComposable(ir, input) || ir.definition(producer).isConstant)) return 0;
      for (let j = start; j < i; j++) if (ir.operand(op, j) === input) return 0;
    }
    this.situations.add(structure.id);
    this.situations.add(purpose);
    for (let i = start; i < end; i++) {
      const input = ir.operand(op, i);
      const loop = loopOfIndex(ir, input);
      this.situations.add(loop ? -ir.properties(loop).id : currentRole(ir, input));
    }
    return this.situations.intern();
  }
}
