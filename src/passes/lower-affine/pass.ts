import { hasBadDivisor } from '../../dialects/affine/expansion.ts';
import * as affine from '../../dialects/affine/ops.ts';
import { type AffineExpr, Feature } from '../../ir/affine/expr.ts';
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import { someSubExpr } from '../../ir/affine/traversal.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { applyConversion } from '../../rewrite/conversion.ts';
import { type Pattern, PatternSet, pattern } from '../../rewrite/pattern.ts';
import { indexOpExpansions } from '../affine-expand-index-ops.ts';
import { definePass, type PassRun } from '../pass.ts';
import { controlLowerings } from './control.ts';
import { memoryLowerings } from './memory.ts';
import { lowerParallel } from './parallel.ts';
import { valueLowerings } from './values.ts';

/** An op that divides by a constant below 1 has no expansion. As in mlir-opt it stays, and may yet fold to poison. */
function keepingBadDivisions(pass: PassRun): Pattern[] {
  const { Apply, Min, Max, Load, Store, VectorLoad, VectorStore, Prefetch } = affine;
  const isBad = (expr: AffineExpr): boolean => expr.has(Feature.DoubtfulDivisor) && someSubExpr(expr, hasBadDivisor);
  const keep = ({ op, map }: OpView & { readonly map: AffineMapAttr }): boolean => {
    if (!map.results.some(isBad)) return false;
    pass.warning(op, 'division or modulo by a non-positive value cannot be lowered');
    return true;
  };
  const kinds: OpDefinition<Parameters<typeof keep>[0]>[] = [
    Apply,
    Min,
    Max,
    Load,
    Store,
    VectorLoad,
    VectorStore,
    Prefetch,
  ];
  return kinds.map((kind) => pattern(kind, keep, 2));
}

export const lowerAffine = definePass({
  name: 'lower-affine',
  displayName: 'LowerAffinePass',
  summary: 'Replace all affine ops with arith, scf, memref and vector ops.',
  run(root, _, pass) {
    const patterns = [
      ...keepingBadDivisions(pass),
      ...valueLowerings,
      ...controlLowerings,
      lowerParallel,
      ...memoryLowerings,
      ...indexOpExpansions,
    ];
    applyConversion(pass.ir, root, new PatternSet(patterns), { legalDialects: ['arith', 'memref', 'scf', 'vector'] });
  },
});
