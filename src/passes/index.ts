import { affineLoopInvariantCodeMotion } from './affine-loops/hoist.ts';
import { affineLoopNormalize } from './affine-loops/normalize.ts';
import { affineLoopUnroll } from './affine-loops/unroll.ts';
import { canonicalize } from './canonicalize.ts';
import { cse } from './cse.ts';
import { lowerAffineApply } from './lower-affine-apply/pass.ts';
import type { Pass } from './pass.ts';
import { printOpStats } from './print-op-stats.ts';
import { stripDebugInfo } from './strip-debuginfo.ts';
import { viewOpGraph } from './view-op-graph.ts';

// biome-ignore format: one pass to a line, in the order of their names
export const corePasses: readonly Pass[] = [
  affineLoopInvariantCodeMotion,
  affineLoopNormalize,
  affineLoopUnroll,
  canonicalize,
  cse,
  lowerAffineApply,
  printOpStats,
  stripDebugInfo,
  viewOpGraph,
];
