// Two `scf.if` ops as one.
import { ancestorInRegion } from '../../../ir/ancestry.ts';
import type { Region, Value } from '../../../ir/handles.ts';
import type { ViewOf } from '../../../ir/op-definition.ts';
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

type IfView = ViewOf<typeof If>;

function canCombine({ ir, condition: first }: IfView, { condition: second }: IfView): boolean {
  return first === second || negatedBy(ir, second) === first || negatedBy(ir, first) === second;
}

function combine(rewriter: Rewriter, first: IfView, second: IfView): IfView {
  const { ir, condition } = first;
  const isSame = second.condition === condition;
  const heads = ir.regions(first.op);
  const tails = isSame ? ir.regions(second.op) : ir.regions(second.op).reverse();
  for (const [i, result] of first.results.entries()) {
    for (const use of ir.uses(result)) {
      const side = tails.findIndex((tail) => ancestorInRegion(ir, ir.user(use), tail));
      if (side >= 0) rewriter.setUse(use, ir.operand(terminatorOf(ir, heads[side]), i));
    }
  }
  const both = rewriter.at(second.op).create(If, {
    condition,
    results: [...ir.resultTypes(first.op), ...ir.resultTypes(second.op)],
    thenRegion: rewriter.takeBlocks(heads[0]),
    elseRegion: rewriter.takeBlocks(heads[1]),
  });
  appendRegion(rewriter, both.thenRegion, tails[0]);
  appendRegion(rewriter, both.elseRegion, tails[1]);
  const count = ir.resultCount(first.op);
  rewriter.replace(first.op, ir.results(both.op, 0, count));
  rewriter.replace(second.op, ir.results(both.op, count));
  return both;
}

/** Adding one `if` at a time visits the growing body again and again. A run this long is combined in pairs. */
const LONG_RUN = 128;

/** `start` and the ops on one side of it that each combine with their neighbour. */
function runFrom(start: IfView, side: 'previousOp' | 'nextOp', limit = Infinity): IfView[] {
  const { ir } = start;
  const run = [start];
  for (const last of run) {
    const next = If.match(ir, ir[side](last.op));
    if (next && run.length < limit && canCombine(last, next)) run.push(next);
  }
  return run;
}

/** if c A else B; if c C else D  =>  if c { A; C } else { B; D }, and likewise where one condition is not c */
export const combineAdjacent = pattern(If, (second, rewriter) => {
  const { ir } = second;
  const first = If.match(ir, ir.previousOp(second.op));
  if (!first || !canCombine(first, second)) return false;
  const isLong = runFrom(first, 'previousOp', LONG_RUN).length + runFrom(second, 'nextOp', LONG_RUN).length > LONG_RUN;
  let run = isLong ? runFrom(first, 'previousOp').reverse().concat(runFrom(second, 'nextOp')) : [first, second];
  while (run.length > 1) {
    const halved: IfView[] = [];
    for (let i = 0; i < run.length; i += 2) {
      const [left, right] = [run[i], run[i + 1]];
      // Two that are a double negation apart wait for that to fold.
      if (right && !canCombine(left, right)) return true;
      halved.push(right ? combine(rewriter, left, right) : left);
    }
    run = halved;
  }
  return true;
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
