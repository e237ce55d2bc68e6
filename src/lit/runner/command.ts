import { tuneEngine } from '../../cli/engine.ts';
import { FileError } from '../../cli/file-error.ts';
import type { CommandIo } from '../../cli/io.ts';
import { openOutputFile } from '../../cli/output-file.ts';
import { STATUSES } from '../test-result.ts';
import { findTests } from './discovery.ts';
import { renderJUnit } from './junit.ts';
import { type LitOptions, parseLitOptions } from './options.ts';
import { WorkerPool } from './pool.ts';
import { type Display, Reporter } from './reporter.ts';

export interface LitHost {
  io: CommandIo;
  display: Display;
  /** The built `lit-worker.ts`. */
  workerScript: string;
}

/** Fewer are done before V8 has optimized much. */
const MANY_TESTS = 100;

class UsageError extends Error {}

/** The `tsmlir-lit` command. Returns the exit code. */
export async function runLit(args: readonly string[], host: LitHost): Promise<number> {
  const options = parseLitOptions(args, host.io);
  if (typeof options === 'number') return options;
  try {
    return await runTests(selectTests(options), options, host);
  } catch (error) {
    if (!(error instanceof FileError || error instanceof UsageError)) throw error;
    host.io.stderr(Buffer.from(`tsmlir-lit: error: ${error.message}\n`));
    return error instanceof FileError ? 1 : 2;
  }
}

function selectTests({ paths, filter, filterOut, numShards, runShard }: LitOptions): string[] {
  if ((numShards === undefined) !== (runShard === undefined) || runShard! > numShards!) {
    throw new UsageError('--num-shards=N needs --run-shard between 1 and N, and the reverse');
  }
  const found = findTests(paths);
  if (found.length === 0) throw new UsageError(`found no .mlir tests in ${paths.join(', ')}`);
  const names = found.filter((name) => (filter?.test(name) ?? true) && !filterOut?.test(name));
  if (names.length === 0) throw new UsageError(`the filter leaves none of the ${found.length} tests`);
  // A shard may be empty: the fleet as a whole has found tests.
  return numShards ? names.filter((_, index) => (index % numShards) + 1 === runShard) : names;
}

async function runTests(names: string[], options: LitOptions, { io, display, workerScript }: LitHost): Promise<number> {
  const started = performance.now();
  const { feature: features, timeout, update } = options;
  if (names.length >= MANY_TESTS) tuneEngine();
  const pool = new WorkerPool(workerScript, { features, timeout, update, color: display.color });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      pool.killProcesses();
      process.kill(process.pid, signal);
    });
  }
  const reporter = new Reporter(io, display, options, names.length);
  const tests = await pool.run(names, options.workers, (test) => reporter.add(test));
  const seconds = (performance.now() - started) / 1000;
  reporter.finish(tests, seconds);
  if (options.junit !== undefined) {
    const file = openOutputFile(options.junit, io);
    file.write(Buffer.from(renderJUnit(tests, seconds)));
    file.commit();
  }
  return tests.some(({ status }) => STATUSES[status].isFailure) ? 1 : 0;
}
