// The folds and patterns of `delinearize_index` and `linearize_index`.
import { mul } from '../../ir/affine/arithmetic.ts';
import { type AffineExpr, affineConstant, affineSymbol } from '../../ir/affine/expr.ts';
import { AffineMapAttr } from '../../ir/affine/map.ts';
import { constantInt } from '../../ir/constants.ts';
import { I64ArrayProperty } from '../../ir/constraints/attributes.ts';
import { Dominance } from '../../ir/dominance.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { floorDiv, floorMod } from '../../ir/numbers/integer.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { operandGroup } from '../../ir/ops/operand-range.ts';
import { DYNAMIC } from '../../ir/shaped-types.ts';
import { indexType } from '../../ir/types.ts';
import type { DialectRules } from '../../rewrite/dialect-rules.ts';
import { type Fold, type FoldResult, fold, IN_PLACE, type Known } from '../../rewrite/fold.ts';
import { pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { buildIndex } from '../arith/constants.ts';
import { constantIndex, type MixedIndex, mergeIndices, splitIndices } from '../shared/index-list.ts';
import { sameItems } from '../shared/shapes.ts';
import { indexAttr } from './folds.ts';
import { Apply, DelinearizeIndex, LinearizeIndex } from './ops.ts';
import { currentRole, Role } from './roles.ts';

type Split = ViewOf<typeof DelinearizeIndex>;
type Join = ViewOf<typeof LinearizeIndex>;

/** A size for each digit. Only the first may be missing. */
type Sizes = readonly (MixedIndex | undefined)[];

function sizesOf({ static_basis, dynamic_basis, multi_index }: Split | Join): Sizes {
  const basis = mergeIndices(static_basis, dynamic_basis);
  return basis.length < multi_index.length ? [undefined, ...basis] : basis;
}

function basisOf(sizes: Sizes): { static_basis: bigint[]; dynamic_basis: Value[] } {
  const { statics, dynamics } = splitIndices<Value>(sizes.filter((size) => size !== undefined));
  return { static_basis: statics, dynamic_basis: dynamics };
}

function buildSplit(rewriter: Rewriter, linear_index: Value, sizes: Sizes): Value[] {
  if (sizes.length === 0) return [];
  const multi_index = sizes.map(() => indexType);
  return rewriter.create(DelinearizeIndex, { linear_index, multi_index, ...basisOf(sizes) }).multi_index;
}

function buildJoin(rewriter: Rewriter, multi_index: readonly Value[], sizes: Sizes, disjoint: boolean): Value {
  return rewriter.value(LinearizeIndex, { multi_index, disjoint, ...basisOf(sizes) });
}

/** Writes known sizes into the basis, if they are at least `least`. */
function foldBasis({ ir, op, static_basis, dynamic_basis }: Split | Join, known: Known, least: bigint): boolean {
  const folded = basisOf(
    mergeIndices(static_basis, dynamic_basis).map((size) => {
      const constant = typeof size === 'bigint' ? size : known.int(size);
      return constant !== undefined && constant >= least ? constant : size;
    }),
  );
  if (folded.dynamic_basis.length === dynamic_basis.length) return false;
  operandGroup(ir, op, 'dynamic_basis').assign(folded.dynamic_basis);
  ir.setProperty(op, 'static_basis', I64ArrayProperty.encode(ir.context, folded.static_basis));
  return true;
}

function foldSplit(split: Split, known: Known): FoldResult {
  if (foldBasis(split, known, 1n)) return IN_PLACE;
  const sizes = sizesOf(split);
  if (sizes.length === 1) return split.linear_index;
  let rest = known.int(split.linear_index);
  if (rest === undefined || sizes.length === 0 || split.dynamic_basis.length > 0) return undefined;
  const digits: bigint[] = [];
  for (const size of (sizes.slice(1) as bigint[]).reverse()) {
    digits.push(floorMod(rest, size));
    rest = floorDiv(rest, size);
  }
  return [rest, ...digits.reverse()].map((digit) => indexAttr(split.context, digit));
}

function foldJoin(join: Join, known: Known): FoldResult {
  if (foldBasis(join, known, DYNAMIC + 1n)) return IN_PLACE;
  const { context, multi_index } = join;
  if (multi_index.length === 1) return multi_index[0];
  const digits = multi_index.map((digit) => known.int(digit));
  if (digits.includes(undefined) || join.dynamic_basis.length > 0) return undefined;
  const sizes = sizesOf(join) as (bigint | undefined)[];
  const total = (digits as bigint[]).reduce((sum, digit, i) => BigInt.asIntN(64, sum * (sizes[i] ?? 0n) + digit), 0n);
  return indexAttr(context, total);
}

/** delinearize x into (m, 1, n)  =>  (a, 0, b), with (a, b) = delinearize x into (m, n) */
function dropUnitSizes(split: Split, rewriter: Rewriter): boolean {
  const sizes = sizesOf(split);
  const isUnit = sizes.map((size) => size !== undefined && constantIndex(split.ir, size) === 1n);
  if (!isUnit.includes(true)) return false;
  const zero = buildIndex(rewriter, 0n);
  const others = sizes.filter((_, i) => !isUnit[i]);
  const digits = buildSplit(rewriter, split.linear_index, others).reverse();
  return rewriter.replace(
    split.op,
    isUnit.map((unit) => (unit ? zero : digits.pop()!)),
  );
}

/** The digits of `split` without its last `splitCount`, made from those of `join` without its last `joinCount`. */
function leadingDigits(split: Split, splitCount: number, join: Join, joinCount: number, rewriter: Rewriter): Value[] {
  const index = rewriter.aside(() => {
    rewriter.location = join.ir.location(join.op);
    return buildJoin(rewriter, join.multi_index.slice(0, -joinCount), sizesOf(join).slice(0, -joinCount), true);
  });
  return buildSplit(rewriter, index, sizesOf(split).slice(0, -splitCount));
}

/** delinearize (linearize disjoint [a, b] by (k, n)) into (l, m, n)  =>  (delinearize a into (l, m), b) */
function cancelCommonTail(split: Split, rewriter: Rewriter): boolean {
  const join = LinearizeIndex.defining(split.ir, split.linear_index);
  if (!join?.disjoint) return false;
  const [joined, wanted] = [sizesOf(join), sizesOf(split)];
  let count = 0;
  while (joined.at(-1 - count) !== undefined && joined.at(-1 - count) === wanted.at(-1 - count)) count++;
  if (count === 0) return false;
  if (sameItems(joined, wanted) && count === joined.length) return rewriter.replace(split.op, join.multi_index);
  const tail = join.multi_index.slice(-count);
  return rewriter.replace(split.op, leadingDigits(split, count, join, count, rewriter).concat(tail));
}

/** delinearize (linearize disjoint [a, b] by (k, m * n)) into (l, m, n)  =>  (a, delinearize b into (m, n)) */
function splitLastDigit(split: Split, rewriter: Rewriter): boolean {
  const join = LinearizeIndex.defining(split.ir, split.linear_index);
  const target = join?.disjoint ? sizesOf(join).at(-1) : undefined;
  if (!join || typeof target !== 'bigint') return false;
  const sizes = sizesOf(split);
  let count = 0;
  let product = 1n;
  while (product < target) {
    const size = sizes.at(-++count);
    if (typeof size !== 'bigint') return false;
    product *= size;
  }
  if (product !== target || count < 2) return false;
  const leading = leadingDigits(split, count, join, 1, rewriter);
  return rewriter.replace(
    split.op,
    leading.concat(buildSplit(rewriter, join.multi_index.at(-1)!, sizes.slice(-count))),
  );
}

/** Neighbouring digits of a split that a join takes in order, with the same sizes. */
interface Run {
  readonly split: Split;
  readonly splitStart: number;
  readonly joinStart: number;
  readonly length: number;
}

/** Whether the join's size for the first digit of the run may stand for the split's, which is another. */
function mayTakeSize({ ir, op }: Split, size: MixedIndex | undefined, isSure: boolean): boolean {
  if (size === undefined) return true;
  return typeof size === 'bigint' ? size > (isSure ? 0n : 1n) : new Dominance(ir).valueDominates(size, op);
}

function findRuns(join: Join): Run[] {
  const { ir, multi_index, disjoint } = join;
  const sizes = sizesOf(join);
  const runs = new Map<Op, Run>();
  for (let joinStart = 0; joinStart < multi_index.length; joinStart++) {
    const split = DelinearizeIndex.defining(ir, multi_index[joinStart]);
    if (!split || runs.has(split.op)) continue;
    const splitStart = ir.valueIndex(multi_index[joinStart]);
    const [digits, own] = [split.multi_index, sizesOf(split)];
    // Nothing depends on the first size of either op, and `disjoint` vouches for a size that the split leaves open.
    const isFree = splitStart === 0 && (joinStart === 0 || (disjoint && own[0] === undefined));
    if (own[splitStart] !== sizes[joinStart] && !(isFree && mayTakeSize(split, sizes[joinStart], disjoint))) continue;
    let length = 1;
    const continues = (i: number, j: number): boolean =>
      i < digits.length && digits[i] === multi_index[j] && own[i] === sizes[j];
    while (continues(splitStart + length, joinStart + length)) length++;
    const merged = sizes.slice(joinStart, joinStart + length);
    // A product of two dimensions is not affine.
    const dimensions = merged.filter((size) => typeof size === 'number' && currentRole(ir, size) === Role.Dimension);
    if (length === 1 || dimensions.length > 1) continue;
    runs.set(split.op, { split, splitStart, joinStart, length });
    joinStart += length - 1;
  }
  return [...runs.values()];
}

function buildProduct(rewriter: Rewriter, sizes: Sizes): MixedIndex | undefined {
  if (sizes.includes(undefined)) return undefined;
  const { context, ir } = rewriter;
  const mapOperands: Value[] = [];
  let product: AffineExpr = affineConstant(context, 1n);
  for (const size of sizes as MixedIndex[]) {
    product = mul(product, constantIndex(ir, size) ?? affineSymbol(context, mapOperands.push(size as Value) - 1));
  }
  if (product.kind === 'constant') return product.value;
  return rewriter.value(Apply, { map: AffineMapAttr.get(context, 0, mapOperands.length, [product]), mapOperands });
}

/**
 * With (a, b, c) = delinearize x into (l, m, n):  linearize [y, b, c] by (k, m, n)  =>  linearize [y, d] by (k, m * n),
 * where (a, d) = delinearize x into (l, m * n) and (b, c) = delinearize d into (m, n)
 */
function cancelRuns(join: Join, rewriter: Rewriter): boolean {
  const { ir } = join;
  const runs = findRuns(join);
  if (runs.length === 0) return false;
  const digits = join.multi_index;
  const sizes = sizesOf(join).slice();
  const replacements = new Map<Op, Value[]>();
  let removed = 0;
  for (const { split, splitStart, joinStart, length } of runs) {
    const merged = sizes.slice(joinStart - removed, joinStart - removed + length);
    const size = buildProduct(rewriter.at(join.op).before(split.op), merged);
    let digit = split.linear_index;
    if (length < ir.resultCount(split.op)) {
      const coarse = buildSplit(rewriter.at(split.op), digit, sizesOf(split).toSpliced(splitStart, length, size));
      digit = coarse[splitStart];
      const fine = buildSplit(rewriter, digit, merged);
      replacements.set(split.op, coarse.slice(0, splitStart).concat(fine, coarse.slice(splitStart + 1)));
    }
    digits.splice(joinStart - removed, length, digit);
    sizes.splice(joinStart - removed, length, size);
    removed += length - 1;
  }
  rewriter.replace(join.op, buildJoin(rewriter.at(join.op), digits, sizes, join.disjoint));
  for (const [op, values] of replacements) rewriter.replace(op, values);
  return true;
}

/** linearize [0, a, b] by (l, m, n)  =>  linearize [a, b] by (m, n) */
function dropLeadingZero(join: Join, rewriter: Rewriter): boolean {
  const [first, ...rest] = join.multi_index;
  if (rest.length === 0 || constantInt(join.ir, first) !== 0n) return false;
  return rewriter.replace(join.op, buildJoin(rewriter, rest, sizesOf(join).slice(1), join.disjoint));
}

/** linearize [a, z, b] by (m, 1, n)  =>  linearize [a, b] by (m, n), where z is zero, as `disjoint` promises */
function dropUnitDigits(join: Join, rewriter: Rewriter): boolean {
  const { ir, op, multi_index, disjoint } = join;
  const sizes = sizesOf(join);
  const isKept = sizes.map(
    (size, i) =>
      size === undefined || constantIndex(ir, size) !== 1n || !(disjoint || constantInt(ir, multi_index[i]) === 0n),
  );
  if (!isKept.includes(false)) return false;
  if (!isKept.includes(true)) return rewriter.replace(op, buildIndex(rewriter, 0n));
  const kept = <T>(list: readonly T[]): T[] => list.filter((_, i) => isKept[i]);
  return rewriter.replace(op, buildJoin(rewriter, kept(multi_index), kept(sizes), disjoint));
}

export function basisFolds(): Fold[] {
  return [fold(DelinearizeIndex, foldSplit), fold(LinearizeIndex, foldJoin)];
}

export function basisPatterns(): DialectRules['patterns'] {
  return {
    CancelDelinearizeOfLinearizeDisjointExactTail: pattern(DelinearizeIndex, cancelCommonTail),
    DropUnitExtentBasis: pattern(DelinearizeIndex, dropUnitSizes),
    SplitDelinearizeSpanningLastLinearizeArg: pattern(DelinearizeIndex, splitLastDigit),
    CancelLinearizeOfDelinearizePortion: pattern(LinearizeIndex, cancelRuns),
    DropLinearizeLeadingZero: pattern(LinearizeIndex, dropLeadingZero),
    DropLinearizeUnitComponentsIfDisjointOrZero: pattern(LinearizeIndex, dropUnitDigits),
  };
}
