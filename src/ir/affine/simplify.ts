import type { Context } from '../context.ts';
import { SideTable } from '../store/side-table.ts';
import { type AffineExpr, isConstantExpr } from './expr.ts';
import { Flattener, type Term } from './flatten.ts';
import type { AffineMapAttr } from './map.ts';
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
