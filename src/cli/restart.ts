import { fstatSync, statSync } from 'node:fs';
import { engineFlags } from './engine.ts';

/** From here on, a job gains more than a second start of Node costs. */
const HUGE_INPUT = 4_000_000;
const NODE_DEFAULT_POOL_SIZE = 4;

/** These only work on the command line. */
const START_FLAGS = [
  // Fewer collections, for 12 MB.
  '--min-semi-space-size=8',
  '--max-semi-space-size=8',
  // A long job calls most functions, so the saved bytecode holds them all.
  '--no-lazy',
  // The quickest compiler should not wait behind the others.
  '--no-concurrent-sparkplug',
];

/** Only the standard streams outlast a restart, so a path such as `/dev/fd/63` rules it out. */
const DESCRIPTOR = /\/(dev|proc)\/(.*\/)?fd\//;

/**
 * Replaces this process by a Node that is set up for a long job, if the input is a huge file. It leaves alone a Node
 * that has options already, as the new one does.
 */
export function restartForHugeInput(): void {
  const { argv, execPath } = process;
  const args = argv.slice(2);
  if (process.execArgv.length > 0 || !isAnyHuge(args) || args.some((arg) => DESCRIPTOR.test(arg))) return;
  const flags = engineFlags();
  if (flags.length === 0) return;
  // With more threads than spare cores, V8's compilers keep pushing the job off its own core.
  const spareCores = Math.max(1, process.getBuiltinModule('node:os').availableParallelism() - 1);
  const poolSize = `--v8-pool-size=${Math.min(spareCores, NODE_DEFAULT_POOL_SIZE)}`;
  process.execve?.(execPath, [
    execPath,
    poolSize,
    ...START_FLAGS,
    ...flags,
    ...(process.env.XF?.split(',') ?? []),
    ...argv.slice(1),
  ]);
}

/** A guess, since the flags are not parsed yet. A wrong one only costs time. */
function isAnyHuge(args: readonly string[]): boolean {
  const paths = args.filter((arg, i) => !arg.startsWith('-') && args[i - 1] !== '-o');
  const files = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return [fstatSync(0), ...files].some((file) => file !== undefined && file.size >= HUGE_INPUT);
}
