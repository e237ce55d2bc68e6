import { constantValue } from '../../../ir/constants.ts';
import type { Value } from '../../../ir/handles.ts';
import { type Pattern, pattern } from '../../../rewrite/pattern.ts';
import { Overflow } from '../attributes.ts';
import { widthOf } from '../constraints.ts';
import { uniformValueOf } from '../elementwise.ts';
import { type Binary, sourceThrough } from '../folds/shapes.ts';
import * as arith from '../ops.ts';
import { fusing } from './fusing.ts';

type Cast = typeof arith.ExtSI;

/** outer(inner(x))  =>  merged(x), where `applies` to the widths of x and of the result */
function mergeCasts(
  outer: Cast | typeof arith.TruncI,
  inner: Cast,
  merged: Cast,
  applies = (_from: number, _to: number): boolean => true,
): Pattern {
  return pattern(outer as Cast, ({ ir, op, in: middle }, rewriter) => {
    const source = sourceThrough(ir, middle, inner);
    const out = ir.resultType(op);
    if (!source || !applies(widthOf(ir.typeOf(source)), widthOf(out))) return false;
    return rewriter.replace(op, fusing(rewriter, middle).value(merged, { in: source, out }));
  });
}

const widens = (from: number, to: number): boolean => from < to;

/** cast(cast(x))  =>  x, where the type between them holds all of x's bits */
function indexRoundTrip(cast: Cast): Pattern {
  return pattern(cast, ({ ir, op, in: middle }, rewriter) => {
    const source = sourceThrough(ir, middle, cast);
    if (!source || ir.typeOf(source) !== ir.resultType(op)) return false;
    return widthOf(ir.typeOf(middle)) >= widthOf(ir.typeOf(source)) && rewriter.replace(op, source);
  });
}

/** The operands before `extension`, if both come from one and were of one type. */
export function narrowOperands({ ir, lhs, rhs }: Binary, extension: Cast): { lhs: Value; rhs: Value } | undefined {
  const left = sourceThrough(ir, lhs, extension);
  const right = left && sourceThrough(ir, rhs, extension);
  return right && ir.typeOf(left) === ir.typeOf(right) ? { lhs: left, rhs: right } : undefined;
}

/** ext(x) op ext(y)  =>  ext(x op y) */
function bitwiseOfExtensions(bitwise: typeof arith.AndI, extension: Cast): Pattern {
  return pattern(bitwise, (view, rewriter) => {
    const operands = narrowOperands(view, extension);
    if (!operands) return false;
    const narrow = fusing(rewriter, view.lhs, view.rhs).value(bitwise, operands);
    return rewriter.replace(view.op, rewriter.value(extension, { in: narrow, out: view.ir.resultType(view.op) }));
  });
}

/** trunc(x >>s n)  =>  trunc(x >>u n), where n bits are cut off. Those are now zeros, not signs, so nsw goes. */
const truncOfSignedShift = pattern(arith.TruncI, (view, rewriter) => {
  const { ir, op } = view;
  const shift = arith.ShRSI.defining(ir, view.in);
  const out = ir.resultType(op);
  if (!shift || uniformValueOf(ir, shift.rhs) !== BigInt(widthOf(ir.typeOf(view.in)) - widthOf(out))) return false;
  // A new constant, as in mlir-opt, which decides its place among the others.
  const rhs = fusing(rewriter, shift.rhs).value(arith.Constant, { value: constantValue(ir, shift.rhs)! });
  const shifted = rewriter.value(arith.ShRUI, { lhs: shift.lhs, rhs, isExact: shift.isExact });
  // With nuw as well, x is not negative, and the two shifts agree.
  const overflowFlags = view.overflowFlags & Overflow.nuw ? view.overflowFlags : Overflow.none;
  return rewriter.replace(op, rewriter.value(arith.TruncI, { in: shifted, out, overflowFlags }));
});

export function castPatterns(): Record<string, Pattern> {
  return {
    // A zero extension leaves the sign clear.
    ExtSIOfExtUI: mergeCasts(arith.ExtSI, arith.ExtUI, arith.ExtUI),
    TruncIExtSIToExtSI: mergeCasts(arith.TruncI, arith.ExtSI, arith.ExtSI, widens),
    TruncIExtUIToExtUI: mergeCasts(arith.TruncI, arith.ExtUI, arith.ExtUI, widens),
    TruncIShrSIToTrunciShrUI: truncOfSignedShift,
    IndexCastOfIndexCast: indexRoundTrip(arith.IndexCast),
    IndexCastOfExtSI: mergeCasts(arith.IndexCast, arith.ExtSI, arith.IndexCast),
    IndexCastUIOfIndexCastUI: indexRoundTrip(arith.IndexCastUI),
    IndexCastUIOfExtUI: mergeCasts(arith.IndexCastUI, arith.ExtUI, arith.IndexCastUI),
    BitcastOfBitcast: mergeCasts(arith.Bitcast, arith.Bitcast, arith.Bitcast),
    AndOfExtUI: bitwiseOfExtensions(arith.AndI, arith.ExtUI),
    AndOfExtSI: bitwiseOfExtensions(arith.AndI, arith.ExtSI),
    OrOfExtUI: bitwiseOfExtensions(arith.OrI, arith.ExtUI),
    OrOfExtSI: bitwiseOfExtensions(arith.OrI, arith.ExtSI),
    XOrIOfExtUI: bitwiseOfExtensions(arith.XOrI, arith.ExtUI),
    XOrIOfExtSI: bitwiseOfExtensions(arith.XOrI, arith.ExtSI),
  };
}
