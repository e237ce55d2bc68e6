import { appliedMaps } from '../../dialects/affine/applied-maps.ts';
import { expandExpr, hasBadDivisor } from '../../dialects/affine/expansion.ts';
import { Apply, LegacyApply } from '../../dialects/affine/ops.ts';
import { buildIndex } from '../../dialects/arith/constants.ts';
import type { AffineExpr } from '../../ir/affine/expr.ts';
import { evaluateExpr } from '../../ir/affine/substitute.ts';
import { someSubExpr } from '../../ir/affine/traversal.ts';
import type { Builder } from '../../ir/builder.ts';
import { constantInt } from '../../ir/constants.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { opError } from '../../ir/op-errors.ts';
import { walk } from '../../ir/walk.ts';
import { type Pattern, pattern } from '../../rewrite/pattern.ts';
import { applyPatternsOnce } from '../../rewrite/pattern-walker.ts';
import { definePass, option, type PassRun } from '../pass.ts';
import { Composer } from './composer.ts';
import { isApply, mapOfApply } from './formulas.ts';

/** As in mlir-opt, an apply of constants becomes one constant, unless they are what earlier applies became. */
function lowerings(pass: PassRun): Pattern[] {
  const { ir } = pass;
  const firstNewValue = ir.valueLimit;
  const knownValue = (operand: Value): bigint | undefined =>
    operand < firstNewValue ? constantInt(ir, operand) : undefined;
  const isKnown = (operand: Value): boolean => knownValue(operand) !== undefined;

  const lower = (builder: Builder, op: Op, expr: AffineExpr, dimCount: number, operands: readonly Value[]): Value => {
    if (expr.size === 1 || (operands.length > 0 && !operands.some(isKnown)))
      return expandExpr(builder, expr, dimCount, operands);
    const value = evaluateExpr(expr, dimCount, operands.map(knownValue));
    if (value !== undefined) return buildIndex(builder, value);
    if (!operands.every(isKnown) || !someSubExpr(expr, hasBadDivisor))
      return expandExpr(builder, expr, dimCount, operands);
    // This folds to poison, for which any value may stand.
    pass.warning(op, 'constants divided by a non-positive value have no defined result; using 0');
    return buildIndex(builder, 0n);
  };

  return [
    pattern(Apply, ({ op, map, mapOperands }, rewriter) =>
      rewriter.replace(op, lower(rewriter, op, map.results[0], map.dimCount, mapOperands)),
    ),
    pattern(LegacyApply, ({ op, mapOperands }, rewriter) => {
      const { results, dimCount } = mapOfApply(ir, op);
      const values = results.map((result) => lower(rewriter, op, result, dimCount, mapOperands));
      return rewriter.replace(op, values);
    }),
  ];
}

export const lowerAffineApply = definePass({
  name: 'lower-affine-apply',
  summary: 'Replace every affine.apply with arith ops, and leave loops and all other ops in place.',
  options: { strict: option.bool(false, 'Fail if any other affine op holds a map, which is an apply in hiding.') },
  run(root, { strict }, pass) {
    const { ir } = pass;
    const composer = new Composer(ir);
    walk(ir, root, (op) => {
      if (op === root || isApply(ir, op) || appliedMaps(ir, op).length === 0) return;
      if (strict) throw opError(ir, op, 'holds a hidden affine.apply that cannot be expanded; use --lower-affine');
      composer.composeInto(op);
    });
    composer.eraseComposedApplies();
    applyPatternsOnce(ir, root, lowerings(pass));
  },
});
