import type { Attribute, Type } from '../../../ir/element.ts';
import { DenseElementsAttr } from '../../../ir/elements/dense.ts';
import type { Value } from '../../../ir/handles.ts';
import { convertFloat, floatFromInteger, floatToInteger } from '../../../ir/numbers/float.ts';
import { largestFloat } from '../../../ir/numbers/float-encoding.ts';
import type { FloatFormat } from '../../../ir/numbers/float-format.ts';
import { asUnsigned, fitsSigned, fitsUnsigned } from '../../../ir/numbers/integer.ts';
import type { OpDefinition, ViewOf } from '../../../ir/op-definition.ts';
import type { OpView } from '../../../ir/ops/spec.ts';
import { ShapedType } from '../../../ir/shaped-types.ts';
import { type Fold, type FoldResult, fold, IN_PLACE, type Known } from '../../../rewrite/fold.ts';
import { FastMath, Overflow, OverflowFlags } from '../attributes.ts';
import { formatOf, widthOf } from '../constraints.ts';
import { canBeConstant, mapConstant } from '../elementwise.ts';
import * as arith from '../ops.ts';
import { sourceThrough, unaryFold } from './shapes.ts';

type Cast = OpView & { readonly in: Value; readonly out: Value };

const withSign = (value: bigint): bigint => value;
const withoutSign = (value: bigint, from: Type): bigint => asUnsigned(value, widthOf(from));

/** Only exact conversions between floats fold, so the rounding mode plays no part. */
function convertExactly(value: bigint, from: Type, to: Type): bigint | undefined {
  const { bits, inexact } = convertFloat(formatOf(from), formatOf(to), value);
  return inexact ? undefined : bits;
}

function castInstead({ ir, op }: Cast, source: Value | undefined): FoldResult {
  if (!source) return undefined;
  ir.setOperand(op, 0, source);
  return IN_PLACE;
}

/** ext(ext(x))  =>  ext(x) */
function mergeWith(kind: OpDefinition): (op: Cast) => FoldResult {
  return (op) => castInstead(op, sourceThrough(op.ir, op.in, kind));
}

/** trunc(ext(x))  =>  x, or trunc(x) where x is wider than the result */
function skipExtension(op: Cast, source: Value): FoldResult {
  const [from, to] = op.ir.typesOf([source, op.out]);
  if (from === to) return source;
  return widthOf(from) > widthOf(to) ? castInstead(op, source) : undefined;
}

function integerTruncations(view: ViewOf<typeof arith.TruncI>): FoldResult {
  const { ir, op } = view;
  const extended = sourceThrough(ir, view.in, arith.ExtUI) ?? sourceThrough(ir, view.in, arith.ExtSI);
  if (extended) return skipExtension(view, extended);
  // trunc(trunc(x))  =>  trunc(x). A flag now speaks of all the lost bits, so the inner op must vouch for its share.
  // Either of its flags does for nuw, since under the outer nuw the sign between the two is clear.
  const inner = arith.TruncI.defining(ir, view.in);
  if (!inner) return undefined;
  const vouched = inner.overflowFlags === Overflow.none ? Overflow.none : inner.overflowFlags | Overflow.nuw;
  ir.setProperty(op, 'overflowFlags', OverflowFlags.encode(ir.context, view.overflowFlags & vouched));
  return castInstead(view, inner.in);
}

/** Whether every number of `narrow`, and -0, is also one of `wide`. */
function holdsAllOf(wide: FloatFormat, narrow: FloatFormat): boolean {
  const leastExponent = ({ hasZero, bias }: FloatFormat): number => (hasZero ? 1 : 0) - bias;
  return (
    wide.precision >= narrow.precision &&
    leastExponent(wide) <= leastExponent(narrow) &&
    wide.nonFinite !== 'nan-negative-zero' &&
    !convertFloat(narrow, wide, largestFloat(narrow)).inexact
  );
}

function floatTruncations(op: Cast): FoldResult {
  const { ir } = op;
  const source = sourceThrough(ir, op.in, arith.ExtF);
  if (!source || !holdsAllOf(formatOf(ir.typeOf(op.in)), formatOf(ir.typeOf(source)))) return undefined;
  return skipExtension(op, source);
}

/** ext(trunc(x))  =>  x, where both allow contraction */
function floatExtensions({ ir, in: narrow, out, fastmath = 0 }: ViewOf<typeof arith.ExtF>): FoldResult {
  const inner = arith.TruncF.defining(ir, narrow);
  if (!inner || ir.typeOf(inner.in) !== ir.typeOf(out)) return undefined;
  return fastmath & (inner.fastmath ?? 0) & FastMath.contract ? inner.in : undefined;
}

function toInteger(fits: (value: bigint, width: number) => boolean): typeof convertExactly {
  return (bits, from, to) => {
    const value = floatToInteger(formatOf(from), bits);
    return value !== undefined && fits(value, widthOf(to)) ? value : undefined;
  };
}

function reinterpret({ context }: Cast, constant: Attribute | undefined, type: Type): Attribute | undefined {
  if (constant instanceof DenseElementsAttr) {
    return canBeConstant(type) ? constant.reshape(context, type as ShapedType) : undefined;
  }
  return type instanceof ShapedType
    ? undefined
    : mapConstant(context, type, constant, (bits) => withoutSign(bits, type));
}

function foldBitcast(op: Cast, known: Known): FoldResult {
  const [from, to] = op.ir.typesOf([op.in, op.out]);
  return reinterpret(op, known.constant(op.in), to) ?? (from === to ? op.in : undefined);
}

export function castFolds(): Fold[] {
  return [
    unaryFold(arith.ExtUI, withoutSign, mergeWith(arith.ExtUI)),
    unaryFold(arith.ExtSI, withSign, mergeWith(arith.ExtSI)),
    unaryFold(arith.TruncI, withSign, integerTruncations),
    unaryFold(arith.IndexCast, withSign),
    unaryFold(arith.IndexCastUI, withoutSign),
    unaryFold(arith.ExtF, convertExactly, floatExtensions),
    unaryFold(arith.TruncF, convertExactly, floatTruncations),
    unaryFold(arith.SIToFP, (value, _, to) => floatFromInteger(formatOf(to), value).bits),
    unaryFold(arith.UIToFP, (value, from, to) => floatFromInteger(formatOf(to), withoutSign(value, from)).bits),
    unaryFold(arith.FPToSI, toInteger(fitsSigned)),
    unaryFold(arith.FPToUI, toInteger(fitsUnsigned)),
    fold(arith.Bitcast, foldBitcast),
  ];
}
