import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runOptWithPlugins } from '../../src/cli/opt-plugins.ts';
import { ROOT } from '../library/support.js';
import { runCommand, scratchDirectory } from './support.js';

const IMPORT = "import * as mlir from 'tsmlir';\n";
const passNamed = (name, body = '') =>
  `${IMPORT}export default mlir.definePass({ name: '${name}', summary: 'Mine.', run(root, _, pass) {\n${body}\n} });`;

function run(files, args, stdin = '') {
  return runCommand(runOptWithPlugins, args, { cwd: scratchDirectory(files), stdin });
}

describe('a plugin', () => {
  const files = { 'my pass.ts': passNamed('mine', "pass.remark(root, 'é 中' as string); console.log('hi');") };

  test('shows in --help', () => {
    expect(run(files, ['--help', '--load-pass-plugin=my pass.ts']).stdout).toMatch(/--mine +Mine\./);
  });

  test.each([
    ['--mine', '-load-pass-plugin', './my pass.ts'],
    ['--load-pass-plugin=my pass.ts', '--load-pass-plugin=./my pass.ts', '-p', 'builtin.module(mine)'],
  ])('runs with %s %s', (...args) => {
    const { status, stdout, stderr } = run(files, args);
    expect([status, stdout]).toEqual([0, 'hi\nmodule {\n}\n\n']);
    expect(stderr).toContain('remark: é 中\n');
  });

  test('may be CommonJS, and use Node and packages', () => {
    const files = {
      'node_modules/word/index.js': "module.exports = 'old';",
      'p.cjs': `const name = require('node:path').basename('a/' + require('word'));
        module.exports = require('tsmlir').definePass({ name, run() {} });`,
    };
    expect(run(files, ['--load-pass-plugin=p.cjs', '--old'])).toMatchObject({ status: 0, stderr: '' });
  });

  test('shares a file with another plugin', () => {
    const files = {
      'd.ts': `${IMPORT}export const A = mlir.defineOp('d.a', { summary: '', format: 'attr-dict' });
        export default mlir.defineDialect({ name: 'd', ops: [A] });`,
      'p.ts': `import { A } from './d.ts';${passNamed('count', 'console.log(mlir.findAll(pass.ir, root, A).length);')}`,
    };
    const { stdout } = run(files, ['--load-pass-plugin=p.ts', '--load-dialect-plugin=d.ts', '--count'], 'd.a d.a');
    expect(stdout).toMatch(/^2\n/);
  });
});

describe('a faulty plugin', () => {
  const dialect = `${IMPORT}const A = mlir.defineOp('d.a', { format: 'attr-dict',\n verify: () => null.x });
    export default mlir.defineDialect({ name: 'd', ops: [A] }); export const p = mlir.definePass({ name: 'mine', run() {} });`;

  test.each([
    ['\nconst x: = 1;', /^p\.ts:2:10: error: Unexpected "="\nconst x: = 1;\n/],
    ["import './gone.ts';", /^p\.ts:1:8: error: Could not resolve/],
    [
      "import { definePas } from 'tsmlir';\ndefinePas();",
      /^p\.ts:2:1: error: .* TypeError: definePas is not a function/,
    ],
    ["import './lib/ü 1.ts';", /^lib\/ü 1\.ts:2:7: error: cannot load plugin 'p\.ts': deep\n/],
    ['export const a = 1;', /cannot load plugin 'p\.ts': it exports nothing made by definePass/],
    [passNamed('cse'), /there is already a pass named 'cse'/],
    [passNamed('color'), /'color', which is a flag/],
    [`${IMPORT}mlir.arith.AddI.implement({ verify: () => 'no' });`, /^p\.ts:2:\d+: error: cannot load plugin/],
    [passNamed('mine', 'mlir.walk(pass.ir, root, () => null.x);'), /^p\.ts:3:\d+: error: pass 'mine' .* TypeError/],
    [passNamed('mine', "throw 'text';"), /error: pass 'mine' of plugin 'p\.ts' threw: text\n/],
    [dialect, /^p\.ts:3:\d+: error: a plugin threw: TypeError/],
  ])('gets a message: %#', (code, message) => {
    const files = { 'p.ts': code, 'lib/ü 1.ts': "\nthrow new Error('deep');" };
    const args = ['--load-pass-plugin=p.ts', '--mine', '--allow-unregistered-dialect'];
    const { status, stdout, stderr } = run(files, args, '"d.a"() : () -> ()');
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^ +at |tsmlir-plugin/m);
    expect([status, stdout]).toEqual([1, '']);
  });

  test('is missing, or compiled', () => {
    expect(run({}, ['--load-pass-plugin=p.ts']).stderr).toBe("cannot open plugin 'p.ts': No such file or directory\n");
    expect(run({ 'p.so': '' }, ['--load-pass-plugin=p.so']).stderr).toContain('Not TypeScript or JavaScript');
  });

  test('is reported in the chosen format', () => {
    const { stderr } = run({ 'p.ts': '\n)' }, ['--load-pass-plugin=p.ts', '--diagnostics-format=json']);
    expect(JSON.parse(stderr)).toMatchObject({ file: 'p.ts', line: 2, column: 1 });
  });
});

describe('the built commands', () => {
  const lit = (cwd, ...args) => spawnSync(join(ROOT, 'bin/tsmlir-lit'), args, { cwd, encoding: 'utf8' }).stdout;

  test('pass the tests among the examples', () => {
    expect(lit(ROOT, 'examples/scale.mlir', 'examples/fixed-point.mlir')).toContain('Passed: 2');
  });

  test('carry nothing from one test to the next', () => {
    const counts = '// RUN: tsmlir-opt %s --load-pass-plugin=%S/p.ts --count | FileCheck %s\n// CHECK: run 1\n';
    const cwd = scratchDirectory({
      'p.ts': `let runs = 0;${passNamed('count', "console.log('run', ++runs);")}`,
      'a.mlir': counts,
      'b.mlir': counts,
      'c.mlir': '// RUN: not tsmlir-opt %s --count\n',
    });
    expect(lit(cwd, '-j1', '.')).toContain('Passed: 3');
  });

  test('hold no plugin code in the bundle that other runs load', () => {
    expect(readFileSync(join(ROOT, 'dist/tsmlir-opt.cjs'), 'utf8')).not.toMatch(/buildSync|defineDialect|MlirError/);
  });
});
