import * as integer from '../numbers/integer.ts';
import { AFFINE_OPERATORS } from './arithmetic.ts';
import type { AffineBinary, AffineExpr, AffineOperator, AffineVariable } from './expr.ts';
import { foldExpr, inputPosition, MAX_RECURSIVE_SIZE } from './traversal.ts';

/** `node` around other operands, simplified anew if either differs. */
export function rebuild(node: AffineBinary, lhs: AffineExpr, rhs: AffineExpr): AffineExpr {
  return lhs === node.lhs && rhs === node.rhs ? node : AFFINE_OPERATORS[node.kind](lhs, rhs);
}

type Replacement = (variable: AffineVariable) => AffineExpr | undefined;

/**
 * Replaces all variables at once. One for which `replacement` gives nothing stays, and so does one that is not `among`
 * that set of `variableBit`s.
 */
export function replaceVariables(expr: AffineExpr, replacement: Replacement, among = -1): AffineExpr {
  if ((expr.variables & among) === 0) return expr;
  if (expr.size === 1) return replacement(expr as AffineVariable) ?? expr;
  if (expr.size > MAX_RECURSIVE_SIZE) return replaceInLarge(expr, replacement, among);
  const node = expr as AffineBinary;
  return rebuild(node, replaceVariables(node.lhs, replacement, among), replaceVariables(node.rhs, replacement, among));
}

function replaceInLarge(expr: AffineExpr, replacement: Replacement, among: number): AffineExpr {
  return foldExpr<AffineExpr>(expr, (leaf) => replaceVariables(leaf, replacement, among), rebuild);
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
  return replaceVariables(expr, ({ table, kind, position }) =>
    table.variable(kind, position + (kind === 'dim' ? dimShift : symbolShift)),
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
