import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchDirectory } from './support.js';

const OPT = join(import.meta.dirname, '../../bin/tsmlir-opt');
const MODULE = 'module {\n}\n\n';

/** Runs a bash `script` beside a huge input. Each start of Node writes a line to standard error. */
function shell(script) {
  const cwd = scratchDirectory({
    'huge.mlir': `// ${'x'.repeat(5e6)}\n`,
    'small.mlir': '',
    'announce.cjs': "require('node:fs').writeSync(2, 'start\\n');",
  });
  const env = { ...process.env, OPT, NODE_OPTIONS: '--require ./announce.cjs' };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script], { cwd, env, encoding: 'utf8' });
  return { status, stdout, stderr };
}

test.each([
  '"$OPT" huge.mlir',
  '"$OPT" < huge.mlir',
  '"$OPT" huge.mlir -o out && cat out',
  '"$OPT" huge.mlir -o /dev/stdout',
])('a huge file restarts Node once, with flags that it knows: %s', (script) => {
  expect(shell(script)).toEqual({ status: 0, stdout: MODULE, stderr: 'start\nstart\n' });
});

test.each([
  '"$OPT" small.mlir',
  '"$OPT" small.mlir -o huge.mlir && cat huge.mlir',
  'cat huge.mlir | "$OPT"',
  'node --no-warnings "$OPT" huge.mlir',
  '"$OPT" huge.mlir -o /dev/fd/7 7>&1 | cat',
  '"$OPT" huge.mlir -o=/dev/fd/7 7>&1 | cat',
  'ln -s /dev/fd/7 link && "$OPT" huge.mlir -o link 7>&1 | cat',
  '"$OPT" /dev/fd/7 7< huge.mlir',
])('there is no restart for: %s', (script) => {
  expect(shell(script)).toEqual({ status: 0, stdout: MODULE, stderr: 'start\n' });
});

test('a path that cannot be looked at is left to the command', () => {
  const { status, stderr } = shell('ln -s loop loop && "$OPT" loop');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^start\ncannot open input file 'loop'/);
});

test('the exit code outlasts a restart', () => {
  const { status, stderr } = shell('echo ! >> huge.mlir && "$OPT" huge.mlir');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^start\nstart\nhuge.mlir:2:1: error: /);
});
