/** Below this, a job ends before V8 has optimized much, and loading `node:v8` would cost more than it gains. */
const LARGE_INPUT = 200_000;

/** The flags were measured on this version, and Node refuses any that its V8 does not know. */
const TUNED_VERSION = '14.6.';

const FLAGS = [
  // A job lasts a second or two, and V8's compilers compete with it. Less and plainer machine code wins.
  '--invocation-count-for-turbofan=16000',
  '--minimum-invocations-after-ic-update=100',
  '--max-inlined-bytecode-size-cumulative=300',
  '--max-inlined-bytecode-size-small=50',
  '--no-turbo-loop-peeling',
  '--no-turboshaft-loop-unrolling',
  '--no-maglev-loop-peeling',
  // Finished jobs would otherwise pile up, by some 20 MB.
  '--no-maglev-destroy-on-background',
  // The store's tables are mostly spare room, which should not start a full collection.
  '--external-memory-accounted-in-global-limit',
  // Left to grow, the young generation takes 64 MB.
  '--semi-space-growth-factor=1',
];

export function engineFlags(): readonly string[] {
  return process.versions.v8.startsWith(TUNED_VERSION) ? FLAGS : [];
}

export function tuneEngineFor(inputBytes: number): void {
  if (inputBytes >= LARGE_INPUT) tuneEngine();
}

export function tuneEngine(): void {
  const missing = engineFlags().filter((flag) => !process.execArgv.includes(flag));
  if (missing.length > 0) process.getBuiltinModule('node:v8').setFlagsFromString(missing.join(' '));
}
