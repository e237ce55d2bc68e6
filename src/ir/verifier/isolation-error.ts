import { isDefinedInside } from '../ancestry.ts';
import type { CompileError } from '../diagnostics.ts';
import type { Op } from '../handles.ts';
import { errorAt, opError } from '../op-errors.ts';
import type { Store } from '../store/store.ts';
import { IsolatedFromAbove } from '../traits.ts';

/** Blames the use of an outside value that mlir-opt meets first: in a region's own ops, then in its last region. */
export function isolationError(ir: Store, root: Op): CompileError | undefined {
  const pending = ir.regions(root).reverse();
  for (let region = pending.pop(); region; region = pending.pop()) {
    for (const op of ir.blocks(region).flatMap((block) => ir.ops(block))) {
      const stray = ir.operands(op).find((value) => !isDefinedInside(ir, value, root));
      if (stray && !ir.definingBlock(stray)) return errorAt(ir, op, "operation's operand is unlinked");
      if (stray) {
        const error = opError(ir, op, 'using value defined outside the region');
        return error.note('required by region isolation constraints', ir.location(root));
      }
      if (!ir.definition(op).has(IsolatedFromAbove)) pending.push(...ir.regions(op));
    }
  }
}
