import { appliedMaps } from '../../dialects/affine/applied-maps.ts';
import { expandExpr } from '../../dialects/affine/expansion.ts';
import { Apply, LegacyApply } from '../../dialects/affine/ops.ts';
import { opError } from '../../ir/op-errors.ts';
import { walk } from '../../ir/walk.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { applyPatternsOnce } from '../../rewrite/pattern-walker.ts';
import { definePass, option } from '../pass.ts';
import { Composer } from './composer.ts';
import { isApply, mapOfApply } from './formulas.ts';

const expandApply = pattern(Apply, ({ op, map, mapOperands }, rewriter) =>
  rewriter.replace(op, expandExpr(rewriter, map.results[0], map.dimCount, mapOperands)),
);

const expandLegacyApply = pattern(LegacyApply, ({ ir, op, mapOperands }, rewriter) => {
  const { results, dimCount } = mapOfApply(ir, op);
  const values = results.map((result) => expandExpr(rewriter, result, dimCount, mapOperands));
  return rewriter.replace(op, values);
});

export const lowerAffineApply = definePass({
  name: 'lower-affine-apply',
  summary: 'Replace every affine.apply with arith ops, and leave loops and all other ops in place.',
  options: { strict: option.bool(false, 'Fail if any other affine op holds a map, which is an apply in hiding.') },
  run(root, { strict }, { ir }) {
    const composer = new Composer(ir);
    walk(ir, root, (op) => {
      if (op === root || isApply(ir, op) || appliedMaps(ir, op).length === 0) return;
      if (strict) throw opError(ir, op, 'holds a hidden affine.apply that cannot be expanded; use --lower-affine');
      composer.composeInto(op);
    });
    composer.eraseComposedApplies();
    applyPatternsOnce(ir, root, [expandApply, expandLegacyApply]);
  },
});
