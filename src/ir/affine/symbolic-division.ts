import { AFFINE_OPERATORS, add, mod, mul, subtract } from './arithmetic.ts';
import { type AffineBinary, type AffineExpr, affineConstant, hasConstantRhs, isConstantExpr } from './expr.ts';
import { rebuild } from './substitute.ts';
import { foldExpr, summands } from './traversal.ts';

interface Quotient {
  readonly expr: AffineExpr;
  /** If not, it is rounded as the division asks, and may be neither scaled nor added to another such. */
  readonly isExact: boolean;
}

/** `dividend floordiv symbol` or the like, as `kind` says, if the symbol cancels. For `mod`, only an exact one. */
function cancelSymbol(dividend: AffineExpr, symbol: AffineExpr, kind: AffineBinary['kind']): Quotient | undefined {
  return foldExpr<Quotient | undefined>(
    dividend,
    (leaf) => {
      if (leaf === symbol) return { expr: affineConstant(leaf.context, 1n), isExact: true };
      return isConstantExpr(leaf, 0n) ? { expr: leaf, isExact: true } : undefined;
    },
    (node, lhs, rhs) => {
      switch (node.kind) {
        case 'add':
          if (!lhs || !rhs || !(lhs.isExact || rhs.isExact)) return undefined;
          return { expr: add(lhs.expr, rhs.expr), isExact: lhs.isExact && rhs.isExact };
        case 'mul':
          if (lhs?.isExact) return { expr: mul(lhs.expr, node.rhs), isExact: true };
          return rhs?.isExact ? { expr: mul(node.lhs, rhs.expr), isExact: true } : undefined;
        case 'mod':
          return lhs?.isExact && rhs?.isExact ? { expr: mod(lhs.expr, rhs.expr), isExact: true } : undefined;
        default:
          // Two divisions that round the same way commute.
          if (!lhs || node.kind !== kind) return undefined;
          return { expr: AFFINE_OPERATORS[kind](lhs.expr, node.rhs), isExact: false };
      }
    },
  );
}

/** Whether `sum` is `x - x mod modulus`. */
function isRoundedDown(sum: AffineExpr, modulus: AffineExpr, isZero: (expr: AffineExpr) => boolean): boolean {
  return summands(sum).some((term) => {
    if (!hasConstantRhs(term, 'mul') || term.rhs.value !== -1n) return false;
    const remainder = term.lhs;
    return (
      remainder.kind === 'mod' && remainder.rhs === modulus && isZero(subtract(add(sum, remainder), remainder.lhs))
    );
  });
}

/**
 * (x * s) floordiv s  =>  x,  (x * s) mod s  =>  0,  (x - x mod s) mod s  =>  0
 * A divisor is taken to be positive, as the result is undefined otherwise.
 */
export function cancelSymbolicDivisors(expr: AffineExpr, isZero: (expr: AffineExpr) => boolean): AffineExpr {
  return foldExpr<AffineExpr>(
    expr,
    (leaf) => leaf,
    (node, lhs, rhs) => {
      const { kind } = node;
      if (kind === 'add' || kind === 'mul') return rebuild(node, lhs, rhs);
      const quotient = rhs.kind === 'symbol' ? cancelSymbol(lhs, rhs, kind) : undefined;
      if (kind === 'mod' && (quotient || isRoundedDown(lhs, rhs, isZero))) return affineConstant(node.context, 0n);
      return quotient?.expr ?? rebuild(node, lhs, rhs);
    },
  );
}
