import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../../cli/file-error.ts';
import { type Deadline, TimeoutError } from './deadline.ts';
import { MAX_OUTPUT_BYTES, OutputLimitError, type Sink, type Streams } from './streams.ts';

export interface ProcessOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  deadline: Deadline;
  temporaryDirectory: string;
  /** Told of the process when it starts, and of none when it has ended. */
  onProcess?: (pid: number | undefined) => void;
}

/** Ends a command's process and all that it started. */
export function killProcessGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch (error) {
    if (errorCode(error) !== 'ESRCH') throw error;
  }
}

/**
 * Runs a program and returns its exit code, or minus the number of the signal that ended it. Its streams are files:
 * unlike Node's pipes they keep the order of `2>&1`, and can be opened as `/dev/stdin` and `/dev/stdout`.
 */
export async function runProcess(argv: readonly string[], streams: Streams, options: ProcessOptions): Promise<number> {
  const files: { path: string; fd: number; sink?: Sink }[] = [];
  const open = (contents: Uint8Array, sink?: Sink): number => {
    const path = join(options.temporaryDirectory, `.stream-${files.length}`);
    writeFileSync(path, contents);
    files.push({ path, sink, fd: openSync(path, sink ? 'a' : 'r') });
    return files.at(-1)!.fd;
  };
  const descriptorOf = (sink: Sink): number =>
    sink.fd ?? files.find((file) => file.sink === sink)?.fd ?? open(new Uint8Array(), sink);
  try {
    return await supervise(
      argv,
      [open(streams.stdin), descriptorOf(streams.stdout), descriptorOf(streams.stderr)],
      options,
    );
  } finally {
    for (const { path, fd, sink } of files) {
      if (fstatSync(fd).nlink > 0 && fstatSync(fd).size <= MAX_OUTPUT_BYTES) sink?.write(readFileSync(path));
      closeSync(fd);
      rmSync(path, { force: true });
    }
  }
}

async function supervise(
  [name, ...args]: readonly string[],
  stdio: number[],
  options: ProcessOptions,
): Promise<number> {
  const { cwd, env, deadline, onProcess } = options;
  const child = spawn(name, args, { cwd, env, stdio, detached: process.platform !== 'win32' });
  await once(child, 'spawn');
  onProcess?.(child.pid);
  let reason: Error | undefined;
  const stop = (error: Error): void => {
    reason ??= error;
    killProcessGroup(child.pid!);
  };
  const checkSize = (): void => {
    if (stdio.some((fd) => fstatSync(fd).size > MAX_OUTPUT_BYTES)) stop(new OutputLimitError());
  };
  const timers = [setTimeout(() => stop(new TimeoutError()), deadline.millisecondsLeft), setInterval(checkSize, 100)];
  const [code, signal] = await once(child, 'exit');
  timers.forEach(clearTimeout);
  onProcess?.(undefined);
  checkSize();
  if (reason) throw reason;
  return code ?? -constants.signals[signal as NodeJS.Signals];
}
