import { canonicalize } from './canonicalize.ts';
import { cse } from './cse.ts';
import { lowerAffineApply } from './lower-affine-apply/pass.ts';
import type { Pass } from './pass.ts';
import { printOpStats } from './print-op-stats.ts';
import { stripDebugInfo } from './strip-debuginfo.ts';
import { viewOpGraph } from './view-op-graph.ts';

// biome-ignore format: one pass to a line, in the order of their names
export const corePasses: readonly Pass[] = [
  canonicalize,
  cse,
  lowerAffineApply,
  printOpStats,
  stripDebugInfo,
  viewOpGraph,
];
