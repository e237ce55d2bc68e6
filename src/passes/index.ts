import { affineExpandIndexOps } from './affine-expand-index-ops.ts';
import { affineLoopInvariantCodeMotion } from './affine-loops/hoist.ts';
import { affineLoopNormalize } from './affine-loops/normalize.ts';
import { affineLoopUnroll } from './affine-loops/unroll.ts';
import { arithExpand } from './arith-expand/pass.ts';
import { canonicalize } from './canonicalize.ts';
import { controlFlowSink } from './control-flow-sink.ts';
import { cse } from './cse.ts';
import { duplicateFunctionElimination } from './duplicate-function-elimination.ts';
import { inline } from './inline/pass.ts';
import { loopInvariantCodeMotion } from './loop-invariant-code-motion.ts';
import { lowerAffine } from './lower-affine/pass.ts';
import { lowerAffineApply } from './lower-affine-apply/pass.ts';
import { mem2reg } from './mem2reg/pass.ts';
import type { Pass } from './pass.ts';
import { printOpStats } from './print-op-stats.ts';
import { reconcileUnrealizedCasts } from './reconcile-unrealized-casts.ts';
import { removeDeadValues } from './remove-dead-values/pass.ts';
import { sccp } from './sccp.ts';
import { scfForToWhile } from './scf-lowering/for-to-while.ts';
import { scfForallToFor } from './scf-lowering/forall-to-for.ts';
import { convertScfToCf } from './scf-lowering/to-cf.ts';
import { stripDebugInfo } from './strip-debuginfo.ts';
import { symbolDce } from './symbol-dce.ts';
import { symbolPrivatize } from './symbol-privatize.ts';
import { viewOpGraph } from './view-op-graph.ts';

// biome-ignore format: one pass to a line, in the order of their names
export const corePasses: readonly Pass[] = [
  affineExpandIndexOps,
  affineLoopInvariantCodeMotion,
  affineLoopNormalize,
  affineLoopUnroll,
  arithExpand,
  canonicalize,
  controlFlowSink,
  convertScfToCf,
  cse,
  duplicateFunctionElimination,
  inline,
  loopInvariantCodeMotion,
  lowerAffine,
  lowerAffineApply,
  mem2reg,
  printOpStats,
  reconcileUnrealizedCasts,
  removeDeadValues,
  sccp,
  scfForToWhile,
  scfForallToFor,
  stripDebugInfo,
  symbolDce,
  symbolPrivatize,
  viewOpGraph,
];
