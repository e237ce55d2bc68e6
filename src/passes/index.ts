import { affineLoopInvariantCodeMotion } from './affine-loops/hoist.ts';
import { affineLoopNormalize } from './affine-loops/normalize.ts';
import { affineLoopUnroll } from './affine-loops/unroll.ts';
import { canonicalize } from './canonicalize.ts';
import { controlFlowSink } from './control-flow-sink.ts';
import { cse } from './cse.ts';
import { loopInvariantCodeMotion } from './loop-invariant-code-motion.ts';
import { lowerAffineApply } from './lower-affine-apply/pass.ts';
import type { Pass } from './pass.ts';
import { printOpStats } from './print-op-stats.ts';
import { removeDeadValues } from './remove-dead-values/pass.ts';
import { sccp } from './sccp.ts';
import { stripDebugInfo } from './strip-debuginfo.ts';
import { symbolDce } from './symbol-dce.ts';
import { symbolPrivatize } from './symbol-privatize.ts';
import { viewOpGraph } from './view-op-graph.ts';

// biome-ignore format: one pass to a line, in the order of their names
export const corePasses: readonly Pass[] = [
  affineLoopInvariantCodeMotion,
  affineLoopNormalize,
  affineLoopUnroll,
  canonicalize,
  controlFlowSink,
  cse,
  loopInvariantCodeMotion,
  lowerAffineApply,
  printOpStats,
  removeDeadValues,
  sccp,
  stripDebugInfo,
  symbolDce,
  symbolPrivatize,
  viewOpGraph,
];
