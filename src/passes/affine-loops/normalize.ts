import { For, Parallel } from '../../dialects/affine/ops.ts';
import { type Application, applicationOf, isAffine } from '../../dialects/affine/simplify/application.ts';
import { compose, difference } from '../../dialects/affine/simplify/composition.ts';
import { add, ceilDiv, mul } from '../../ir/affine/arithmetic.ts';
import { affineDim, isConstantExpr } from '../../ir/affine/expr.ts';
import { ArrayAttr, IntegerAttr } from '../../ir/attributes.ts';
import type { Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import { i64 } from '../../ir/types.ts';
import { walk } from '../../ir/walk.ts';
import { Rewriter } from '../../rewrite/rewriter.ts';
import { definePass, option } from '../pass.ts';
import {
  bodyOf,
  buildApply,
  constantApplication,
  isCountable,
  type Loop,
  lowerBound,
  setBound,
  setStep,
  upperBound,
} from './bounds.ts';
import { promoteSingleIteration } from './promotion.ts';

/** Gives the users of `index` the value that it had before, which `original` computes from it. */
function restoreIndex(rewriter: Rewriter, index: Value, original: Application): void {
  const { ir } = rewriter;
  const restored = buildApply(rewriter, original);
  rewriter.replaceUses(index, restored, (use) => ir.user(use) !== ir.definingOp(restored));
}

/** for i = l to u step s  =>  for j = 0 to (u - l) ceildiv s, with i = l + j * s */
function normalizeFor(loop: Loop): void {
  const { ir, op, context, step } = loop;
  const lower = lowerBound(loop);
  if (lower.exprs.length !== 1 || (step === 1n && isConstantExpr(lower.exprs[0], 0n)) || !isCountable(loop)) return;
  const index = ir.argument(bodyOf(loop), 0);
  const spans = compose(ir, difference(ir, upperBound(loop), lower));
  const negatedOffset = { exprs: [mul(affineDim(context, 0), -step)], dims: [index], symbols: [] };
  const original = compose(ir, difference(ir, lower, negatedOffset));
  if (!isAffine(spans) || !isAffine(original)) return;
  setBound(ir, op, 'upper', { ...spans, exprs: spans.exprs.map((span) => ceilDiv(span, step)) });
  setBound(ir, op, 'lower', constantApplication(context, [0n]));
  setStep(loop, 1n);
  restoreIndex(new Rewriter(ir).at(op).atStart(bodyOf(loop)), index, original);
}

/** As `normalizeFor`, for all indices at once, unless one has a `min` or a `max` bound. */
function normalizeParallel(loop: ViewOf<typeof Parallel>): void {
  const { ir, op, context, steps, lowerBoundsMap, upperBoundsMap, mapOperands } = loop;
  const lower = applicationOf(lowerBoundsMap, mapOperands.slice(0, lowerBoundsMap.inputCount));
  const upper = applicationOf(upperBoundsMap, mapOperands.slice(lowerBoundsMap.inputCount));
  if (lower.exprs.length + upper.exprs.length !== 2 * steps.length || steps.some((step) => step < 1n)) return;
  if (steps.every((step, i) => step === 1n && isConstantExpr(lower.exprs[i], 0n))) return;
  const spans = difference(ir, upper, lower);
  if (!isAffine(spans)) return;
  const body = ir.firstBlock(loop.region)!;
  const rewriter = new Rewriter(ir).at(op).atStart(body);
  for (const [i, index] of ir.arguments(body).entries()) {
    const exprs = [add(lower.exprs[i], mul(affineDim(context, lower.dims.length), steps[i]))];
    restoreIndex(rewriter, index, { exprs, dims: [...lower.dims, index], symbols: lower.symbols });
  }
  setBound(ir, op, 'upper', { ...spans, exprs: spans.exprs.map((span, i) => ceilDiv(span, steps[i])) });
  setBound(ir, op, 'lower', constantApplication(context, new Array(steps.length).fill(0n)));
  ir.setProperty(op, 'steps', ArrayAttr.get(context, new Array(steps.length).fill(IntegerAttr.get(context, i64, 1n))));
}

export const affineLoopNormalize = definePass({
  name: 'affine-loop-normalize',
  summary: 'Make affine loops count from zero in steps of one.',
  runsOn: 'function',
  options: { promoteSingleIter: option.bool(false, 'Replace an affine.for that runs once with its body.') },
  run(root, { promoteSingleIter }, { ir }) {
    walk(ir, root, (op) => {
      if (Parallel.is(ir, op)) normalizeParallel(Parallel.view(ir, op));
      const loop = For.match(ir, op);
      if (loop && !(promoteSingleIter && promoteSingleIteration(loop))) normalizeFor(loop);
    });
  },
});
