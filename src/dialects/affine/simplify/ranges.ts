// Simplifications that follow from the values which the indices of loops can take.
import { floorDiv, mod } from '../../../ir/affine/arithmetic.ts';
import { type AffineBinary, type AffineExpr, affineConstant, Feature } from '../../../ir/affine/expr.ts';
import { Flattener } from '../../../ir/affine/flatten.ts';
import { rebuild } from '../../../ir/affine/substitute.ts';
import { foldExpr } from '../../../ir/affine/traversal.ts';
import type { Op, Value } from '../../../ir/handles.ts';
import * as integer from '../../../ir/numbers/integer.ts';
import type { ViewOf } from '../../../ir/op-definition.ts';
import type { Store } from '../../../ir/store/store.ts';
import { For } from '../ops.ts';
import { type Application, withExprs } from './application.ts';

/** The least and the greatest value, each where it is known. */
export interface Range {
  readonly least: bigint | undefined;
  readonly greatest: bigint | undefined;
}

export const UNBOUNDED: Range = { least: undefined, greatest: undefined };

/** The `affine.for` whose induction variable `value` is. */
export function loopOfIndex(ir: Store, value: Value): Op | undefined {
  if (ir.definingOp(value) || ir.valueIndex(value) !== 0) return undefined;
  const owner = ir.blockOwner(ir.definingBlock(value)!);
  return For.is(ir, owner) ? owner : undefined;
}

function rangeOfIndex(ir: Store, value: Value): Range {
  const loop = For.match(ir, loopOfIndex(ir, value));
  if (!loop) return UNBOUNDED;
  const least = loop.lowerBoundMap.singleConstant;
  const end = loop.upperBoundMap.singleConstant;
  if (end === undefined) return least === undefined ? UNBOUNDED : { least, greatest: undefined };
  const { step } = loop;
  return { least, greatest: end - 1n - (least === undefined || step < 1n ? 0n : (end - least - 1n) % step) };
}

/** A bound that does not fit an index is none, since the value may have wrapped around. */
function checkedRange(least: bigint | undefined, greatest: bigint | undefined): Range {
  const fits = integer.fitsSigned(least ?? 0n, 64) && integer.fitsSigned(greatest ?? 0n, 64);
  return fits ? { least, greatest } : UNBOUNDED;
}

/** The range of `x floordiv divisor` or the like, as `kind` says, from that of `x`. `divisor` is positive. */
export function divideRange(kind: AffineBinary['kind'], { least, greatest }: Range, divisor: bigint): Range {
  const round = kind === 'ceildiv' ? integer.ceilDiv : integer.floorDiv;
  const low = least === undefined ? undefined : round(least, divisor);
  const high = greatest === undefined ? undefined : round(greatest, divisor);
  if (kind !== 'mod') return { least: low, greatest: high };
  // A remainder only follows its dividend between two multiples of the divisor.
  if (low === undefined || low !== high) return { least: 0n, greatest: divisor - 1n };
  return { least: least! - low * divisor, greatest: greatest! - low * divisor };
}

export function positiveDivisor(expr: AffineExpr): bigint | undefined {
  if (expr.kind !== 'floordiv' && expr.kind !== 'ceildiv' && expr.kind !== 'mod') return undefined;
  return expr.rhs.kind === 'constant' && expr.rhs.value > 0n ? expr.rhs.value : undefined;
}

/** What is known of expressions over the inputs of one application. */
class Ranges {
  /** Absent where no input has a bound. */
  private readonly ofInputs: Range[] | undefined = undefined;

  constructor(
    private readonly ir: Store,
    private readonly application: Application,
  ) {
    const { dims, symbols } = application;
    for (let i = 0; i < dims.length + symbols.length; i++) {
      const range = rangeOfIndex(ir, i < dims.length ? dims[i] : symbols[i - dims.length]);
      if (range === UNBOUNDED) continue;
      this.ofInputs ??= new Array(dims.length + symbols.length).fill(UNBOUNDED);
      this.ofInputs[i] = range;
    }
  }

  /** Knows linear expressions, and chains of divisions of those. */
  of(expr: AffineExpr): Range {
    if (positiveDivisor(expr) === undefined) return this.ofLinear(expr);
    const divisions: AffineBinary[] = [];
    let dividend = expr;
    for (; positiveDivisor(dividend); dividend = (dividend as AffineBinary).lhs)
      divisions.push(dividend as AffineBinary);
    let range = this.ofLinear(dividend);
    for (let each = divisions.pop(); each; each = divisions.pop())
      range = divideRange(each.kind, range, positiveDivisor(each)!);
    return range;
  }

  private ofLinear(expr: AffineExpr): Range {
    const { dims, symbols } = this.application;
    if (expr.kind === 'constant') return { least: expr.value, greatest: expr.value };
    if (!this.ofInputs) return UNBOUNDED;
    if (expr.kind === 'dim') return this.ofInputs[expr.position];
    if (expr.kind === 'symbol') return this.ofInputs[dims.length + expr.position];
    if (expr.has(Feature.Division | Feature.SemiAffine)) return UNBOUNDED;
    const flattener = new Flattener(expr.context, dims.length, symbols.length);
    const form = flattener.flatten(expr);
    if (!form) return UNBOUNDED;
    let least: bigint | undefined = form.constant;
    let greatest: bigint | undefined = form.constant;
    for (const { column, coefficient } of form.terms) {
      const input = this.ofInputs[column];
      const low = coefficient > 0n ? input.least : input.greatest;
      const high = coefficient > 0n ? input.greatest : input.least;
      least = least === undefined || low === undefined ? undefined : least + low * coefficient;
      greatest = greatest === undefined || high === undefined ? undefined : greatest + high * coefficient;
    }
    return checkedRange(least, greatest);
  }

  /** A number that divides every value of `expr`. */
  divisorOf(expr: AffineExpr): bigint {
    const loop = this.loopOf(expr);
    if (!loop) return expr.knownDivisor;
    return loop.lowerBoundMap.results.reduce((all, { knownDivisor }) => integer.gcd(all, knownDivisor), loop.step);
  }

  /** Whether `expr` is a constant or the index of a loop, with 0 <= expr < limit. */
  isBelow(expr: AffineExpr, limit: bigint): boolean {
    if (expr.kind === 'constant') return expr.value >= 0n && expr.value < limit;
    const loop = this.loopOf(expr);
    if (!loop) return false;
    return (
      (loop.lowerBoundMap.singleConstant ?? -1n) >= 0n && (loop.upperBoundMap.singleConstant ?? limit + 1n) <= limit
    );
  }

  private loopOf(expr: AffineExpr): ViewOf<typeof For> | undefined {
    const { ir, application } = this;
    return expr.kind === 'dim' ? For.match(ir, loopOfIndex(ir, application.dims[expr.position])) : undefined;
  }
}

function simplifyDivision(expr: AffineExpr, ranges: Ranges): AffineExpr {
  const divisor = positiveDivisor(expr);
  if (divisor === undefined) return expr;
  const { table, kind, lhs } = expr as AffineBinary;
  const range = ranges.of(lhs);
  const { least, greatest } = range;
  if (least !== undefined && greatest !== undefined) {
    // x mod c  =>  x, where 0 <= x < c
    if (kind === 'mod' && least >= 0n && least < divisor && greatest < divisor) return lhs;
    // x floordiv c  =>  q, where all values of x give q
    const quotient = divideRange(kind, range, divisor);
    if (kind !== 'mod' && quotient.least === quotient.greatest) return table.constant(quotient.least!);
  }
  if (kind === 'ceildiv') return expr;
  if (lhs.kind === 'add') {
    // Where k divides m and 0 <= r < k:  (m + r) floordiv (k * c)  =>  m floordiv (k * c),  (m + r) mod (k / c)  =>  r mod (k / c)
    for (let side = 0; side < 2; side++) {
      const multiple = side === 0 ? lhs.lhs : lhs.rhs;
      const rest = side === 0 ? lhs.rhs : lhs.lhs;
      const unit = ranges.divisorOf(multiple);
      if (unit < 1n || !ranges.isBelow(rest, unit)) continue;
      if (kind === 'floordiv') return divisor % unit === 0n ? floorDiv(multiple, divisor) : expr;
      return unit % divisor === 0n ? mod(rest, divisor) : expr;
    }
  }
  const isZero = kind === 'mod' ? ranges.divisorOf(lhs) % divisor === 0n : ranges.isBelow(lhs, divisor);
  return isZero ? table.constant(0) : expr;
}

const asItIs = (leaf: AffineExpr): AffineExpr => leaf;

/** Removes the divisions whose outcome the ranges and steps of the inputs settle. */
export function simplifyDivisions(ir: Store, application: Application): Application {
  const { exprs } = application;
  if (!exprs.some((expr) => expr.has(Feature.Division))) return application;
  const ranges = new Ranges(ir, application);
  const simplify = (node: AffineBinary, lhs: AffineExpr, rhs: AffineExpr): AffineExpr =>
    simplifyDivision(rebuild(node, lhs, rhs), ranges);
  return withExprs(
    application,
    exprs.map((expr) => foldExpr(expr, asItIs, simplify)),
  );
}

/** min(x, y)  =>  x, where x <= y for all inputs. An expression with one possible value becomes that constant. */
export function pruneExtreme(ir: Store, application: Application, extreme: 'min' | 'max'): Application {
  const { exprs, dims, symbols } = application;
  if (dims.length + symbols.length === 0) return application;
  const known = new Ranges(ir, application);
  const ranges = exprs.map((expr) => known.of(expr));
  const isPoint = ({ least, greatest }: Range): boolean => least !== undefined && least === greatest;
  const bestCase = (range: Range): bigint | undefined => (extreme === 'min' ? range.least : range.greatest);
  const worstCase = (range: Range): bigint | undefined => (extreme === 'min' ? range.greatest : range.least);
  const beats = (a: bigint, b: bigint): boolean => (extreme === 'min' ? a < b : a > b);
  // The expression whose worst case is the best. Of equals, one that may do better than that, or else the first.
  let winner: Range | undefined;
  for (const range of ranges) {
    const worst = worstCase(range);
    if (worst === undefined) continue;
    const record = winner && worstCase(winner)!;
    if (record === undefined || beats(worst, record) || (worst === record && isPoint(winner!) && !isPoint(range))) {
      winner = range;
    }
  }
  const winnerIndex = winner ? ranges.indexOf(winner) : -1;
  const kept: AffineExpr[] = [];
  for (let i = 0; i < exprs.length; i++) {
    const best = bestCase(ranges[i]);
    if (winner && i !== winnerIndex && best !== undefined && !beats(best, worstCase(winner)!)) continue;
    kept.push(isPoint(ranges[i]) ? affineConstant(ir.context, ranges[i].least!) : exprs[i]);
  }
  return withExprs(application, kept);
}
