import { constantInt } from '../../ir/constants.ts';
import type { Block, Op } from '../../ir/handles.ts';
import type { Store } from '../../ir/store/store.ts';
import { pattern } from '../../rewrite/pattern.ts';
import * as arith from '../arith/ops.ts';
import { replaceByTruth, usesIn } from '../shared/known-condition.ts';
import { sameItems } from '../shared/shapes.ts';
import * as ub from '../ub/ops.ts';
import { Assert, Br, CondBr } from './ops.ts';
import { isPassThrough, onlyEdgeInto, replaceWithBr, skipPassThroughs, targetOf } from './targets.ts';

/** assert true  =>  nothing */
export const assertOfTrue = pattern(Assert, ({ ir, op, arg }, rewriter) => {
  return Boolean(constantInt(ir, arg)) && rewriter.erase(op);
});

function canMerge(ir: Store, branch: Op): boolean {
  if (!Br.is(ir, branch)) return false;
  const dest = ir.successor(branch, 0);
  if (dest === ir.parentBlock(branch) || !ir.hasOnePredecessor(dest)) return false;
  // In a loop that has been cut off, a block's own values can be passed to it.
  return !ir.operands(branch).some((value) => ir.definingBlock(value) === dest);
}

/** Merging a chain of blocks from its end would move the same ops again and again. This many are cheap to move. */
const SHORT_BLOCK = 64;

function isShort(ir: Store, block: Block): boolean {
  let op = ir.firstOp(block);
  for (let i = 0; op && i < SHORT_BLOCK; i++) op = ir.nextOp(op);
  return !op;
}

/** The branches that lead up to `last`, each the only way into the block of the next, in the order in which they run. */
function chainTo(ir: Store, last: Op): Op[] {
  const chain = new Set([last]);
  for (const branch of chain) {
    const edge = onlyEdgeInto(ir, branch);
    if (edge && Br.is(ir, edge.op)) chain.add(edge.op);
  }
  return [...chain].reverse();
}

/** br ^b(xs), the only way into ^b  =>  the ops of ^b, on xs */
export const mergeOnlySuccessor = pattern(Br, ({ ir, op, dest }, rewriter) => {
  if (!canMerge(ir, op)) return false;
  for (const branch of isShort(ir, dest) ? [op] : chainTo(ir, op)) {
    if (!canMerge(ir, branch)) continue;
    const block = ir.parentBlock(branch)!;
    const target = targetOf(ir, branch, 0);
    rewriter.erase(branch);
    rewriter.inlineBlock(target.dest, target.destOperands, block);
  }
  return true;
});

/** br ^a, where ^a: br ^b  =>  br ^b */
export const brPastPassThrough = pattern(Br, ({ ir, op, dest }, rewriter) => {
  if (!isPassThrough(ir, dest)) return false;
  const target = skipPassThroughs(rewriter, targetOf(ir, op, 0));
  return target.dest !== dest && replaceWithBr(rewriter, op, target);
});

/** cond_br true, ^a, ^b  =>  br ^a, and likewise for false */
export const constantCondition = pattern(CondBr, ({ ir, op, condition }, rewriter) => {
  const value = constantInt(ir, condition);
  return value !== undefined && replaceWithBr(rewriter, op, targetOf(ir, op, value === 0n ? 1 : 0));
});

/** cond_br c, ^a, ^x, where ^a: br ^b  =>  cond_br c, ^b, ^x, and likewise for the other edge */
export const condBrPastPassThrough = pattern(CondBr, (branch, rewriter) => {
  const { ir, op, trueDest, falseDest } = branch;
  if (!isPassThrough(ir, trueDest) && !isPassThrough(ir, falseDest)) return false;
  const [onTrue, onFalse] = [0, 1].map((successor) => skipPassThroughs(rewriter, targetOf(ir, op, successor)));
  if (onTrue.dest === trueDest && onFalse.dest === falseDest) return false;
  rewriter.op(CondBr, {
    condition: branch.condition,
    trueDest: onTrue.dest,
    trueDestOperands: onTrue.destOperands,
    falseDest: onFalse.dest,
    falseDestOperands: onFalse.destOperands,
    branch_weights: branch.branch_weights?.length ? branch.branch_weights : undefined,
  });
  return rewriter.erase(op);
});

/** cond_br c, ^a(x), ^a(y)  =>  br ^a(select c, x, y), where x is y or nothing else leads to ^a */
export const identicalSuccessors = pattern(CondBr, (branch, rewriter) => {
  const { ir, op, trueDest: dest } = branch;
  if (dest !== branch.falseDest) return false;
  const { condition, trueDestOperands, falseDestOperands } = branch;
  const isOnlyWayIn = (): boolean => ir.incomingEdges(dest).length === 2;
  if (!sameItems(trueDestOperands, falseDestOperands) && !isOnlyWayIn()) return false;
  const destOperands = trueDestOperands.map((true_value, i) => {
    const false_value = falseDestOperands[i];
    return true_value === false_value
      ? true_value
      : rewriter.value(arith.Select, { condition, true_value, false_value });
  });
  return replaceWithBr(rewriter, op, { dest, destOperands });
});

/** cond_br c, ^a, ^b, reached only by one edge of a cond_br c  =>  br along the same edge */
export const repeatedCondition = pattern(CondBr, ({ ir, op, condition }, rewriter) => {
  const edge = onlyEdgeInto(ir, op);
  if (!edge || CondBr.match(ir, edge.op)?.condition !== condition) return false;
  return replaceWithBr(rewriter, op, targetOf(ir, op, edge.index));
});

/** c, in a block reached only by one edge of a cond_br c  =>  true or false */
export const propagateCondition = pattern(CondBr, ({ ir, condition, trueDest, falseDest }, rewriter) => {
  if (ir.hasOneUse(condition)) return false;
  const settle = (block: Block, truth: boolean): boolean =>
    ir.hasOnePredecessor(block) && replaceByTruth(rewriter, usesIn(ir, condition, [block], false), () => truth);
  const hasChanged = settle(trueDest, true);
  return settle(falseDest, false) || hasChanged;
});

/** cond_br c, ^a, ^b, where ^a: ub.unreachable  =>  br ^b, and likewise for the other edge */
export const dropUnreachableEdge = pattern(CondBr, ({ ir, op }, rewriter) => {
  for (let dropped = 0; dropped < 2; dropped++) {
    const first = ir.firstOp(ir.successor(op, dropped));
    if (ub.Unreachable.is(ir, first)) return replaceWithBr(rewriter, op, targetOf(ir, op, 1 - dropped));
  }
  return false;
});
