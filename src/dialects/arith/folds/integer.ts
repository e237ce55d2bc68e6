import type { Attribute } from '../../../ir/element.ts';
import type { Value } from '../../../ir/handles.ts';
import { asUnsigned, fitsSigned, maxSigned, minSigned } from '../../../ir/numbers/integer.ts';
import type { OpDefinition } from '../../../ir/op-definition.ts';
import type { Store } from '../../../ir/store/store.ts';
import { type Fold, type FoldResult, fold, type Known } from '../../../rewrite/fold.ts';
import { poisonAttr } from '../../ub/poison.ts';
import { Overflow } from '../attributes.ts';
import { widthOf } from '../constraints.ts';
import { isOne, lastValue, uniformConstant, uniformValue, uniformValueOf, zipConstants } from '../elementwise.ts';
import type { IntegerOperation } from '../integer-operations.ts';
import * as compute from '../integer-operations.ts';
import * as arith from '../ops.ts';
import { type Binary, type Identities, integerFold } from './shapes.ts';

function zero({ ir, op }: Binary, result = 0): Attribute | undefined {
  return uniformConstant(ir.context, ir.resultType(op, result), 0n);
}

/** If `value` is `kind(a, b)` and `one` is among those, the other. */
function otherOperand(ir: Store, value: Value, kind: OpDefinition, one: Value): Value | undefined {
  const producer = ir.definingOp(value);
  if (!producer || !kind.is(ir, producer)) return undefined;
  if (ir.operand(producer, 1) === one) return ir.operand(producer, 0);
  return ir.operand(producer, 0) === one ? ir.operand(producer, 1) : undefined;
}

/** x op 1  =>  x */
const oneIsNeutral: Identities = ({ lhs }, rhs) => (isOne(rhs) ? lhs : undefined);

function minuendOf(ir: Store, difference: Value, subtrahend: Value): Value | undefined {
  const producer = ir.definingOp(difference);
  return arith.SubI.is(ir, producer) && ir.operand(producer!, 1) === subtrahend ? ir.operand(producer!, 0) : undefined;
}

/** x + 0  =>  x,  (a - b) + b  =>  a,  b + (a - b)  =>  a */
const sums: Identities = ({ ir, lhs, rhs }, constant) =>
  uniformValue(constant) === 0n ? lhs : (minuendOf(ir, lhs, rhs) ?? minuendOf(ir, rhs, lhs));

/** x - x  =>  0,  x - 0  =>  x,  (a + b) - b  =>  a,  (a + b) - a  =>  b */
const differences: Identities = (op, constant) => {
  const { ir, lhs, rhs } = op;
  if (lhs === rhs) return zero(op);
  return uniformValue(constant) === 0n ? lhs : otherOperand(ir, lhs, arith.AddI, rhs);
};

/** x * 0  =>  0,  x * 1  =>  x */
const products: Identities = (op, rhs) => (uniformValue(rhs) === 0n ? op.rhs : oneIsNeutral(op, rhs));

/** x / 1  =>  x, and (a * b) / b  =>  a where the product has `flag` and so does not wrap */
function quotients(flag: number): Identities {
  return ({ ir, lhs, rhs }, constant) => {
    if (isOne(constant)) return lhs;
    const factor = otherOperand(ir, lhs, arith.MulI, rhs);
    return factor && arith.MulI.defining(ir, lhs)!.overflowFlags & flag ? factor : undefined;
  };
}

/** x % 1  =>  0 */
const remainders: Identities = (op, rhs) => (isOne(rhs) ? zero(op) : undefined);

/** The least integer over -1 is undefined. */
function unlessOverflowing(divide: IntegerOperation): IntegerOperation {
  return (lhs, rhs, width) => (rhs === -1n && !fitsSigned(-lhs, width) ? undefined : divide(lhs, rhs, width));
}

/** As in mlir-opt, this leaves the least integer alone. */
const ceilDivide: IntegerOperation = (lhs, rhs, width) =>
  lhs !== 0n && [lhs, rhs].includes(minSigned(width)) ? undefined : compute.ceilDivideSigned(lhs, rhs, width);

/** If `value` is `x ^ -1`, that -1. */
function onesFlipping(ir: Store, value: Value, x: Value): Value | undefined {
  const flip = arith.XOrI.defining(ir, value);
  return flip?.lhs === x && uniformValueOf(ir, flip.rhs) === -1n ? flip.rhs : undefined;
}

/** x & 0  =>  0,  x & -1  =>  x,  x & ~x  =>  0,  a & (a & b)  =>  a & b */
const conjunctions: Identities = (op, constant) => {
  const { ir, lhs, rhs } = op;
  const mask = uniformValue(constant);
  if (mask === 0n) return rhs;
  if (mask === -1n) return lhs;
  if (onesFlipping(ir, rhs, lhs) || onesFlipping(ir, lhs, rhs)) return zero(op);
  if (otherOperand(ir, lhs, arith.AndI, rhs)) return lhs;
  return otherOperand(ir, rhs, arith.AndI, lhs) && rhs;
};

/** x | 0  =>  x,  x | -1  =>  -1,  x | ~x  =>  -1 */
const disjunctions: Identities = ({ ir, lhs, rhs }, constant) => {
  const mask = uniformValue(constant);
  if (mask === 0n) return lhs;
  if (mask === -1n) return constant;
  return onesFlipping(ir, rhs, lhs) ?? onesFlipping(ir, lhs, rhs);
};

/** x ^ 0  =>  x,  x ^ x  =>  0,  (x ^ a) ^ a  =>  x in any order */
const exclusions: Identities = (op, constant) => {
  const { ir, lhs, rhs } = op;
  if (uniformValue(constant) === 0n) return lhs;
  if (lhs === rhs) return zero(op);
  return otherOperand(ir, lhs, arith.XOrI, rhs) ?? otherOperand(ir, rhs, arith.XOrI, lhs);
};

type Bound = (width: number) => bigint;
const [leastUnsigned, greatestUnsigned]: Bound[] = [() => 0n, () => -1n];

/** extreme(x, x)  =>  x,  extreme(x, winner)  =>  winner,  extreme(x, loser)  =>  x */
function extremes(winner: Bound, loser: Bound): Identities {
  return ({ lhs, rhs }, constant) => {
    if (lhs === rhs) return rhs;
    const value = uniformValue(constant);
    if (value === undefined) return undefined;
    const width = widthOf(constant!.type!);
    if (value === winner(width)) return rhs;
    return value === loser(width) ? lhs : undefined;
  };
}

/**
 * x shifted by 0  =>  x. A shift by the width or more is poison. As in mlir-opt, that stops the fold where it is the
 * last element; in any other, all bits are shifted out.
 */
function shiftFold(root: OpDefinition<Binary>, shift: IntegerOperation): Fold {
  const saturating: IntegerOperation = (lhs, rhs, width) =>
    shift(lhs, rhs, width) ?? (lhs < 0n && root === arith.ShRSI ? -1n : 0n);
  return fold(root, ({ ir, op, lhs, rhs }, known) => {
    const amounts = known.constant(rhs);
    const last = amounts && lastValue(ir.context, amounts);
    if (last === undefined) return undefined;
    if (uniformValue(amounts) === 0n) return lhs;
    const [type, value] = [ir.resultType(op), known.constant(lhs)];
    if (value === poisonAttr || asUnsigned(last, widthOf(type)) >= widthOf(type)) return undefined;
    return zipConstants(ir.context, type, value, amounts, saturating, widthOf(type));
  });
}

/** Both results of an op with two, from constant operands. */
function bothResults(view: Binary, known: Known, operations: readonly IntegerOperation[]): FoldResult {
  const { ir, op } = view;
  const [lhs, rhs] = [known.constant(view.lhs), known.constant(view.rhs)];
  const [first, second] = operations.map((operation, i) =>
    zipConstants(ir.context, ir.resultType(op, i), lhs, rhs, operation, widthOf(ir.resultType(op))),
  );
  return first && second && [first, second];
}

const carry: IntegerOperation = (lhs, rhs, width) => (asUnsigned(lhs, width) + asUnsigned(rhs, width)) >> BigInt(width);
const signedHigh: IntegerOperation = (lhs, rhs, width) => (lhs * rhs) >> BigInt(width);
const unsignedHigh: IntegerOperation = (lhs, rhs, width) =>
  signedHigh(asUnsigned(lhs, width), asUnsigned(rhs, width), width);

function lhsAndZero(op: Binary): FoldResult {
  const second = zero(op, 1);
  return second && [op.lhs, second];
}

export function integerFolds(): Fold[] {
  return [
    integerFold(arith.AddI, compute.add, sums),
    integerFold(arith.SubI, compute.subtract, differences),
    integerFold(arith.MulI, compute.multiply, products),
    integerFold(arith.DivUI, compute.divideUnsigned, quotients(Overflow.nuw)),
    integerFold(arith.DivSI, unlessOverflowing(compute.divideSigned), quotients(Overflow.nsw)),
    integerFold(arith.CeilDivUI, compute.ceilDivideUnsigned, oneIsNeutral),
    integerFold(arith.CeilDivSI, ceilDivide, oneIsNeutral),
    integerFold(arith.FloorDivSI, unlessOverflowing(compute.floorDivideSigned), oneIsNeutral),
    integerFold(arith.RemUI, compute.remainderUnsigned, remainders),
    integerFold(arith.RemSI, compute.remainderSigned, remainders),
    integerFold(arith.AndI, compute.and, conjunctions),
    integerFold(arith.OrI, compute.or, disjunctions),
    integerFold(arith.XOrI, compute.xor, exclusions),
    shiftFold(arith.ShLI, compute.shiftLeft),
    shiftFold(arith.ShRUI, compute.shiftRightUnsigned),
    shiftFold(arith.ShRSI, compute.shiftRightSigned),
    integerFold(arith.MaxSI, compute.greaterSigned, extremes(maxSigned, minSigned)),
    integerFold(arith.MinSI, compute.lesserSigned, extremes(minSigned, maxSigned)),
    integerFold(arith.MaxUI, compute.greaterUnsigned, extremes(greatestUnsigned, leastUnsigned)),
    integerFold(arith.MinUI, compute.lesserUnsigned, extremes(leastUnsigned, greatestUnsigned)),
    // x + 0  =>  x, with no carry
    fold(arith.AddUIExtended, (op, known) =>
      uniformValue(known.constant(op.rhs)) === 0n ? lhsAndZero(op) : bothResults(op, known, [compute.add, carry]),
    ),
    // x * 0  =>  0, 0
    fold(arith.MulSIExtended, (op, known) => {
      const rhs = known.constant(op.rhs);
      return uniformValue(rhs) === 0n ? [rhs!, rhs!] : bothResults(op, known, [compute.multiply, signedHigh]);
    }),
    // x * 0  =>  0, 0, and x * 1  =>  x, 0
    fold(arith.MulUIExtended, (op, known) => {
      const rhs = known.constant(op.rhs);
      if (uniformValue(rhs) === 0n) return [rhs!, rhs!];
      return isOne(rhs) ? lhsAndZero(op) : bothResults(op, known, [compute.multiply, unsignedHigh]);
    }),
  ];
}
