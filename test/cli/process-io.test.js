import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { scratchDirectory } from './support.js';

/** Runs a shell `script` in which `node tool` is a command with this `body`. */
function shell(body, script) {
  const cwd = scratchDirectory();
  const contents = `
    import { readInputFile } from './input-file.ts';
    import { runAsProcess } from './process-io.ts';
    runAsProcess((args, io) => { ${body} });`;
  const stdin = { contents, resolveDir: join(import.meta.dirname, '../../src/cli') };
  buildSync({ stdin, bundle: true, platform: 'node', outfile: join(cwd, 'tool') });
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
  return { status, stdout: stdout.trim(), stderr };
}

// Touching one of Node's streams makes its pipe non-blocking.
const FLOOD =
  'process.stdout; const mb = new Uint8Array(1e6); for (let i = 0; i < args[0]; i++) io.stdout(mb); return 0;';
const CAT = 'process.stdin; io.stdout(readInputFile(args[0], io)); return 0;';

test('500 MB reaches a slow, non-blocking pipe whole', () => {
  expect(shell(FLOOD, 'node tool 500 | (sleep 0.3; wc -c)')).toEqual({ status: 0, stdout: '500000000', stderr: '' });
});

test('a closed pipe ends quietly', () => {
  expect(shell(FLOOD, '(node tool 50; echo $? >&2) | head -c 1').stderr).toBe('0\n');
});

test('waits for a slow, non-blocking standard input', () => {
  const script = '(echo a; sleep 0.3; head -c 3000000 /dev/zero) | node tool - | wc -c';
  expect(shell(CAT, script).stdout).toBe('3000002');
});

test.runIf(existsSync('/dev/full'))('a full disk is one line and exit 1', () => {
  const stderr = 'tool: error: cannot write to standard output: No space left on device\n';
  expect(shell(FLOOD, 'node tool 1 > /dev/full')).toEqual({ status: 1, stdout: '', stderr });
});

test.each([
  ['absent', "cannot open input file 'absent': No such file or directory"],
  ['.', "cannot open input file '.': Illegal operation on a directory"],
])('reading %s is one line and exit 1', (path, message) => {
  expect(shell(CAT, `node tool ${path}`)).toEqual({ status: 1, stdout: '', stderr: `tool: error: ${message}\n` });
});

test("passes on the command's exit code, and shows no colour off a terminal", () => {
  expect(shell('return io.color ? 4 : 3;', 'node tool 2> /dev/null').status).toBe(3);
});
