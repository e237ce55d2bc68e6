import { constantInt } from '../../ir/constants.ts';
import { type Pattern, pattern } from '../../rewrite/pattern.ts';
import type { IntegerOperation } from '../arith/integer-operations.ts';
import * as compute from '../arith/integer-operations.ts';
import { onAnyTarget } from './folds.ts';
import * as index from './ops.ts';

/** (x op a) op b  =>  x op (a op b), for constants a and b */
function regroupConstants(root: typeof index.Add, operation: IntegerOperation): Pattern {
  return pattern(root, ({ ir, op, lhs, rhs }, rewriter) => {
    const inner = root.defining(ir, lhs);
    if (!inner) return false;
    const [a, b] = [constantInt(ir, inner.rhs), constantInt(ir, rhs)];
    const value = a === undefined || b === undefined ? undefined : onAnyTarget(operation, a, b);
    if (value === undefined) return false;
    const merged = rewriter.value(index.Constant, { value });
    return rewriter.replace(op, rewriter.value(root, { lhs: inner.lhs, rhs: merged }));
  });
}

/** a - b == 0  =>  a == b,  0 == a - b  =>  b == a, and the same for !=. The difference wraps, so order is lost. */
const equalityOfDifference = pattern(index.Cmp, ({ ir, op, pred, lhs, rhs }, rewriter) => {
  if (pred !== 'eq' && pred !== 'ne') return false;
  const isZeroRight = constantInt(ir, rhs) === 0n;
  if (!isZeroRight && constantInt(ir, lhs) !== 0n) return false;
  const difference = index.Sub.defining(ir, isZeroRight ? lhs : rhs);
  if (!difference) return false;
  const [first, second] = isZeroRight ? [difference.lhs, difference.rhs] : [difference.rhs, difference.lhs];
  return rewriter.replace(op, rewriter.value(index.Cmp, { pred, lhs: first, rhs: second }));
});

export function indexPatterns(): Record<string, Pattern | Pattern[]> {
  return {
    IndexRegroupConstants: [
      regroupConstants(index.Add, compute.add),
      regroupConstants(index.Mul, compute.multiply),
      regroupConstants(index.MaxS, compute.greaterSigned),
      regroupConstants(index.MaxU, compute.greaterUnsigned),
      regroupConstants(index.MinS, compute.lesserSigned),
      regroupConstants(index.MinU, compute.lesserUnsigned),
      regroupConstants(index.And, compute.and),
      regroupConstants(index.Or, compute.or),
      regroupConstants(index.XOr, compute.xor),
    ],
    IndexCmpOfSub: equalityOfDifference,
  };
}
