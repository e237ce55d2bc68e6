import { boolAttr, FloatAttr } from '../../../ir/attributes.ts';
import type { Attribute } from '../../../ir/element.ts';
import { DenseElementsAttr } from '../../../ir/elements/dense.ts';
import type { Value } from '../../../ir/handles.ts';
import { isFloatNaN } from '../../../ir/numbers/float.ts';
import { compareFloats, type FloatOrder } from '../../../ir/numbers/float-arithmetic.ts';
import type { ViewOf } from '../../../ir/op-definition.ts';
import { type Fold, type FoldResult, fold, IN_PLACE, type Known } from '../../../rewrite/fold.ts';
import { poisonAttr } from '../../ub/poison.ts';
import { type CmpFPredicate, CmpIPredicate } from '../attributes.ts';
import { uniformConstant, uniformValue, zipConstants } from '../elementwise.ts';
import { compareIntegers, SWAPPED } from '../integer-operations.ts';
import * as arith from '../ops.ts';
import { sourceThrough } from './shapes.ts';

const verdict = (lhs: bigint, rhs: bigint, predicate: CmpIPredicate): bigint =>
  compareIntegers(predicate, lhs, rhs) ? 1n : 0n;

/** For a boolean b:  ext(b) != 0  =>  b,  b != false  =>  b,  b == true  =>  b */
function testedBoolean(view: ViewOf<typeof arith.CmpI>, predicate: CmpIPredicate, rhs: bigint): Value | undefined {
  const { ir, lhs } = view;
  let tested: Value | undefined;
  if (predicate === 'eq' && rhs === -1n) tested = lhs;
  else if (predicate === 'ne' && rhs === 0n) {
    tested = sourceThrough(ir, lhs, arith.ExtSI) ?? sourceThrough(ir, lhs, arith.ExtUI) ?? lhs;
  }
  return tested && ir.typeOf(tested) === ir.resultType(view.op) ? tested : undefined;
}

function foldCmpI(view: ViewOf<typeof arith.CmpI>, known: Known): FoldResult {
  const { ir, op, lhs, rhs } = view;
  if (lhs === rhs) return uniformConstant(ir.context, ir.resultType(op), verdict(0n, 0n, view.predicate));
  const left = known.constant(lhs);
  const right = known.constant(rhs);
  if (!left && !right) return undefined;
  const { predicate } = view;
  if (!right) {
    // c < x  =>  x > c
    ir.setProperty(op, 'predicate', CmpIPredicate.encode(ir.context, SWAPPED[predicate]));
    ir.setOperands(op, [rhs, lhs]);
    return IN_PLACE;
  }
  const value = uniformValue(right);
  const tested = value === undefined ? undefined : testedBoolean(view, predicate, value);
  if (tested || left === poisonAttr || right === poisonAttr) return tested;
  return zipConstants(ir.context, ir.resultType(op), left, right, verdict, predicate);
}

const RELATIONS: Readonly<Record<string, readonly FloatOrder[]>> = {
  eq: ['equal'],
  ne: ['less', 'greater'],
  lt: ['less'],
  le: ['less', 'equal'],
  gt: ['greater'],
  ge: ['greater', 'equal'],
};

export function satisfiedBy(predicate: CmpFPredicate, order: FloatOrder): boolean {
  if (predicate === 'true' || predicate === 'false') return predicate === 'true';
  if (order === 'unordered') return predicate[0] === 'u';
  return predicate === 'ord' || (predicate !== 'uno' && RELATIONS[predicate.slice(1)].includes(order));
}

const isScalarNaN = (constant: Attribute | undefined): boolean =>
  constant instanceof FloatAttr && isFloatNaN(constant.type.format, constant.bits);

/** As in mlir-opt, only scalars fold. A NaN on one side decides alone. */
function foldCmpF(op: ViewOf<typeof arith.CmpF>, known: Known): FoldResult {
  const [lhs, rhs] = [known.constant(op.lhs), known.constant(op.rhs)];
  if (isScalarNaN(lhs) || isScalarNaN(rhs)) return boolAttr(satisfiedBy(op.predicate, 'unordered'));
  if (!(lhs instanceof FloatAttr && rhs instanceof FloatAttr)) return undefined;
  return boolAttr(satisfiedBy(op.predicate, compareFloats(lhs.type.format, lhs.bits, rhs.bits)));
}

function foldSelect(view: ViewOf<typeof arith.Select>, known: Known): FoldResult {
  const { ir, condition, true_value: ifTrue, false_value: ifFalse } = view;
  if (ifTrue === ifFalse) return ifTrue;
  const mask = known.constant(condition);
  const choice = uniformValue(mask);
  if (choice !== undefined) return choice === 0n ? ifFalse : ifTrue;
  const first = known.constant(ifTrue);
  const second = known.constant(ifFalse);
  // Poison may be taken for any value, so also for the other one.
  if (first === poisonAttr) return ifFalse;
  if (second === poisonAttr) return ifTrue;
  // c ? true : false  =>  c
  if (first === boolAttr(true) && second === boolAttr(false)) return condition;
  // a == b ? a : b  =>  b,  a != b ? a : b  =>  a, and the same with b and a compared
  const test = arith.CmpI.defining(ir, condition);
  if (test && ((test.lhs === ifTrue && test.rhs === ifFalse) || (test.lhs === ifFalse && test.rhs === ifTrue))) {
    if (test.predicate === 'eq') return ifFalse;
    if (test.predicate === 'ne') return ifTrue;
  }
  if (
    !(mask instanceof DenseElementsAttr && first instanceof DenseElementsAttr && second instanceof DenseElementsAttr)
  ) {
    return undefined;
  }
  const [bits, firsts, seconds] = [mask.values(), first.values(), second.values()];
  const valuesPerBit = firsts.length / bits.length;
  const chosen = firsts.map((value, i) => (bits[Math.floor(i / valuesPerBit)] === 0n ? seconds[i] : value));
  return DenseElementsAttr.get(ir.context, first.type, chosen);
}

export function comparisonFolds(): Fold[] {
  return [fold(arith.CmpI, foldCmpI), fold(arith.CmpF, foldCmpF), fold(arith.Select, foldSelect)];
}
