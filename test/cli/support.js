import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A directory that lasts for the current test, holding `files` (contents by relative path). */
export function scratchDirectory(files = {}) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'tsmlir-test-')));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), contents);
  }
  return directory;
}

/** Runs a `Command` in process. */
export function runCommand(command, args, { cwd = process.cwd(), stdin = '', color = false } = {}) {
  const [stdout, stderr] = [[], []];
  const status = command(args, {
    cwd,
    color,
    readStdin: () => Buffer.from(stdin),
    stdout: (bytes) => stdout.push(Buffer.from(bytes)),
    stderr: (bytes) => stderr.push(Buffer.from(bytes)),
  });
  return { status, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() };
}
