import {
  type AffineBinary,
  type AffineConstant,
  type AffineExpr,
  type AffineVariable,
  Feature,
  SHARED_BITS,
  variableBit,
} from './expr.ts';

export type AffineLeaf = AffineConstant | AffineVariable;

/** Computes a value for each node from the leaves up, left operands first. A repeated part is visited each time. */
export function foldExpr<T>(
  expr: AffineExpr,
  onLeaf: (leaf: AffineLeaf) => T,
  onBinary: (node: AffineBinary, lhs: T, rhs: T) => T,
): T {
  if (expr.size <= MAX_RECURSIVE_SIZE) return foldSmall(expr, onLeaf, onBinary);
  // The nodes above the current one, and the value of the left operand of each whose right operand is in progress.
  const path: AffineBinary[] = [];
  const leftValues: (T | typeof PENDING)[] = [];
  for (let next = expr; ;) {
    for (; next.size > 1; next = (next as AffineBinary).lhs) {
      path.push(next as AffineBinary);
      leftValues.push(PENDING);
    }
    let value = onLeaf(next as AffineLeaf);
    while (path.length > 0 && leftValues[path.length - 1] !== PENDING) {
      value = onBinary(path.pop()!, leftValues.pop() as T, value);
    }
    if (path.length === 0) return value;
    leftValues[path.length - 1] = value;
    next = path[path.length - 1].rhs;
  }
}

const PENDING = Symbol();
export const MAX_RECURSIVE_SIZE = 64;

/** Nearly all expressions are small, and the call stack is the fastest way through them. */
function foldSmall<T>(
  expr: AffineExpr,
  onLeaf: (leaf: AffineLeaf) => T,
  onBinary: (node: AffineBinary, lhs: T, rhs: T) => T,
): T {
  if (expr.size === 1) return onLeaf(expr as AffineLeaf);
  const node = expr as AffineBinary;
  return onBinary(node, foldSmall(node.lhs, onLeaf, onBinary), foldSmall(node.rhs, onLeaf, onBinary));
}

/** Calls `visit` on every node, operands first. */
export function walkExpr(expr: AffineExpr, visit: (node: AffineExpr) => void): void {
  foldExpr(expr, visit, visit);
}

export function someSubExpr(expr: AffineExpr, predicate: (node: AffineExpr) => boolean): boolean {
  return foldExpr(expr, predicate, (node, lhs, rhs) => lhs || rhs || predicate(node));
}

/** Whether it multiplies and divides by constants only. The others are called semi-affine. */
export function isPureAffine(expr: AffineExpr): boolean {
  return !expr.has(Feature.SemiAffine);
}

/** The terms of a sum in order, or the expression itself. */
export function summands(expr: AffineExpr): AffineExpr[] {
  const terms: AffineExpr[] = [];
  const pending = [expr];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next.kind === 'add') pending.push(next.rhs, next.lhs);
    else terms.push(next);
  }
  return terms;
}

/** Where a variable stands among the inputs of a map or a set, which start with `dimCount` dimensions. */
export function inputPosition(variable: AffineVariable, dimCount: number): number {
  return variable.kind === 'dim' ? variable.position : dimCount + variable.position;
}

/** For each input, dimensions first, whether any of `exprs` names it. */
export function usedInputs(exprs: readonly AffineExpr[], dimCount: number, symbolCount: number): boolean[] {
  const used = new Array<boolean>(dimCount + symbolCount);
  let variables = 0;
  for (let i = 0; i < exprs.length; i++) variables |= exprs[i].variables;
  for (let i = 0; i < used.length; i++) {
    used[i] = (variables & ~SHARED_BITS & variableBit(i < dimCount, i < dimCount ? i : i - dimCount)) !== 0;
  }
  if ((variables & SHARED_BITS) !== 0) markInputs(used, exprs, dimCount);
  return used;
}

function markInputs(used: boolean[], exprs: readonly AffineExpr[], dimCount: number): void {
  for (const expr of exprs) {
    walkExpr(expr, (node) => {
      if (node.kind === 'dim' || node.kind === 'symbol') used[inputPosition(node, dimCount)] = true;
    });
  }
}

/** How deep its products and quotients nest. */
export function depthOf(expr: AffineExpr): number {
  return foldExpr(
    expr,
    () => 0,
    ({ kind }, lhs, rhs) => Math.max(lhs, rhs) + (kind === 'add' ? 0 : 1),
  );
}
