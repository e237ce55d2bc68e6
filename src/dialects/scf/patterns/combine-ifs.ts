// Two `scf.if` ops as one.
import { ancestorInRegion } from '../../../ir/ancestry.ts';
import type { Region, Value } from '../../../ir/handles.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import type { Rewriter } from '../../../rewrite/rewriter.ts';
import * as arith from '../../arith/ops.ts';
import { If, Yield } from '../ops.ts';
import { blockOf, doesNothing, isDefinedIn, onlyOpOf, terminatorOf, yieldedBy } from '../regions.ts';
import { negatedBy } from './if.ts';
import { replaceYield } from './yields.ts';

/** Moves what `tail` does behind what `head` does, which then yields the values of both. Either may be empty. */
function appendRegion(rewriter: Rewriter, head: Region, tail: Region): void {
  const { ir } = rewriter;
  if (!ir.firstBlock(head) || !ir.firstBlock(tail)) {
    ir.moveBlocks(tail, head);
    return;
  }
  const yields = [terminatorOf(ir, head), terminatorOf(ir, tail)];
  rewriter.inlineBlock(blockOf(ir, tail), [], blockOf(ir, head));
  rewriter.at(yields[1]).op(Yield, { results: yields.flatMap((old) => ir.operands(old)) });
  for (const old of yields) rewriter.erase(old);
}

/** if c A else B; if c C else D  =>  if c { A; C } else { B; D }, and likewise where one condition is not c */
export const combineAdjacent = pattern(If, (second, rewriter) => {
  const { ir } = second;
  const first = If.match(ir, ir.previousOp(second.op));
  if (!first) return false;
  const { condition } = first;
  const isSame = second.condition === condition;
  if (!isSame && negatedBy(ir, second.condition) !== condition && negatedBy(ir, condition) !== second.condition) {
    return false;
  }
  const heads = ir.regions(first.op);
  const tails = isSame ? ir.regions(second.op) : ir.regions(second.op).reverse();
  for (const [i, result] of first.results.entries()) {
    for (const use of ir.uses(result)) {
      const side = tails.findIndex((tail) => ancestorInRegion(ir, ir.user(use), tail));
      if (side >= 0) rewriter.setUse(use, ir.operand(terminatorOf(ir, heads[side]), i));
    }
  }
  const both = rewriter.create(If, {
    condition,
    results: [...ir.resultTypes(first.op), ...ir.resultTypes(second.op)],
    thenRegion: rewriter.takeBlocks(heads[0]),
    elseRegion: rewriter.takeBlocks(heads[1]),
  });
  appendRegion(rewriter, both.thenRegion, tails[0]);
  appendRegion(rewriter, both.elseRegion, tails[1]);
  const count = ir.resultCount(first.op);
  rewriter.replace(first.op, ir.results(both.op, 0, count));
  return rewriter.replace(second.op, ir.results(both.op, count));
});

/** if a { if b A }  =>  if (a and b) A, where both else regions only yield, and agree on what the inner results are */
export const combineNested = pattern(If, (outer, rewriter) => {
  const { ir, op } = outer;
  const inner = If.match(ir, onlyOpOf(ir, outer.thenRegion));
  if (!inner || !doesNothing(ir, outer.elseRegion) || !doesNothing(ir, inner.elseRegion)) return false;
  const yielded = yieldedBy(ir, outer.thenRegion);
  const onFalse = yielded.length > 0 ? yieldedBy(ir, outer.elseRegion) : [];
  const isInner = yielded.map((value) => isDefinedIn(ir, value, outer.thenRegion));
  const yieldedFor = (region: Region, i: number): Value =>
    ir.operand(terminatorOf(ir, region), ir.valueIndex(yielded[i]));
  if (onFalse.some((value, i) => isInner[i] && yieldedFor(inner.elseRegion, i) !== value)) return false;
  const onTrue = yielded.map((value, i) => (isInner[i] ? yieldedFor(inner.thenRegion, i) : value));

  const condition = rewriter.value(arith.AndI, { lhs: outer.condition, rhs: inner.condition });
  const both = rewriter.create(If, { condition, results: ir.resultTypes(op) });
  rewriter.before(both.op);
  // The other results do not depend on the inner condition.
  const results = both.results.map((result, i) =>
    isInner[i]
      ? result
      : rewriter.value(arith.Select, { condition: outer.condition, true_value: onTrue[i], false_value: onFalse[i] }),
  );
  rewriter.inlineBlock(blockOf(ir, inner.thenRegion), [], rewriter.createBlock(both.thenRegion));
  replaceYield(rewriter, both.thenRegion, onTrue);
  if (onFalse.length > 0) {
    rewriter.createBlock(both.elseRegion);
    rewriter.op(Yield, { results: onFalse });
  }
  return rewriter.replace(op, results);
});
