import { Forall } from '../../dialects/scf/ops.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { applyPatternsOnce } from '../../rewrite/pattern-walker.ts';
import { definePass } from '../pass.ts';
import { serializeForall } from './loop-nests.ts';

export const scfForallToFor = definePass({
  name: 'scf-forall-to-for',
  displayName: 'SCFForallToForLoop',
  summary: 'Replace each scf.forall with a nest of scf.for.',
  run(root, _, { ir }) {
    applyPatternsOnce(ir, root, [pattern(Forall, (loop, rewriter) => serializeForall(rewriter, loop))]);
  },
});
