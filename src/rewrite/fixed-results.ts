import type { Op } from '../ir/handles.ts';
import { Folder } from './folder.ts';
import type { Rewriter } from './rewriter.ts';

/** Gives the uses of the op's `fixedResults` to new constants in front of it. Answers whether there were any. */
export function replaceFixedResults(rewriter: Rewriter, op: Op): boolean {
  const { ir, context } = rewriter;
  const definition = ir.definition(op);
  const fixed = definition.hooks.fixedResults?.(definition.view(ir, op));
  if (!fixed) return false;
  let hasChanged = false;
  for (const [i, value] of fixed.entries()) {
    const result = ir.result(op, i);
    if (!value || !ir.hasUses(result)) continue;
    const folder = context.extension(Folder);
    const constant = folder.materialize(rewriter.at(op), definition.dialectName, value, ir.typeOf(result));
    if (!constant) continue;
    rewriter.replaceUses(result, ir.result(constant));
    hasChanged = true;
  }
  return hasChanged;
}
