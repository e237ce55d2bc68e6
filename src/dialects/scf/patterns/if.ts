// Simplifications of one `scf.if`.
import { ancestorInRegion } from '../../../ir/ancestry.ts';
import { constantInt, constantValue } from '../../../ir/constants.ts';
import type { Value } from '../../../ir/handles.ts';
import type { Store } from '../../../ir/store/store.ts';
import { i1 } from '../../../ir/types.ts';
import { fold, IN_PLACE } from '../../../rewrite/fold.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { buildInteger } from '../../arith/constants.ts';
import * as arith from '../../arith/ops.ts';
import { replaceByTruth, usesIn } from '../../shared/known-condition.ts';
import { If } from '../ops.ts';
import { blockOf, doesNothing, isDefinedIn, yieldedBy } from '../regions.ts';
import { replaceYield } from './yields.ts';

/** c, where `condition` is c xor true. */
export function negatedBy(ir: Store, condition: Value): Value | undefined {
  const xor = arith.XOrI.defining(ir, condition);
  return xor && constantInt(ir, xor.rhs) ? xor.lhs : undefined;
}

/** if (not c) A else B  =>  if c B else A */
export const foldNegatedCondition = fold(If, ({ ir, op, condition, thenRegion, elseRegion }) => {
  const elseBlock = ir.firstBlock(elseRegion);
  const plain = elseBlock && negatedBy(ir, condition);
  if (!plain) return undefined;
  ir.setOperand(op, 0, plain);
  ir.insertBlock(blockOf(ir, thenRegion), elseRegion);
  ir.insertBlock(elseBlock, thenRegion);
  return IN_PLACE;
});

/** c, inside if c  =>  true, and inside its else  =>  false */
export const propagateCondition = pattern(If, ({ ir, condition, thenRegion, elseRegion }, rewriter) => {
  if (ir.hasOneUse(condition) || constantValue(ir, condition)) return false;
  const uses = usesIn(ir, condition, [...ir.blocks(thenRegion), ...ir.blocks(elseRegion)], true);
  return replaceByTruth(rewriter, uses, (use) => ancestorInRegion(ir, ir.user(use), thenRegion) !== undefined);
});

/** A result of if c that is x or y, both defined outside  =>  select c, x, y */
export const resultsToSelects = pattern(If, ({ ir, op, condition, thenRegion, elseRegion }, rewriter) => {
  if (ir.resultCount(op) === 0) return false;
  const onTrue = yieldedBy(ir, thenRegion);
  const onFalse = yieldedBy(ir, elseRegion);
  const stays = onTrue.map((x, i) => isDefinedIn(ir, x, thenRegion) || isDefinedIn(ir, onFalse[i], elseRegion));
  if (!stays.includes(false)) return false;
  const staying = (values: Value[]): Value[] => values.filter((_, i) => stays[i]);
  const rest = rewriter.create(If, {
    condition,
    results: ir.typesOf(staying(onTrue)),
    thenRegion: rewriter.takeBlocks(thenRegion),
    elseRegion: rewriter.takeBlocks(elseRegion),
  });
  rewriter.before(rest.op);
  let next = 0;
  const results = onTrue.map((true_value, i) => {
    if (stays[i]) return ir.result(rest.op, next++);
    const false_value = onFalse[i];
    return true_value === false_value
      ? true_value
      : rewriter.value(arith.Select, { condition, true_value, false_value });
  });
  replaceYield(rewriter, rest.thenRegion, staying(onTrue));
  replaceYield(rewriter, rest.elseRegion, staying(onFalse));
  return rewriter.replace(op, results);
});

/** if c A else {}  =>  if c A */
export const dropEmptyElse = pattern(If, ({ ir, op, elseRegion }, rewriter) => {
  if (ir.resultCount(op) > 0 || !ir.firstBlock(elseRegion) || !doesNothing(ir, elseRegion)) return false;
  rewriter.eraseBlocks(ir.blocks(elseRegion));
  return rewriter.modified(op);
});

/** if true A else B  =>  A, and if false A else B  =>  B */
export const constantCondition = pattern(If, ({ ir, op, condition, thenRegion, elseRegion }, rewriter) => {
  const value = constantInt(ir, condition);
  if (value === undefined) return false;
  const taken = value === 0n ? elseRegion : thenRegion;
  return ir.firstBlock(taken) ? rewriter.replaceWithRegion(op, taken) : rewriter.erase(op);
});

/** A result of if c that is true or else false  =>  c, and one that is false or else true  =>  not c */
export const resultsToCondition = pattern(If, ({ ir, op, condition, thenRegion, elseRegion }, rewriter) => {
  let hasChanged = false;
  let yielded: Value[][] | undefined;
  for (let i = 0; i < ir.resultCount(op); i++) {
    const result = ir.result(op, i);
    if (ir.typeOf(result) !== i1 || !ir.hasUses(result)) continue;
    yielded ??= [yieldedBy(ir, thenRegion), yieldedBy(ir, elseRegion)];
    const [onTrue, onFalse] = yielded.map((values) => constantInt(ir, values[i]));
    if (onTrue === undefined || onFalse === undefined || onTrue === onFalse) continue;
    const negation = (): Value => rewriter.value(arith.XOrI, { lhs: condition, rhs: buildInteger(rewriter, i1, 1n) });
    rewriter.replaceUses(result, onTrue === 0n ? negation() : condition);
    hasChanged = true;
  }
  return hasChanged;
});
