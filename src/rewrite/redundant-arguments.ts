import type { Block, Region, Value } from '../ir/handles.ts';
import { successorOperands } from '../ir/interfaces/branches.ts';
import { walkBlocks } from '../ir/walk.ts';
import type { Rewriter } from './rewriter.ts';

function dropFrom(rewriter: Rewriter, block: Block): boolean {
  const { ir } = rewriter;
  if (ir.argumentCount(block) === 0 || !ir.hasPredecessors(block)) return false;
  const edges = ir.incomingEdges(block);
  const passed = edges.map(({ op, index }) => successorOperands(ir, op, index));
  const dropped = new Set<Value>();
  const parameters = ir.arguments(block);
  for (const [i, argument] of parameters.entries()) {
    const common = passed[0]?.at(i);
    if (!common || common === argument || ir.typeOf(common) !== ir.typeOf(argument)) continue;
    if (!passed.every((operands) => operands?.at(i) === common)) continue;
    rewriter.replaceUses(argument, common);
    dropped.add(argument);
  }
  if (dropped.size === 0) return false;
  for (const { op, index } of edges) {
    const { forwarded, producedCount } = successorOperands(ir, op, index)!;
    forwarded.assign(forwarded.values().filter((_, i) => !dropped.has(parameters[producedCount + i])));
  }
  ir.eraseArguments(block, (argument) => dropped.has(argument));
  return true;
}

/** Replaces each block argument in `region`, at any depth, to which every edge passes one value by that value. */
export function dropRedundantArguments(rewriter: Rewriter, region: Region): boolean {
  let hasDropped = false;
  const drop = (block: Block): void => {
    hasDropped = dropFrom(rewriter, block) || hasDropped;
  };
  walkBlocks(rewriter.ir, { region }, drop, { order: 'pre' });
  return hasDropped;
}
