import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryDirectory } from '../test/upstream/support.js';

const report = join(temporaryDirectory(), 'time');

// With this variable set, every Node process reads certificates before it starts.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/**
 * Runs a command under GNU time: `{ seconds, megabytes }`, with the peak memory of its largest process.
 * `fault` says that it 'failed' or was 'stopped' after `limit` seconds.
 */
export async function measure(command, { limit, cpu }) {
  const started = performance.now();
  const child = spawn('time', ['-f', '%M %U %S', '-o', report, ...command], { env, stdio: 'ignore', detached: true });
  const stop = () => process.kill(-child.pid, 'SIGKILL');
  const interrupt = () => {
    stop();
    process.exit(130);
  };
  const timer = setTimeout(stop, limit * 1000);
  process.once('SIGINT', interrupt);
  const [status, signal] = await once(child, 'exit');
  const seconds = (performance.now() - started) / 1000;
  clearTimeout(timer);
  process.off('SIGINT', interrupt);
  if (signal) return { seconds, fault: 'stopped' };
  if (status !== 0) {
    console.error(`Exit code ${status}: ${command.join(' ')}`);
    return { seconds, fault: 'failed' };
  }
  const [kilobytes, user, system] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { seconds: cpu ? user + system : seconds, megabytes: kilobytes / 1024 };
}

/** The run of median time, or one with a fault. */
export function typical(runs) {
  return runs.find((run) => run.fault) ?? runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
}
