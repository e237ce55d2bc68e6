import type { Context } from '../context.ts';
import { gcd } from '../numbers/integer.ts';
import { SideTable } from '../store/side-table.ts';
import { add } from './arithmetic.ts';
import { type AffineExpr, isConstantExpr } from './expr.ts';
import { Flattener, type Term } from './flatten.ts';
import type { AffineMapAttr } from './map.ts';
import { IntegerSetAttr } from './set.ts';
import { cancelSymbolicDivisors } from './symbolic-division.ts';
import { isPureAffine } from './traversal.ts';

/** From the id of a pure affine expression to that of its simplified form, which no count of inputs affects. */
class Simplified {
  readonly ids = new SideTable<number>();
}

/** Collects like terms and puts them in MLIR's order: dimensions, symbols, quotients and the constant. */
export function simplifyExpr(expr: AffineExpr, dimCount: number, symbolCount: number): AffineExpr {
  if (expr.size === 1) return expr;
  if (!isPureAffine(expr)) return collectTerms(expr, dimCount, symbolCount);
  const { context, id } = expr;
  const { ids } = context.extension(Simplified);
  if (ids.get(id) === 0) ids.set(id, collectTerms(expr, dimCount, symbolCount).id);
  return context.elements[ids.get(id)] as AffineExpr;
}

function collectTerms(original: AffineExpr, dimCount: number, symbolCount: number): AffineExpr {
  const isZero = (expr: AffineExpr): boolean => isConstantExpr(simplifyExpr(expr, dimCount, symbolCount), 0n);
  const expr = isPureAffine(original) ? original : cancelSymbolicDivisors(original, isZero);
  const flattener = new Flattener(expr.context, dimCount, symbolCount);
  const form = flattener.flatten(expr);
  if (!form) return expr;
  const simplified = flattener.toExpr(form);
  if (simplified === expr || isPureAffine(expr)) return simplified;
  return flattener.toExpr({ terms: semiAffineOrder(form.terms, dimCount, symbolCount), constant: form.constant });
}

/**
 * Groups terms by the position of their first variable, as in `d0 + d0 * s0 + s0 + d1 * s1 + s1`. Those that are more
 * than one operator over variables and constants come last.
 */
function semiAffineOrder(terms: readonly Term[], dimCount: number, symbolCount: number): Term[] {
  const rank = ({ column, expr }: Term): [group: number, place: number] => {
    const afterProducts = symbolCount + column;
    if (expr.kind === 'dim') return [expr.position, Number.MIN_SAFE_INTEGER];
    if (expr.kind === 'symbol' && column < dimCount + symbolCount) return [expr.position, afterProducts];
    if (!('lhs' in expr) || expr.rhs.size > 1 || !('position' in expr.lhs)) return [Number.MAX_SAFE_INTEGER, column];
    if (expr.lhs.kind === 'symbol') return [expr.lhs.position, afterProducts];
    return [expr.lhs.position, expr.rhs.kind === 'symbol' ? expr.rhs.position : -column];
  };
  const ranked = terms.map((term) => ({ term, key: rank(term) }));
  return ranked.sort((a, b) => a.key[0] - b.key[0] || a.key[1] - b.key[1]).map(({ term }) => term);
}

export function simplifyMap(context: Context, map: AffineMapAttr): AffineMapAttr {
  const results = map.results.map((result) => simplifyExpr(result, map.dimCount, map.symbolCount));
  return map.withResults(context, results);
}

/**
 * Simplifies each constraint, and drops those that always hold or repeat. Gives `IntegerSetAttr.empty` if one
 * constraint can never hold, or two bound the same expression with nothing between; other empty sets go unnoticed.
 */
export function simplifySet(context: Context, set: IntegerSetAttr): IntegerSetAttr {
  const { dimCount, symbolCount } = set;
  const flattener = new Flattener(context, dimCount, symbolCount);
  const kept = new Map<AffineExpr, boolean>();
  /** For each `x` among the constraints `x + c >= 0`, the least `c`. */
  const tightest = new Map<AffineExpr, bigint>();
  for (const [i, constraint] of set.constraints.entries()) {
    const isEquality = set.isEquality[i];
    const form = flattener.flatten(constraint);
    if (!form) return set;
    const { constant, terms } = form;
    const step = terms.reduce((common, { coefficient }) => gcd(common, coefficient), 0n);
    const varying = flattener.toExpr({ terms, constant: 0n });
    const negatedTerms = terms.map((term) => ({ ...term, coefficient: -term.coefficient }));
    const opposite = flattener.toExpr({ terms: negatedTerms, constant: 0n });
    const bounds: [AffineExpr, bigint, AffineExpr][] = [[varying, constant, opposite]];
    if (isEquality) bounds.push([opposite, -constant, varying]);
    for (const [bounded, slack, other] of bounds) {
      if (slack < (tightest.get(bounded) ?? slack + 1n)) tightest.set(bounded, slack);
      const missesStep = isEquality && step !== 0n && constant % step !== 0n;
      if (missesStep || slack + (tightest.get(other) ?? -slack) < 0n) {
        return IntegerSetAttr.empty(context, dimCount, symbolCount);
      }
    }
    const simplified = add(varying, constant);
    if (step !== 0n) kept.set(simplified, isEquality || kept.get(simplified) === true);
  }
  return IntegerSetAttr.get(context, dimCount, symbolCount, [...kept.keys()], [...kept.values()]);
}
