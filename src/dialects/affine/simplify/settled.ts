// An op is looked at several times after its last change, so finding that nothing is left to do must be cheap.
import { Feature } from '../../../ir/affine/expr.ts';
import type { AffineMapAttr } from '../../../ir/affine/map.ts';
import { constantValue } from '../../../ir/constants.ts';
import type { Op } from '../../../ir/handles.ts';
import { SideTable } from '../../../ir/store/side-table.ts';
import type { Store } from '../../../ir/store/store.ts';
import { currentRole, Role } from '../roles.ts';
import { isComposable } from './composition.ts';

/** The search for a repeated input is quadratic. */
const MAX_INPUTS = 8;

/** The ids of the maps that simplifying leaves as they are when their inputs are plain. */
export class SettledMaps {
  readonly ids = new SideTable<number>();
}

/** Whether the last operands of `op`, as the inputs of `map`, give no rule anything to work with. */
export function hasPlainInputs(ir: Store, op: Op, { dimCount, inputCount, results }: AffineMapAttr): boolean {
  if (inputCount > MAX_INPUTS) return false;
  const start = ir.operandCount(op) - inputCount;
  for (let i = 0; i < inputCount; i++) {
    const input = ir.operand(op, start + i);
    if (isComposable(ir, input) || constantValue(ir, input)) return false;
    for (let j = 0; j < i; j++) if (ir.operand(op, start + j) === input) return false;
    const role = currentRole(ir, input);
    if (role === (i < dimCount ? Role.Symbol : Role.Dimension)) return false;
    // The range of a loop's index may settle a division.
    if (role === Role.Dimension && results.some((result) => result.has(Feature.Division))) return false;
  }
  return true;
}
