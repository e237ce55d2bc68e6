import { expandExpr } from '../../dialects/affine/expansion.ts';
import { Apply, LegacyApply, Max, Min } from '../../dialects/affine/ops.ts';
import { MaxSI, MinSI } from '../../dialects/arith/ops.ts';
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Value } from '../../ir/handles.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { mapOfApply } from '../lower-affine-apply/formulas.ts';

/** A map, or some of its results. */
type Results = Pick<AffineMapAttr, 'results' | 'dimCount'>;

export function expandMap(builder: Builder, { results, dimCount }: Results, operands: readonly Value[]): Value[] {
  return results.map((result) => expandExpr(builder, result, dimCount, operands));
}

export function buildMax(builder: Builder, map: Results, operands: readonly Value[]): Value {
  return expandMap(builder, map, operands).reduce((lhs, rhs) => builder.value(MaxSI, { lhs, rhs }));
}

export function buildMin(builder: Builder, map: Results, operands: readonly Value[]): Value {
  return expandMap(builder, map, operands).reduce((lhs, rhs) => builder.value(MinSI, { lhs, rhs }));
}

export const valueLowerings = [
  pattern(Apply, ({ op, map, mapOperands }, rewriter) =>
    rewriter.replace(op, expandExpr(rewriter, map.results[0], map.dimCount, mapOperands)),
  ),
  pattern(LegacyApply, ({ ir, op, mapOperands }, rewriter) =>
    rewriter.replace(op, expandMap(rewriter, mapOfApply(ir, op), mapOperands)),
  ),
  pattern(Max, ({ op, map, operands }, rewriter) => rewriter.replace(op, buildMax(rewriter, map, operands))),
  pattern(Min, ({ op, map, operands }, rewriter) => rewriter.replace(op, buildMin(rewriter, map, operands))),
];
