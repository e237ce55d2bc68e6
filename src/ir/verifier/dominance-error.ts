import { isWithin } from '../ancestry.ts';
import type { CompileError } from '../diagnostics.ts';
import type { Block, Op } from '../handles.ts';
import { errorAt } from '../op-errors.ts';
import type { Store } from '../store/store.ts';

/** Where the definition's block lies, seen from the use's. */
function relation(ir: Store, use: Block, definition: Block): string {
  const [useRegion, definitionRegion] = [ir.blockRegion(use)!, ir.blockRegion(definition)!];
  if (use === definition) return 'in the same block';
  if (useRegion === definitionRegion) return 'in the same region';
  const holds = (outer: Block, inner: Block): boolean =>
    ir
      .blocks(ir.blockRegion(outer)!)
      .some((block) => ir.ops(block).some((op) => isWithin(ir, ir.blockOwner(inner), op)));
  if (holds(definition, use)) return 'in a parent region';
  return holds(use, definition) ? 'in a child region' : 'neither in a parent nor in a child region';
}

export function dominanceError(ir: Store, op: Op, index: number): CompileError {
  const error = errorAt(ir, op, `operand #${index} does not dominate this use`);
  const value = ir.operand(op, index);
  const block = ir.definingBlock(value);
  const region = block && ir.blockRegion(block);
  if (!block || !region) return error;
  const where = relation(ir, ir.parentBlock(op)!, block);
  const definingOp = ir.definingOp(value);
  if (definingOp) return error.note(`operand defined here (op ${where})`, ir.location(definingOp));
  const note = `operand defined as a block argument (block #${ir.blocks(region).indexOf(block)} ${where})`;
  return error.note(note, ir.location(ir.blockOwner(block)!));
}
