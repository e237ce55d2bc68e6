import type { Op, Value } from '../../ir/handles.ts';
import { isPure } from '../../ir/interfaces/effects.ts';
import type { Store } from '../../ir/store/store.ts';
import { Terminator } from '../../ir/traits.ts';
import { indexType } from '../../ir/types.ts';
import { walk } from '../../ir/walk.ts';
import { ShapedDim } from '../shared/dim.ts';

/** The ops inside `root` that affine ops rely on for a symbol, and that give a valid one only where they are. */
export function findPinnedOps(ir: Store, root: Op): Set<Op> {
  const isIndex = (value: Value): boolean => ir.typeOf(value) === indexType;
  const needed = new Set<Value>();
  walk(ir, root, (op) => {
    const definition = ir.definition(op);
    if (definition.dialectName !== 'affine' || definition.has(Terminator)) return;
    for (const operand of ir.operands(op)) if (isIndex(operand)) needed.add(operand);
  });
  const pinned = new Set<Op>();
  for (const value of needed) {
    const op = ir.definingOp(value);
    if (!op) continue;
    const operands = ir.operands(op);
    const inheritsRole = ir.definition(op).has(ShapedDim) || (operands.every(isIndex) && isPure(ir, op));
    if (isIndex(value) && inheritsRole) for (const operand of operands) needed.add(operand);
    else pinned.add(op);
  }
  return pinned;
}
