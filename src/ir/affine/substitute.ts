import * as integer from '../numbers/integer.ts';
import { AFFINE_OPERATORS } from './arithmetic.ts';
import {
  type AffineBinary,
  type AffineExpr,
  type AffineOperator,
  type AffineVariable,
  affineDim,
  affineSymbol,
} from './expr.ts';
import { foldExpr, inputPosition } from './traversal.ts';

/** `node` around other operands, simplified anew if either differs. */
export function rebuild(node: AffineBinary, lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  return lhs === node.lhs && rhs === node.rhs ? node : AFFINE_OPERATORS[node.kind](lhs, rhs);
}

/** Replaces all variables at once. One for which `replacement` gives nothing stays. */
export function replaceVariables(
  expr: AffineExpr,
  replacement: (variable: AffineVariable) => AffineExpr | undefined,
): AffineExpr {
  return foldExpr<AffineExpr>(expr, (leaf) => (leaf.kind === 'constant' ? leaf : (replacement(leaf) ?? leaf)), rebuild);
}

/** Replaces by position. A variable past the end of its list stays. */
export function replaceDimsAndSymbols(
  expr: AffineExpr,
  dims: readonly (AffineExpr | undefined)[],
  symbols: readonly (AffineExpr | undefined)[],
): AffineExpr {
  return replaceVariables(expr, ({ kind, position }) => (kind === 'dim' ? dims : symbols)[position]);
}

/** Raises the position of every dimension and of every symbol. */
export function shiftVariables(expr: AffineExpr, dimShift: number, symbolShift: number): AffineExpr {
  if (dimShift + symbolShift === 0) return expr;
  return replaceVariables(expr, ({ context, kind, position }) =>
    kind === 'dim' ? affineDim(context, position + dimShift) : affineSymbol(context, position + symbolShift),
  );
}

const EVALUATORS: Record<AffineOperator, (lhs: bigint, rhs: bigint) => bigint | undefined> = {
  add: (lhs, rhs) => lhs + rhs,
  mul: (lhs, rhs) => lhs * rhs,
  mod: (lhs, rhs) => (rhs < 1n ? undefined : integer.floorMod(lhs, rhs)),
  floordiv: (lhs, rhs) => (rhs === 0n ? undefined : integer.floorDiv(lhs, rhs)),
  ceildiv: (lhs, rhs) => (rhs === 0n ? undefined : integer.ceilDiv(lhs, rhs)),
};

/**
 * The value of `expr` in wrapping 64-bit arithmetic, given its inputs with the dimensions first. There is none if it
 * needs an unknown input, divides by zero or takes a modulus below 1. The last two call `onUndefined`.
 */
export function evaluateExpr(
  expr: AffineExpr,
  dimCount: number,
  inputs: readonly (bigint | undefined)[],
  onUndefined?: () => void,
): bigint | undefined {
  return foldExpr(
    expr,
    (leaf) => (leaf.kind === 'constant' ? leaf.value : inputs[inputPosition(leaf, dimCount)]),
    ({ kind }, lhs, rhs) => {
      if (lhs === undefined || rhs === undefined) return undefined;
      const value = EVALUATORS[kind](lhs, rhs);
      if (value === undefined) onUndefined?.();
      return value === undefined ? undefined : integer.asSigned(value, 64);
    },
  );
}
