import { expandExpr } from '../../dialects/affine/expansion.ts';
import { For, If, Yield } from '../../dialects/affine/ops.ts';
import { buildIndex, buildInteger } from '../../dialects/arith/constants.ts';
import { AndI, CmpI } from '../../dialects/arith/ops.ts';
import * as scf from '../../dialects/scf/ops.ts';
import type { Value } from '../../ir/handles.ts';
import { i1 } from '../../ir/types.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { buildMax, buildMin } from './values.ts';

const lowerFor = pattern(For, (loop, rewriter) => {
  const { ir, op } = loop;
  const lowered = rewriter.create(scf.For, {
    lowerBound: buildMax(rewriter, loop.lowerBoundMap, loop.lowerBoundOperands),
    upperBound: buildMin(rewriter, loop.upperBoundMap, loop.upperBoundOperands),
    step: buildIndex(rewriter, loop.step),
    initArgs: loop.inits,
    results: ir.resultTypes(op),
  });
  ir.moveBlocks(loop.region, lowered.region);
  return rewriter.replace(op, lowered);
});

const lowerIf = pattern(If, ({ ir, op, condition: set, operands, thenRegion, elseRegion }, rewriter) => {
  const zero = buildIndex(rewriter, 0n);
  let condition: Value | undefined;
  for (const [i, constraint] of set.constraints.entries()) {
    const lhs = expandExpr(rewriter, constraint, set.dimCount, operands);
    const holds = rewriter.value(CmpI, { predicate: set.isEquality[i] ? 'eq' : 'sge', lhs, rhs: zero });
    condition = condition ? rewriter.value(AndI, { lhs: condition, rhs: holds }) : holds;
  }
  condition ??= buildInteger(rewriter, i1, -1n);
  const lowered = rewriter.create(scf.If, { condition, results: ir.resultTypes(op) });
  ir.moveBlocks(thenRegion, lowered.thenRegion);
  ir.moveBlocks(elseRegion, lowered.elseRegion);
  return rewriter.replace(op, lowered);
});

const lowerYield = pattern(Yield, ({ op, operands }, rewriter) =>
  rewriter.replace(op, rewriter.create(scf.Yield, { results: operands })),
);

export const controlLowerings = [lowerFor, lowerIf, lowerYield];
