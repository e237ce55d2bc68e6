import type { Context } from '../context.ts';
import { fitsSigned, gcd } from '../numbers/integer.ts';
import { AFFINE_OPERATORS, add, floorDiv, mul } from './arithmetic.ts';
import { type AffineBinary, type AffineExpr, affineConstant } from './expr.ts';
import { type AffineLeaf, foldExpr, inputPosition } from './traversal.ts';

/** A constant plus multiples of columns, with no coefficient zero. See `Flattener` for the columns. */
export interface LinearForm {
  readonly coefficients: Map<number, bigint>;
  constant: bigint;
}

/** Its columns with their coefficients, in the order of the columns. */
export function sortedTerms({ coefficients }: LinearForm): [column: number, coefficient: bigint][] {
  const terms: [number, bigint][] = [];
  let isSorted = true;
  coefficients.forEach((coefficient, column) => {
    isSorted &&= terms.length === 0 || terms[terms.length - 1][0] < column;
    terms.push([column, coefficient]);
  });
  return isSorted ? terms : terms.sort((a, b) => a[0] - b[0]);
}

/**
 * Rewrites expressions as linear forms. The columns are the dimensions, the symbols and then the "locals": quotients
 * and products of variables, in the order met. `x mod c` becomes `x - (x floordiv c) * c`.
 */
export class Flattener {
  /** What each column in use stands for. */
  readonly columns = new Map<number, AffineExpr>();
  private readonly locals = new Map<AffineExpr, number>();

  constructor(
    private readonly context: Context,
    private readonly dimCount: number,
    private readonly symbolCount: number,
  ) {}

  /** Gives nothing where a constant divisor is below 1 or a coefficient does not fit 64 bits. */
  flatten(expr: AffineExpr): LinearForm | undefined {
    return foldExpr<LinearForm | undefined>(
      expr,
      (leaf) => this.flattenLeaf(leaf),
      (node, lhs, rhs) => lhs && rhs && this.combine(node, lhs, rhs),
    );
  }

  /** The sum of the form's terms, by default in the order of their columns, and then its constant. */
  toExpr(form: LinearForm, terms = sortedTerms(form)): AffineExpr {
    let sum: AffineExpr = affineConstant(this.context, 0n);
    for (const term of terms) sum = add(sum, mul(this.columns.get(term[0])!, term[1]));
    return add(sum, form.constant);
  }

  private flattenLeaf(leaf: AffineLeaf): LinearForm {
    if (leaf.kind === 'constant') return { coefficients: new Map(), constant: leaf.value };
    const column = inputPosition(leaf, this.dimCount);
    this.columns.set(column, leaf);
    return singleTerm(column, 1n);
  }

  /** May change and reuse both forms. */
  private combine({ kind, rhs: rhsExpr }: AffineBinary, lhs: LinearForm, rhs: LinearForm): LinearForm | undefined {
    if (kind === 'add') return sumOf(lhs, rhs);
    if (rhsExpr.kind !== 'constant') return this.local(AFFINE_OPERATORS[kind](this.toExpr(lhs), this.toExpr(rhs)), 1n);
    const { value } = rhsExpr;
    if (kind === 'mul') return mapCoefficients(lhs, (coefficient) => coefficient * value);
    if (value < 1n) return undefined;

    let common = gcd(value, lhs.constant);
    for (const coefficient of lhs.coefficients.values()) common = gcd(common, coefficient);
    const dividend = common === 1n ? lhs : mapCoefficients(lhs, (coefficient) => coefficient / common)!;
    const divisor = value / common;
    if (divisor === 1n) return kind === 'mod' ? { coefficients: new Map(), constant: 0n } : dividend;
    if (kind === 'mod') return sumOf(lhs, this.local(floorDiv(this.toExpr(dividend), divisor), -value));
    return this.local(AFFINE_OPERATORS[kind](this.toExpr(dividend), divisor), 1n);
  }

  private local(expr: AffineExpr, coefficient: bigint): LinearForm {
    let column = this.locals.get(expr);
    if (column === undefined) {
      column = this.dimCount + this.symbolCount + this.locals.size;
      this.locals.set(expr, column);
      this.columns.set(column, expr);
    }
    return singleTerm(column, coefficient);
  }
}

function singleTerm(column: number, coefficient: bigint): LinearForm {
  return { coefficients: new Map<number, bigint>().set(column, coefficient), constant: 0n };
}

/** Adds the shorter form into the longer, which keeps a long sum linear. */
function sumOf(lhs: LinearForm, rhs: LinearForm): LinearForm | undefined {
  if (lhs.coefficients.size < rhs.coefficients.size) return sumOf(rhs, lhs);
  for (const [column, coefficient] of rhs.coefficients) {
    const total = (lhs.coefficients.get(column) ?? 0n) + coefficient;
    if (!fitsSigned(total, 64)) return undefined;
    if (total === 0n) lhs.coefficients.delete(column);
    else lhs.coefficients.set(column, total);
  }
  lhs.constant += rhs.constant;
  return fitsSigned(lhs.constant, 64) ? lhs : undefined;
}

function mapCoefficients(form: LinearForm, change: (coefficient: bigint) => bigint): LinearForm | undefined {
  const changed: LinearForm = { coefficients: new Map(), constant: change(form.constant) };
  for (const [column, coefficient] of form.coefficients) {
    const value = change(coefficient);
    if (!fitsSigned(value, 64)) return undefined;
    changed.coefficients.set(column, value);
  }
  return fitsSigned(changed.constant, 64) ? changed : undefined;
}
