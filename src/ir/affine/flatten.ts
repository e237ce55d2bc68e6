import type { Context } from '../context.ts';
import { fitsSigned, gcd } from '../numbers/integer.ts';
import { AFFINE_OPERATORS, add, floorDiv, mul } from './arithmetic.ts';
import { type AffineBinary, type AffineExpr, affineConstant } from './expr.ts';
import { type AffineLeaf, foldExpr, inputPosition } from './traversal.ts';

/** A multiple of a column, which stands for `expr`. See `Flattener` for the columns. */
export interface Term {
  readonly column: number;
  readonly expr: AffineExpr;
  readonly coefficient: bigint;
}

/** A constant plus terms, which are in the order of their columns and have no coefficient zero. */
export interface LinearForm {
  readonly terms: Term[];
  constant: bigint;
}

const MAX_SEARCHED = 16;

/**
 * Rewrites expressions as linear forms. The columns are the dimensions, the symbols and then the "locals": quotients
 * and products of variables, in the order met. `x mod c` becomes `x - (x floordiv c) * c`.
 */
export class Flattener {
  private readonly locals: AffineExpr[] = [];
  /** Only made once a search of `locals` would be slow. */
  private places: Map<AffineExpr, number> | undefined = undefined;

  constructor(
    private readonly context: Context,
    private readonly dimCount: number,
    private readonly symbolCount: number,
  ) {}

  get hasLocals(): boolean {
    return this.locals.length > 0;
  }

  /** Gives nothing where a constant divisor is below 1 or a coefficient does not fit 64 bits. */
  flatten(expr: AffineExpr): LinearForm | undefined {
    return foldExpr<LinearForm | undefined>(
      expr,
      (leaf) => this.flattenLeaf(leaf),
      (node, lhs, rhs) => lhs && rhs && this.combine(node, lhs, rhs),
    );
  }

  /** The sum of the terms in the order given, and then the constant. */
  toExpr({ terms, constant }: LinearForm): AffineExpr {
    let sum: AffineExpr | undefined;
    for (let i = 0; i < terms.length; i++) {
      const { expr, coefficient } = terms[i];
      const product = coefficient === 1n ? expr : mul(expr, coefficient);
      sum = sum ? add(sum, product) : product;
    }
    if (!sum) return affineConstant(this.context, constant);
    return constant === 0n ? sum : add(sum, constant);
  }

  private flattenLeaf(leaf: AffineLeaf): LinearForm {
    if (leaf.kind === 'constant') return { terms: [], constant: leaf.value };
    return singleTerm(inputPosition(leaf, this.dimCount), leaf, 1n);
  }

  /** May change and reuse both forms. */
  private combine({ kind, rhs: rhsExpr }: AffineBinary, lhs: LinearForm, rhs: LinearForm): LinearForm | undefined {
    if (kind === 'add') return sumOf(lhs, rhs);
    if (rhsExpr.kind !== 'constant') return this.local(AFFINE_OPERATORS[kind](this.toExpr(lhs), this.toExpr(rhs)), 1n);
    const { value } = rhsExpr;
    if (kind === 'mul') return mapCoefficients(lhs, (coefficient) => coefficient * value);
    if (value < 1n) return undefined;

    let common = value;
    for (let i = 0; i < lhs.terms.length && common !== 1n; i++) common = gcd(common, lhs.terms[i].coefficient);
    if (common !== 1n) common = gcd(common, lhs.constant);
    const dividend = common === 1n ? lhs : mapCoefficients(lhs, (coefficient) => coefficient / common)!;
    if (common === value) return kind === 'mod' ? { terms: [], constant: 0n } : dividend;
    const divisor = common === 1n ? rhsExpr : value / common;
    if (kind === 'mod') return sumOf(lhs, this.local(floorDiv(this.toExpr(dividend), divisor), -value));
    return this.local(AFFINE_OPERATORS[kind](this.toExpr(dividend), divisor), 1n);
  }

  private local(expr: AffineExpr, coefficient: bigint): LinearForm {
    const { locals } = this;
    if (locals.length === MAX_SEARCHED) this.places ??= new Map(locals.map((each, i) => [each, i]));
    let place = this.places ? (this.places.get(expr) ?? -1) : locals.indexOf(expr);
    if (place < 0) {
      place = locals.push(expr) - 1;
      this.places?.set(expr, place);
    }
    return singleTerm(this.dimCount + this.symbolCount + place, expr, coefficient);
  }
}

function singleTerm(column: number, expr: AffineExpr, coefficient: bigint): LinearForm {
  return { terms: [{ column, expr, coefficient }], constant: 0n };
}

/** Where the term of `column` is, or would go. */
function placeOf(terms: readonly Term[], column: number): number {
  let low = 0;
  for (let high = terms.length; low < high;) {
    const middle = (low + high) >> 1;
    if (terms[middle].column < column) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Adds the shorter form into the longer, which keeps a long sum cheap. */
function sumOf(lhs: LinearForm, rhs: LinearForm): LinearForm | undefined {
  const { terms } = lhs;
  if (terms.length < rhs.terms.length) return sumOf(rhs, lhs);
  for (let i = 0; i < rhs.terms.length; i++) {
    const term = rhs.terms[i];
    const { column, expr } = term;
    const place = placeOf(terms, column);
    if (place === terms.length) terms.push(term);
    else if (terms[place].column !== column) terms.splice(place, 0, term);
    else {
      const coefficient = terms[place].coefficient + term.coefficient;
      if (!fitsSigned(coefficient, 64)) return undefined;
      if (coefficient === 0n) terms.splice(place, 1);
      else terms[place] = { column, expr, coefficient };
    }
  }
  if (rhs.constant === 0n) return lhs;
  lhs.constant += rhs.constant;
  return fitsSigned(lhs.constant, 64) ? lhs : undefined;
}

function mapCoefficients(form: LinearForm, change: (coefficient: bigint) => bigint): LinearForm | undefined {
  const terms = form.terms.slice();
  for (let i = 0; i < terms.length; i++) {
    const { column, expr } = terms[i];
    const coefficient = change(terms[i].coefficient);
    if (!fitsSigned(coefficient, 64)) return undefined;
    terms[i] = { column, expr, coefficient };
  }
  const constant = form.constant === 0n ? 0n : change(form.constant);
  return fitsSigned(constant, 64) ? { terms, constant } : undefined;
}
