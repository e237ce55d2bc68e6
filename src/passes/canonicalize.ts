import { errorAt } from '../ir/op-errors.ts';
import { CanonicalPatterns, canonicalPatterns } from '../rewrite/dialect-rules.ts';
import { GreedyDriver } from '../rewrite/greedy.ts';
import { PatternSet } from '../rewrite/pattern.ts';
import { RuleReach } from '../rewrite/reach.ts';
import { definePass, option } from './pass.ts';

export const canonicalize = definePass({
  name: 'canonicalize',
  displayName: 'Canonicalizer',
  summary: 'Fold, simplify and erase dead code until nothing changes.',
  options: {
    disablePatterns: option.list('string', 'Labels of patterns to leave out.'),
    enablePatterns: option.list('string', 'Labels of the only patterns to use.'),
    maxIterations: option.int(10, 'Stop after this many sweeps; -1 for no limit.'),
    maxNumRewrites: option.int(-1, 'Stop a sweep after this many patterns have applied; -1 for no limit.'),
    regionSimplify: option.choice(['disabled', 'normal', 'aggressive'], 'normal', 'How far to simplify control flow.'),
    testConvergence: option.bool(false, 'Fail if the sweeps run out while the IR still changes.'),
    topDown: option.bool(true, 'Start each sweep from the first op, not the last.'),
  },
  run(root, options, { ir, context }) {
    const { disablePatterns, enablePatterns } = options;
    const isWanted = (label: string): boolean =>
      !disablePatterns.includes(label) && (enablePatterns.length === 0 || enablePatterns.includes(label));
    const isFiltered = disablePatterns.length + enablePatterns.length > 0;
    const patterns = isFiltered
      ? new PatternSet(canonicalPatterns(context.registry, isWanted))
      : context.extension(CanonicalPatterns);
    const driver = new GreedyDriver(
      ir,
      patterns,
      {
        maxIterations: options.maxIterations,
        maxRewrites: options.maxNumRewrites,
        topDown: options.topDown,
        regionSimplification: options.regionSimplify,
      },
      context.extension(RuleReach),
    );
    if (!driver.simplify(root) && options.testConvergence) throw errorAt(ir, root, 'canonicalization did not converge');
  },
});
