import { ancestorInRegion } from '../../../ir/ancestry.ts';
import type { Value } from '../../../ir/handles.ts';
import type { ViewOf } from '../../../ir/op-definition.ts';
import { i1 } from '../../../ir/types.ts';
import { walk } from '../../../ir/walk.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { buildInteger } from '../../arith/constants.ts';
import { NEGATED } from '../../arith/integer-operations.ts';
import * as arith from '../../arith/ops.ts';
import { replaceByTruth } from '../../shared/known-condition.ts';
import { sameItems } from '../../shared/shapes.ts';
import { Condition, If, While } from '../ops.ts';
import { argumentsOf, blockOf, doesNothing, isDefinedIn, terminatorOf } from '../regions.ts';

function conditionOf({ ir, before }: ViewOf<typeof While>): ViewOf<typeof Condition> {
  return Condition.view(ir, terminatorOf(ir, before));
}

/** The arguments of the second region that get `value`. */
function receiversOf(loop: ViewOf<typeof While>, value: Value): Value[] {
  const { args } = conditionOf(loop);
  return argumentsOf(loop.ir, loop.after).filter((_, i) => args[i] === value);
}

/** The condition itself, passed to the second region  =>  true */
export const conditionIsTrue = pattern(While, (loop, rewriter) => {
  const { ir } = loop;
  const { condition } = conditionOf(loop);
  if (ir.hasOneUse(condition)) return false;
  const uses = receiversOf(loop, condition).flatMap((receiver) => ir.uses(receiver));
  return replaceByTruth(rewriter, uses, () => true);
});

/** The comparison that is the condition, repeated in the second region  =>  true, and its inverse  =>  false */
export const repeatedComparison = pattern(While, (loop, rewriter) => {
  const { ir } = loop;
  const test = arith.CmpI.defining(ir, conditionOf(loop).condition);
  if (!test) return false;
  let hasChanged = false;
  for (let side = 0; side < 2; side++) {
    const other = ir.operand(test.op, 1 - side);
    if (ir.hasOneUse(other)) continue;
    for (const receiver of receiversOf(loop, ir.operand(test.op, side))) {
      for (const user of ir.users(receiver)) {
        const again = ir.isErased(user) ? undefined : arith.CmpI.match(ir, user);
        if (!again || ir.operand(user, 1 - side) !== other) continue;
        const isSame = again.predicate === test.predicate;
        if (!isSame && again.predicate !== NEGATED[test.predicate]) continue;
        hasChanged = rewriter.replace(user, buildInteger(rewriter, i1, BigInt(isSame)));
      }
    }
  }
  return hasChanged;
});

/** A condition that passes on its block's arguments in another order  =>  one that keeps their order */
export const alignArguments = pattern(While, (loop, rewriter) => {
  const { ir, op, before, after, inits } = loop;
  const old = conditionOf(loop);
  const { args } = old;
  const carried = argumentsOf(ir, before);
  const isCarried = (value: Value): boolean => carried[ir.valueIndex(value)] === value;
  if (args.length !== carried.length || !args.every(isCarried) || sameItems(args, carried)) return false;
  if (new Set(args).size < args.length) return false;
  const places = args.map((value) => ir.valueIndex(value));
  const inOldOrder = (values: Value[]): Value[] => places.map((place) => values[place]);
  rewriter.aside(() => rewriter.at(old.op).op(Condition, { condition: old.condition, args: carried }));
  rewriter.erase(old.op);
  const types = ir.typesOf(carried);
  const aligned = rewriter.create(While, { inits, results: types });
  const [first, second] = ir.regions(aligned.op).map((region) => rewriter.createBlock(region, types));
  rewriter.inlineBlock(blockOf(ir, before), ir.arguments(first), first);
  rewriter.inlineBlock(blockOf(ir, after), inOldOrder(ir.arguments(second)), second);
  return rewriter.replace(op, inOldOrder(aligned.results));
});

/** while { A; if c B; condition c } do C  =>  while { A; condition c } do { B; C } */
export const moveIfDown = pattern(While, (loop, rewriter) => {
  const { ir, op, before, after, inits } = loop;
  const exit = conditionOf(loop);
  const guard = If.match(ir, ir.previousOp(exit.op));
  if (!guard || guard.condition !== exit.condition || !doesNothing(ir, guard.elseRegion)) return false;
  const { thenRegion, elseRegion } = guard;
  const thenYield = terminatorOf(ir, thenRegion);

  // What the moved ops need from the first region is passed on as well.
  const needed = new Set<Value>();
  walk(ir, { region: thenRegion }, (inner) => {
    for (const operand of ir.operands(inner)) if (isDefinedIn(ir, operand, before)) needed.add(operand);
  });
  const { args } = exit;
  const receivers = argumentsOf(ir, after);
  const extended = rewriter.create(While, {
    inits,
    results: ir.typesOf([...args, ...needed]),
    before: rewriter.takeBlocks(before),
    after: rewriter.takeBlocks(after),
  });
  const body = blockOf(ir, extended.after);
  for (const value of needed) {
    const passed = ir.addArgument(body, ir.typeOf(value), ir.location(op));
    rewriter.replaceUses(value, passed, (use) => ancestorInRegion(ir, ir.user(use), thenRegion) !== undefined);
  }
  // A result of the if is what the else gives on leaving the loop, and what the moved ops give otherwise.
  const onExit = args.map((value, i) => {
    if (ir.definingOp(value) !== guard.op) return value;
    rewriter.replaceUses(receivers[i], ir.operand(thenYield, ir.valueIndex(value)));
    return ir.operand(terminatorOf(ir, elseRegion), ir.valueIndex(value));
  });
  ir.setOperands(exit.op, [exit.condition, ...onExit, ...needed]);
  rewriter.modified(exit.op);
  rewriter.erase(thenYield);
  rewriter.inlineBlock(blockOf(ir, thenRegion), [], body, ir.firstOp(body));
  rewriter.erase(guard.op);
  return rewriter.replace(op, extended.results.slice(0, args.length));
});
