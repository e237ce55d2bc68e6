import { FloatAttr } from '../../../ir/attributes.ts';
import { constantValue } from '../../../ir/constants.ts';
import { floatFromInteger, floatToInteger, isFloatNaN } from '../../../ir/numbers/float.ts';
import { compareFloats, type FloatOrder } from '../../../ir/numbers/float-arithmetic.ts';
import { largestFloat } from '../../../ir/numbers/float-encoding.ts';
import type { FloatFormat } from '../../../ir/numbers/float-format.ts';
import { abs, bitLength, maxSigned, maxUnsigned, minSigned } from '../../../ir/numbers/integer.ts';
import { i1 } from '../../../ir/types.ts';
import { type Pattern, pattern } from '../../../rewrite/pattern.ts';
import type { CmpFPredicate, CmpIPredicate } from '../attributes.ts';
import { buildInteger } from '../constants.ts';
import { formatOf, widthOf } from '../constraints.ts';
import { satisfiedBy } from '../folds/comparisons.ts';
import { sourceThrough } from '../folds/shapes.ts';
import { CmpF, CmpI, DivF, MulF, NegF, SIToFP, TruncF, UIToFP } from '../ops.ts';
import { fusing } from './fusing.ts';

/** -x op -y  =>  x op y */
function cancelNegations(root: typeof MulF): Pattern {
  return pattern(root, (view, rewriter) => {
    const lhs = sourceThrough(view.ir, view.lhs, NegF);
    const rhs = lhs && sourceThrough(view.ir, view.rhs, NegF);
    if (!rhs) return false;
    return rewriter.replace(
      view.op,
      fusing(rewriter, view.lhs, view.rhs).value(root, { lhs, rhs, fastmath: view.fastmath }),
    );
  });
}

/** The bits of an integer's magnitude. */
const magnitudeBits = (width: number, isSigned: boolean): number => (isSigned ? width - 1 : width);

/** The bits in the whole part of the largest finite number. */
const rangeBits = (format: FloatFormat): number => bitLength(floatToInteger(format, largestFloat(format))!);

/**
 * trunc(tofp(x))  =>  tofp(x). Rounding twice can differ from rounding once, so the first conversion must be exact
 * for every x, or at least for every x that does not overflow the narrow format anyway.
 */
function truncOfConversion(conversion: typeof SIToFP): Pattern {
  return pattern(TruncF, (view, rewriter) => {
    const { ir, op } = view;
    const source = sourceThrough(ir, view.in, conversion);
    if (!source || view.roundingmode !== undefined) return false;
    const [wide, out] = [formatOf(ir.typeOf(view.in)), ir.resultType(op)];
    const bits = Math.min(magnitudeBits(widthOf(ir.typeOf(source)), conversion === SIToFP), rangeBits(formatOf(out)));
    if (bits > wide.precision || bits >= rangeBits(wide) || !wide.hasZero) return false;
    return rewriter.replace(op, fusing(rewriter, view.in).value(conversion, { in: source, out }));
  });
}

/** Whether rounding an integer of so many bits into `format` could carry it onto or across `bound`. */
function roundingMayMatter(format: FloatFormat, bound: bigint, bits: number): boolean {
  if (format.nonFinite !== 'ieee' && (bits >= rangeBits(format) || !format.hasZero)) return true;
  if (bits <= format.precision) return false;
  const whole = floatToInteger(format, bound);
  if (whole === undefined) return bits >= rangeBits(format);
  const exponent = bitLength(abs(whole)) - 1;
  return exponent >= format.precision && exponent <= bits;
}

interface IntegerTest {
  readonly predicate: CmpIPredicate;
  readonly bound: bigint;
}

/** What `tofp(x) predicate bound` says of the integer x, where rounding does not matter and `bound` is no NaN. */
function asIntegerTest(
  predicate: CmpFPredicate,
  { type: { format }, bits: bound }: FloatAttr,
  width: number,
  isSigned: boolean,
): IntegerTest | boolean {
  if (predicate === 'ord' || predicate === 'uno') return predicate === 'ord';
  const orderOf = (x: bigint): FloatOrder => compareFloats(format, floatFromInteger(format, x).bits, bound);
  if (orderOf(isSigned ? maxSigned(width) : maxUnsigned(width)) === 'less') return satisfiedBy(predicate, 'less');
  if (orderOf(isSigned ? minSigned(width) : 0n) === 'greater') return satisfiedBy(predicate, 'greater');

  const whole = floatToInteger(format, bound)!;
  const isWhole = orderOf(whole) === 'equal';
  const relation = predicate.slice(1);
  if (relation === 'eq' || relation === 'ne')
    return isWhole ? { predicate: relation, bound: whole } : relation === 'ne';
  // The bound was cut towards zero. The new test must take in `whole` just where the old one did.
  const includesWhole = satisfiedBy(predicate, orderOf(whole));
  return {
    predicate: `${isSigned ? 's' : 'u'}${relation[0]}${includesWhole ? 'e' : 't'}` as CmpIPredicate,
    bound: whole,
  };
}

/** tofp(x) < 2.5  =>  x <= 2, and so for each predicate and constant */
const comparisonOfConversion = pattern(CmpF, (view, rewriter) => {
  const { ir, op } = view;
  const signedSource = sourceThrough(ir, view.lhs, SIToFP);
  const source = signedSource ?? sourceThrough(ir, view.lhs, UIToFP);
  const bound = source && constantValue(ir, view.rhs);
  if (!source || !(bound instanceof FloatAttr) || isFloatNaN(bound.type.format, bound.bits)) return false;
  const { predicate } = view;
  if (predicate === 'true' || predicate === 'false') return false;
  const [type, isSigned] = [ir.typeOf(source), signedSource !== undefined];
  if (roundingMayMatter(bound.type.format, bound.bits, magnitudeBits(widthOf(type), isSigned))) return false;

  const test = asIntegerTest(predicate, bound, widthOf(type), isSigned);
  if (typeof test === 'boolean') return rewriter.replace(op, buildInteger(rewriter, i1, BigInt(test)));
  const rhs = buildInteger(rewriter, type, test.bound);
  return rewriter.replace(op, rewriter.value(CmpI, { predicate: test.predicate, lhs: source, rhs }));
});

export function floatPatterns(): Record<string, Pattern> {
  return {
    MulFOfNegF: cancelNegations(MulF),
    DivFOfNegF: cancelNegations(DivF),
    TruncFSIToFPToSIToFP: truncOfConversion(SIToFP),
    TruncFUIToFPToUIToFP: truncOfConversion(UIToFP),
    CmpFIntToFPConst: comparisonOfConversion,
  };
}
