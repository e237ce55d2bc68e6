import { applyConversion } from '../../rewrite/conversion.ts';
import { PatternSet } from '../../rewrite/pattern.ts';
import { indexOpExpansions } from '../affine-expand-index-ops.ts';
import { definePass } from '../pass.ts';
import { controlLowerings } from './control.ts';
import { memoryLowerings } from './memory.ts';
import { lowerParallel } from './parallel.ts';
import { valueLowerings } from './values.ts';

export const lowerAffine = definePass({
  name: 'lower-affine',
  displayName: 'LowerAffinePass',
  summary: 'Replace all affine ops with arith, scf, memref and vector ops.',
  run(root, _, { ir }) {
    const patterns = [...valueLowerings, ...controlLowerings, lowerParallel, ...memoryLowerings, ...indexOpExpansions];
    applyConversion(ir, root, new PatternSet(patterns), { legalDialects: ['arith', 'memref', 'scf', 'vector'] });
  },
});
