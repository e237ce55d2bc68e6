/** Below this, a job ends before V8 has optimized much, and loading `node:v8` would cost more than it gains. */
const LARGE_INPUT = 200_000;

/**
 * A job lasts a second or two, and for much of that it waits for V8's optimizing compiler. Slightly plainer machine
 * code that is ready sooner wins, and so does a young generation that is soon at its full size.
 */
const FLAGS = '--max-inlined-bytecode-size-cumulative=150 --no-turbo-loop-peeling --semi-space-growth-factor=16';

export function tuneEngineFor(inputBytes: number): void {
  if (inputBytes >= LARGE_INPUT) process.getBuiltinModule('node:v8').setFlagsFromString(FLAGS);
}
