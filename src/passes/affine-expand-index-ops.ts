import { DelinearizeIndex, LinearizeIndex } from '../dialects/affine/ops.ts';
import { Overflow } from '../dialects/arith/attributes.ts';
import { buildIndex } from '../dialects/arith/constants.ts';
import { AddI, CmpI, DivSI, FloorDivSI, MulI, RemSI, Select } from '../dialects/arith/ops.ts';
import { type MixedIndex, mergeIndices } from '../dialects/shared/index-list.ts';
import { isDefinedInside } from '../ir/ancestry.ts';
import type { Builder } from '../ir/builder.ts';
import type { Op, Value } from '../ir/handles.ts';
import { isLoop } from '../ir/interfaces/loops.ts';
import type { Store } from '../ir/store/store.ts';
import { GreedyDriver } from '../rewrite/greedy.ts';
import { PatternSet, pattern } from '../rewrite/pattern.ts';
import { definePass } from './pass.ts';

const NO_WRAP = Overflow.nsw | Overflow.nuw;

/** The weight of each of `digitCount` digits but the last, whose weight is 1. */
function buildStrides(builder: Builder, basis: readonly MixedIndex[], digitCount: number, flags: number): Value[] {
  const times = (lhs: Value | undefined, rhs: Value): Value =>
    lhs ? builder.value(MulI, { lhs, rhs, overflowFlags: flags }) : rhs;
  let constant = 1n;
  let dynamic: Value | undefined;
  const sizes = basis.slice(basis.length - digitCount + 1).reverse();
  const strides = sizes.map((size) => {
    if (typeof size === 'bigint') constant = BigInt.asIntN(64, constant * size);
    else dynamic = times(dynamic, size);
    return dynamic && constant === 1n ? dynamic : times(dynamic, buildIndex(builder, constant));
  });
  return strides.reverse();
}

/** digit[i] = (x mod stride[i - 1]) floordiv stride[i] */
const expandDelinearize = pattern(
  DelinearizeIndex,
  ({ ir, op, linear_index: lhs, static_basis, dynamic_basis }, rewriter) => {
    const count = ir.resultCount(op);
    if (count < 2) return rewriter.replace(op, count === 0 ? [] : lhs);
    const strides = buildStrides(rewriter, mergeIndices(static_basis, dynamic_basis), count, NO_WRAP);
    const zero = buildIndex(rewriter, 0n);
    const first = rewriter.value(FloorDivSI, { lhs, rhs: strides[0] });
    const rest = strides.map((rhs, i) => {
      const remainder = rewriter.value(RemSI, { lhs, rhs });
      const modulus = rewriter.value(Select, {
        condition: rewriter.value(CmpI, { predicate: 'slt', lhs: remainder, rhs: zero }),
        // Where this sum overflows, it is not the one selected.
        true_value: rewriter.value(AddI, { lhs: remainder, rhs, overflowFlags: Overflow.nsw }),
        false_value: remainder,
      });
      return i + 1 < strides.length ? rewriter.value(DivSI, { lhs: modulus, rhs: strides[i + 1] }) : modulus;
    });
    return rewriter.replace(op, [first, ...rest]);
  },
);

/** How many of the loops around `user` do not change `value`. */
function invariantDepth(ir: Store, value: Value, user: Op): number {
  let depth = 0;
  for (let outer = ir.parentOp(user); outer; outer = ir.parentOp(outer)) {
    if (!isLoop(ir, outer)) continue;
    if (isDefinedInside(ir, value, outer)) break;
    depth++;
  }
  return depth;
}

/** The sum of digit[i] * stride[i]. The terms that change least come first, so that their partial sums can be hoisted. */
const expandLinearize = pattern(LinearizeIndex, (view, rewriter) => {
  const { ir, op, multi_index: digits } = view;
  if (digits.length === 0) return rewriter.replace(op, buildIndex(rewriter, 0n));
  const overflowFlags = Overflow.nsw;
  const basis = mergeIndices(view.static_basis, view.dynamic_basis);
  const strides = buildStrides(rewriter, basis, digits.length, view.disjoint ? NO_WRAP : overflowFlags);
  const sum = digits
    .map((digit, i) => ({
      term: i < strides.length ? rewriter.value(MulI, { lhs: digit, rhs: strides[i], overflowFlags }) : digit,
      depth: invariantDepth(ir, digit, op),
    }))
    .sort((a, b) => b.depth - a.depth)
    .map(({ term }) => term)
    .reduce((lhs, rhs) => rewriter.value(AddI, { lhs, rhs, overflowFlags }));
  return rewriter.replace(op, sum);
});

export const indexOpExpansions = [expandDelinearize, expandLinearize];

export const affineExpandIndexOps = definePass({
  name: 'affine-expand-index-ops',
  summary: 'Replace affine.delinearize_index and affine.linearize_index with arith ops.',
  run(root, _, { ir }) {
    new GreedyDriver(ir, new PatternSet(indexOpExpansions)).simplify(root);
  },
});
