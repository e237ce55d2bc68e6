import { constantInt } from '../../../ir/constants.ts';
import { asUnsigned, fitsSigned, maxUnsigned, minSigned } from '../../../ir/numbers/integer.ts';
import type { OpDefinition } from '../../../ir/op-definition.ts';
import { type Pattern, pattern } from '../../../rewrite/pattern.ts';
import { Overflow } from '../attributes.ts';
import { buildInteger } from '../constants.ts';
import { isIndexLike, widthOf } from '../constraints.ts';
import { canBeConstant, uniformValueOf } from '../elementwise.ts';
import type { Binary } from '../folds/shapes.ts';
import { add, multiply, subtract } from '../integer-operations.ts';
import { AddI, AddUIExtended, CmpI, ExtSI, MulI, MulSIExtended, MulUIExtended, SubI } from '../ops.ts';
import { fusing } from './fusing.ts';

/** An op on a variable x and a scalar constant k. */
interface Form {
  readonly op: typeof AddI;
  /** Which operand x is. */
  readonly variable: 0 | 1;
  /**
   * When constants merge into an exact k, whether the flag that both old ops had still holds with k wrapped.
   * It does where k fits, and also where the old ops gave poison for every x that could break it.
   */
  keepsNsw(k: bigint, width: number): boolean;
  keepsNuw(k: bigint, width: number): boolean;
}

const X_PLUS_K: Form = { op: AddI, variable: 0, keepsNsw: fitsSigned, keepsNuw: (k) => k >= 0n };
const X_MINUS_K: Form = { op: SubI, variable: 0, keepsNsw: fitsSigned, keepsNuw: () => true };
const K_MINUS_X: Form = {
  op: SubI,
  variable: 1,
  keepsNsw: fitsSigned,
  keepsNuw: (k, width) => k <= maxUnsigned(width),
};
// A k that does not fit leaves only x = 0, unless it is the least integer negated, which also leaves x = -1.
const X_TIMES_K: Form = {
  op: MulI,
  variable: 0,
  keepsNsw: (k, width) => k !== -minSigned(width),
  keepsNuw: () => true,
};

/** outer(inner(x, a), b)  =>  merged(x, combine(a, b)) */
function mergeConstants(inner: Form, outer: Form, merged: Form, combine: (a: bigint, b: bigint) => bigint): Pattern {
  return pattern(outer.op, (view, rewriter) => {
    const { ir, op } = view;
    const middle = ir.operand(op, outer.variable);
    const producer = ir.definingOp(middle);
    if (!producer || !inner.op.is(ir, producer)) return false;
    const a = constantInt(ir, ir.operand(producer, 1 - inner.variable));
    if (a === undefined) return false;
    const b = constantInt(ir, ir.operand(op, 1 - outer.variable));
    if (b === undefined) return false;

    const type = ir.resultType(op);
    const width = widthOf(type);
    let overflowFlags = view.overflowFlags & inner.op.view(ir, producer).overflowFlags;
    if (overflowFlags !== Overflow.none) {
      if (!merged.keepsNsw(combine(a, b), width)) overflowFlags &= ~Overflow.nsw;
      if (!merged.keepsNuw(combine(asUnsigned(a, width), asUnsigned(b, width)), width)) overflowFlags &= ~Overflow.nuw;
    }
    const x = ir.operand(producer, inner.variable);
    const k = buildInteger(fusing(rewriter, ir.operand(producer, 1 - inner.variable)), type, combine(a, b));
    const [lhs, rhs] = merged.variable === 0 ? [x, k] : [k, x];
    return rewriter.replace(op, rewriter.value(merged.op, { lhs, rhs, overflowFlags }));
  });
}

const subtractFrom = (a: bigint, b: bigint): bigint => b - a;

/** x + y * -1  =>  x - y, with the product as operand number `side` */
function addOfNegation(side: 0 | 1): Pattern {
  return pattern(AddI, ({ ir, op }, rewriter) => {
    const product = MulI.defining(ir, ir.operand(op, side));
    if (!product || uniformValueOf(ir, product.rhs) !== -1n) return false;
    const operands = { lhs: ir.operand(op, 1 - side), rhs: product.lhs };
    return rewriter.replace(op, fusing(rewriter, product.rhs).value(SubI, operands));
  });
}

/** (a - b) - a  =>  0 - b */
const subOfOwnMinuend = pattern(SubI, (view, rewriter) => {
  const { ir, op } = view;
  const inner = SubI.defining(ir, view.lhs);
  if (inner?.lhs !== view.rhs || !canBeConstant(ir.resultType(op))) return false;
  const lhs = buildInteger(fusing(rewriter, view.lhs), ir.resultType(op), 0n);
  const overflowFlags = view.overflowFlags & inner.overflowFlags;
  return rewriter.replace(op, rewriter.value(SubI, { lhs, rhs: inner.rhs, overflowFlags }));
});

/** wide(x, y)  =>  plain(x, y), where nothing uses the second result */
function dropSecondResult(wide: OpDefinition<Binary>, plain: typeof AddI): Pattern {
  return pattern(wide, ({ ir, op, lhs, rhs }, rewriter) => {
    if (ir.hasUses(ir.result(op, 1))) return false;
    const result = rewriter.value(plain, { lhs, rhs });
    return rewriter.replace(op, [result, result]);
  });
}

/** x * 1  =>  x, ext(x < 0). No op extends to an index. */
const signedWideProductWithOne = pattern(MulSIExtended, ({ ir, op, lhs, rhs }, rewriter) => {
  const type = ir.resultType(op);
  if (uniformValueOf(ir, rhs) !== 1n || isIndexLike(type) || !canBeConstant(type)) return false;
  const isNegative = rewriter.value(CmpI, { predicate: 'slt', lhs, rhs: buildInteger(rewriter, type, 0n) });
  return rewriter.replace(op, [lhs, rewriter.value(ExtSI, { in: isNegative, out: type })]);
});

export function integerPatterns(): Record<string, Pattern> {
  return {
    // (x + a) + b  =>  x + (a + b)
    AddIAddConstant: mergeConstants(X_PLUS_K, X_PLUS_K, X_PLUS_K, add),
    // (x - a) + b  =>  x + (b - a)
    AddISubConstantRHS: mergeConstants(X_MINUS_K, X_PLUS_K, X_PLUS_K, subtractFrom),
    // (a - x) + b  =>  (a + b) - x
    AddISubConstantLHS: mergeConstants(K_MINUS_X, X_PLUS_K, K_MINUS_X, add),
    AddIMulNegativeOneRhs: addOfNegation(1),
    AddIMulNegativeOneLhs: addOfNegation(0),
    // (x + a) - b  =>  x + (a - b)
    SubIRHSAddConstant: mergeConstants(X_PLUS_K, X_MINUS_K, X_PLUS_K, subtract),
    // b - (x + a)  =>  (b - a) - x
    SubILHSAddConstant: mergeConstants(X_PLUS_K, K_MINUS_X, K_MINUS_X, subtractFrom),
    // (x - a) - b  =>  x - (a + b)
    SubIRHSSubConstantRHS: mergeConstants(X_MINUS_K, X_MINUS_K, X_MINUS_K, add),
    // (a - x) - b  =>  (a - b) - x
    SubIRHSSubConstantLHS: mergeConstants(K_MINUS_X, X_MINUS_K, K_MINUS_X, subtract),
    // b - (x - a)  =>  (a + b) - x
    SubILHSSubConstantRHS: mergeConstants(X_MINUS_K, K_MINUS_X, K_MINUS_X, add),
    // b - (a - x)  =>  x + (b - a)
    SubILHSSubConstantLHS: mergeConstants(K_MINUS_X, K_MINUS_X, X_PLUS_K, subtractFrom),
    SubISubILHSRHSLHS: subOfOwnMinuend,
    // (x * a) * b  =>  x * (a * b)
    MulIMulIConstant: mergeConstants(X_TIMES_K, X_TIMES_K, X_TIMES_K, multiply),
    AddUIExtendedToAddI: dropSecondResult(AddUIExtended, AddI),
    MulSIExtendedToMulI: dropSecondResult(MulSIExtended, MulI),
    MulSIExtendedRHSOne: signedWideProductWithOne,
    MulUIExtendedToMulI: dropSecondResult(MulUIExtended, MulI),
  };
}
