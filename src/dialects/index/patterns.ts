import { constantInt, constantValue } from '../../ir/constants.ts';
import { type Pattern, pattern } from '../../rewrite/pattern.ts';
import * as index from './ops.ts';

/** (x op a) op b  =>  x op (a op b), for constants a and b */
function regroupConstants(root: typeof index.Add): Pattern {
  return pattern(root, ({ ir, op, lhs, rhs }, rewriter) => {
    const inner = root.defining(ir, lhs);
    if (!inner || !constantValue(ir, rhs) || !constantValue(ir, inner.rhs)) return false;
    const merged = rewriter.folded(root, { lhs: rhs, rhs: inner.rhs });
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
  const { Add, Mul, MaxS, MaxU, MinS, MinU, And, Or, XOr } = index;
  return {
    IndexRegroupConstants: [Add, Mul, MaxS, MaxU, MinS, MinU, And, Or, XOr].map(regroupConstants),
    IndexCmpOfSub: equalityOfDifference,
  };
}
