import { buildIndex } from '../../dialects/arith/constants.ts';
import { findAncestor } from '../../ir/ancestry.ts';
import type { Value } from '../../ir/handles.ts';
import { IsolatedFromAbove } from '../../ir/traits.ts';
import { Rewriter } from '../../rewrite/rewriter.ts';
import { bodyOf, buildApply, constantTripCount, type Loop, lowerBound } from './bounds.ts';

function buildFirstIndex(loop: Loop, rewriter: Rewriter): Value {
  const { ir, op, lowerBoundMap: map } = loop;
  if (map.isIdentity && map.inputCount === 1) return loop.lowerBoundOperands[0];
  if (map.singleConstant === undefined) return buildApply(rewriter, lowerBound(loop));
  // Constants go to the start of the function.
  let holder = op;
  findAncestor(ir, op, (ancestor) => {
    if (ir.definition(ancestor).mayHave(IsolatedFromAbove)) return true;
    holder = ancestor;
    return false;
  });
  return buildIndex(rewriter.atStart(ir.firstBlock(ir.parentRegion(holder)!)!), map.singleConstant);
}

/** Replaces a loop that runs exactly once with its body, and answers whether it did. */
export function promoteSingleIteration(loop: Loop): boolean {
  if (constantTripCount(loop) !== 1n) return false;
  const { ir, op } = loop;
  const rewriter = new Rewriter(ir).at(op);
  const index = ir.argument(bodyOf(loop), 0);
  const first = ir.hasUses(index) ? buildFirstIndex(loop, rewriter) : index;
  return rewriter.replaceWithRegion(op, loop.region, [first, ...loop.inits]);
}
