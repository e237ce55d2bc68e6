import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Reporter } from '../../src/lit/runner/reporter.ts';
import { scratchDirectory } from '../cli/support.js';

function launch(name, cwd, args, input) {
  return spawnSync(process.execPath, [join(import.meta.dirname, '../../bin', name), ...args], {
    cwd,
    input,
    encoding: 'utf8',
  });
}

const lit = (cwd, ...args) => launch('tsmlir-lit', cwd, args);
const listed = ({ stdout }) => stdout.match(/^[A-Z]+: \S+/gm).sort();
const PASSING = '// RUN: :\n';

test('reports each test, how to rerun a failure, and JUnit XML', () => {
  const cwd = scratchDirectory({
    'a.mlir': PASSING,
    'sub/b <&>.mlir': '// RUN: printf "]]><\\1" && false\n',
    'sub/c.mlir': `// REQUIRES: gpu\n${PASSING}`,
    'Inputs/d.mlir': '',
    'e.txt': '',
  });
  const result = lit(cwd, '.', '-j2', '--junit=out.xml');
  expect(result.status).toBe(1);
  expect(listed(result).filter((line) => !line.startsWith('RUN'))).toEqual([
    'FAIL: sub/b',
    'PASS: a.mlir',
    'UNSUPPORTED: sub/c.mlir',
  ]);
  expect(result.stdout).toContain("To rerun: tsmlir-lit 'sub/b <&>.mlir'\n");
  const xml = readFileSync(join(cwd, 'out.xml'), 'utf8');
  expect(xml).toContain('tests="3" failures="1" skipped="1"');
  expect(xml).toContain('name="b &#60;&#38;&#62;.mlir"');
  expect(xml).toContain('\n]]&#62;&#60;\ufffd\n');
});

test('shards deal out the filtered tests', () => {
  const cwd = scratchDirectory(Object.fromEntries(['a1', 'a2', 'a3', 'b'].map((name) => [`${name}.mlir`, PASSING])));
  const shard = (number) => listed(lit(cwd, '.', '--filter=^a', '--num-shards=2', `--run-shard=${number}`));
  expect([shard(1), shard(2)]).toEqual([['PASS: a1.mlir', 'PASS: a3.mlir'], ['PASS: a2.mlir']]);
});

test('goes on after a tool in process hits the timeout', () => {
  const endless = '// RUN: FileCheck %s --input-file %s\n// CHECK: [[A:a*]][[B:a*]][[C:a*]][[A]][[B]][[C]]{{z{2}y}}\n';
  const cwd = scratchDirectory({ 'a.mlir': endless + 'a'.repeat(5000), 'b.mlir': PASSING });
  expect(listed(lit(cwd, '.', '-j1', '--timeout=0.5'))).toEqual(['PASS: b.mlir', 'TIMEOUT: a.mlir']);
});

test('--update rewrites a test', () => {
  const cwd = scratchDirectory({ 'a.mlir': '// RUN: echo new | FileCheck %s\n// CHECK: old\n' });
  expect(listed(lit(cwd, '--update', 'a.mlir'))).toEqual(['UPDATED: a.mlir']);
  expect(readFileSync(join(cwd, 'a.mlir'), 'utf8')).toMatch(/CHECK: +new\n$/);
});

test.each([
  [['empty'], 2, 'found no .mlir tests in empty'],
  [['absent'], 1, "cannot find tests in 'absent': No such file or directory"],
  [['.', '--filter=z'], 2, 'the filter leaves none of the 1 tests'],
  [['.', '--num-shards=2', '--run-shard=3'], 2, '--run-shard between 1 and N'],
  [['.', '-j0'], 2, 'at least 1'],
])('%j fails', (args, status, message) => {
  const cwd = scratchDirectory({ 'a.mlir': PASSING, 'empty/a.txt': '' });
  expect(lit(cwd, ...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test('a terminal gets a progress bar in place of a line for each pass', () => {
  let shown = '';
  const io = { stdout: (bytes) => (shown += bytes) };
  new Reporter(io, { isTerminal: true, color: false }, {}, 2).add({ name: 'a.mlir', status: 'PASS', report: '' });
  expect(shown.split('\r\x1b[K').at(-1)).toBe('[============            ] 1 of 2');
});

test('tsmlir-filecheck checks its standard input', () => {
  const cwd = scratchDirectory({ checks: 'CHECK: a' });
  expect(['a', 'b'].map((input) => launch('tsmlir-filecheck', cwd, ['checks'], input).status)).toEqual([0, 1]);
});
