import { fstatSync, lstatSync, readlinkSync, statSync } from 'node:fs';
import { engineFlags } from './engine.ts';

/** From here on, a job gains more than a second start of Node costs. */
const HUGE_INPUT = 4_000_000;
const DEFAULT_POOL_SIZE = 4;

/** These only work from the start. */
const START_FLAGS = [
  // A quarter of the collections, for 12 MB more.
  '--min-semi-space-size=8',
  '--max-semi-space-size=8',
  // A long job calls most functions often, so the saved bytecode holds them all.
  '--no-lazy',
  '--no-lazy-feedback-allocation',
  // The quickest compiler should not wait behind the others.
  '--no-concurrent-sparkplug',
];

/**
 * Replaces this process by a Node that is set up for a long job, if the input is a huge file. It leaves alone a Node
 * that has options already, as the new one does. Windows cannot replace a process.
 */
export function restartForHugeInput(): void {
  const { argv, execPath } = process;
  const args = argv.slice(2);
  const flags = engineFlags();
  if (process.execArgv.length > 0 || flags.length === 0 || !hasHugeInput(args) || args.some(namesDescriptor)) return;
  // With more threads than spare cores, V8's compilers keep pushing the job off its own core.
  const spareCores = Math.max(1, process.getBuiltinModule('node:os').availableParallelism() - 1);
  const poolSize = `--v8-pool-size=${Math.min(spareCores, DEFAULT_POOL_SIZE)}`;
  process.execve?.(execPath, [execPath, poolSize, ...START_FLAGS, ...flags, ...argv.slice(1)]);
}

/** A guess, since the flags are not parsed yet. A wrong one only costs time. */
function hasHugeInput(args: readonly string[]): boolean {
  const paths = args.filter((arg, i) => !arg.startsWith('-') && args[i - 1] !== '-o');
  const files = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return [fstatSync(0), ...files].some((file) => file !== undefined && file.size >= HUGE_INPUT);
}

/** Such as the `/dev/fd/63` of a shell's `>(...)`. Only the standard streams outlast a restart. */
function namesDescriptor(arg: string): boolean {
  const path = arg.replace(/^--?o=/, '');
  const isLink = !path.startsWith('-') && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return [path, isLink ? readlinkSync(path) : ''].some((name) => /\bfd\/([3-9]|\d\d+)$/.test(name));
}
