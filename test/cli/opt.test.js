import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { optCommand, runOpt } from '../../src/cli/opt.ts';
import { coreDialects } from '../../src/dialects/index.ts';
import { corePasses } from '../../src/passes/index.ts';
import { definePass } from '../../src/passes/pass.ts';
import { runCommand, scratchDirectory } from './support.js';

const GOOD = 'func.func private @f()\n';
const PRINTED = 'module {\n  func.func private @f()\n}\n\n';
const BAD = 'module {\n\t%0 = oops\n}\n';
const TWICE = 'func.func private @f()\nfunc.func private @f()\n';

const opt = (args, stdin = GOOD, options = {}) => runCommand(runOpt, args, { stdin, ...options });
const failure = (stderr) => ({ status: 1, stdout: '', stderr });

describe('flags', () => {
  test('take one dash or two, and a value only after = where it is optional', () => {
    const cwd = scratchDirectory({ 'a.mlir': GOOD, '-odd': GOOD });
    const expected = { status: 0, stdout: PRINTED, stderr: '' };
    expect(opt(['-canonicalize', 'a.mlir'], '', { cwd })).toEqual(expected);
    expect(opt(['--split-input-file', 'a.mlir', '-mlir-print-op-generic=0'], '', { cwd })).toEqual(expected);
    expect(opt(['--', '-odd'], '', { cwd })).toEqual(expected);
  });

  test.each([
    ['-canonicalise', "Did you mean '--canonicalize'?"],
    ['--mlir-print-op-genric', "Did you mean '--mlir-print-op-generic'?"],
    ['--canonicalize=max-iteration=1', "did you mean 'max-iterations'?"],
    ['--canonicalize=max-iterations=many', "for the --max-iterations option: 'many' value invalid"],
    ['--pass-pipeline=any(strip-debug-info)', "did you mean 'strip-debuginfo'?"],
    ['--mlir-print-ir-after=canonicalise', "Did you mean 'canonicalize'?"],
    ['--convert-linalg-to-loops', "'convert-linalg-to-loops' is a pass of mlir-opt that tsmlir-opt does not have"],
    ['--pass-pipeline=any(convert-to-llvm)', "'convert-to-llvm' is a pass of mlir-opt that tsmlir-opt does not have"],
    ['--emit-bytecode', "'--emit-bytecode' is a flag of mlir-opt that tsmlir-opt does not have"],
    ['--verify-each=maybe', "'maybe' is invalid value for boolean argument"],
    ['--diagnostics-format=xml', 'Allowed choices are text, json, github'],
  ])('refuse %s', (flag, message) => {
    expect(opt([flag])).toEqual(failure(expect.stringContaining(message)));
  });

  test('do not take a pass that starts with o for -o', () => {
    const cwd = scratchDirectory();
    expect(opt(['-one-shot-bufferize'], GOOD, { cwd }).stderr).toContain('is a pass of mlir-opt');
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('are all in a short help and in the manual', () => {
    const { status, stdout } = opt(['-help']);
    expect(status).toBe(0);
    expect(stdout.split('\n').length).toBeLessThan(140);
    for (const { name } of corePasses) expect(stdout).toContain(`  --${name} `);
    const manual = readFileSync(join(import.meta.dirname, '../../docs/command-line.md'), 'utf8');
    const flags = stdout.slice(0, stdout.indexOf('\nPasses,')).match(/(?<= )--\w[\w-]+/g);
    expect(flags.filter((flag) => !manual.includes(`\`${flag}`))).toEqual([]);
  });

  test('list the version, the dialects and the options of passes', () => {
    expect(opt(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(opt(['--show-dialects']).stdout).toMatch(/^Available Dialects: .*arith,builtin,cf,/);
    expect(opt(['--list-passes']).stdout).toMatch(/--max-iterations=<int> .*Default: 10\./);
  });
});

describe('files', () => {
  test('-o may be the input', () => {
    const cwd = scratchDirectory({ 'a.mlir': GOOD });
    expect(opt(['a.mlir', '-o', 'a.mlir'], '', { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(join(cwd, 'a.mlir'), 'utf8')).toBe(PRINTED);
  });

  test('-o stays as it was if any chunk fails', () => {
    const cwd = scratchDirectory({ out: 'precious' });
    expect(opt(['--split-input-file', '-o', 'out'], `${GOOD}// -----\n${BAD}`, { cwd }).status).toBe(1);
    expect(readdirSync(cwd)).toEqual(['out']);
    expect(readFileSync(join(cwd, 'out'), 'utf8')).toBe('precious');
  });

  test('-o /dev/stdout is standard output', () => {
    expect(opt(['-o', '/dev/stdout']).stdout).toBe(PRINTED);
  });

  test.each([
    [['missing.mlir'], /^cannot open input file 'missing.mlir': No such file or directory\n$/],
    [['.'], /^cannot open input file '.': .*directory.*\n$/],
    [['-o', 'no/out'], /^cannot open output file 'no\/out': No such file or directory\n$/],
    [['-o', '.'], /^cannot open output file '.': .*directory.*\n$/],
  ])('%s gives one line', (args, line) => {
    expect(opt(args, GOOD, { cwd: scratchDirectory() })).toEqual(failure(expect.stringMatching(line)));
  });

  test.runIf(process.platform === 'linux')('a full disk gives one line', () => {
    expect(opt(['-o', '/dev/full'])).toEqual(
      failure("cannot write output file '/dev/full': No space left on device\n"),
    );
  });

  test('a file over 2 GiB is refused without being read', () => {
    const cwd = scratchDirectory({ 'huge.mlir': '' });
    truncateSync(join(cwd, 'huge.mlir'), 2 ** 31 + 1);
    expect(opt(['huge.mlir'], '', { cwd })).toEqual(
      failure(expect.stringMatching(/^huge.mlir:1:1: error: .*2 GiB.*\n$/)),
    );
  });

  test('the installed command ends quietly when its reader leaves', () => {
    const cwd = scratchDirectory({ 'a.mlir': '"test.op"() : () -> ()\n'.repeat(50_000) });
    const env = { ...process.env, OPT: join(import.meta.dirname, '../../bin/tsmlir-opt') };
    const done = spawnSync('sh', ['-c', '"$OPT" a.mlir | head -n 1'], { cwd, env, encoding: 'utf8' });
    expect(done).toMatchObject({ stdout: 'module {\n', stderr: '' });
  });
});

describe('encodings', () => {
  const chunks = `${GOOD}// -----\n// expected-error @+2 {{is unknown}}\n${BAD}// -----\n`;

  test.each([
    ['CRLF', chunks.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\ufeff${chunks}`],
    ['no last newline', chunks.trimEnd()],
  ])('%s changes nothing', (_, text) => {
    for (const flag of ['--mlir-print-debuginfo', '--verify-diagnostics']) {
      expect(opt(['--split-input-file', flag], text)).toEqual(opt(['--split-input-file', flag], chunks));
    }
  });

  test.each([
    [Buffer.from(`\ufeff${GOOD}`, 'utf16le'), 'iconv -f UTF-16 -t UTF-8'],
    [Buffer.from(GOOD, 'utf16le'), 'iconv -f UTF-16LE -t UTF-8'],
    [Buffer.from(GOOD, 'utf16le').swap16(), 'iconv -f UTF-16BE -t UTF-8'],
    [Buffer.from('ML\xefR\x0d', 'latin1'), 'MLIR bytecode'],
  ])('what is not UTF-8 text is named, with the way out (%#)', (bytes, advice) => {
    const result = opt([], bytes);
    expect(result).toEqual(failure(expect.stringMatching(/^<stdin>:1:1: error: .*convert it with.*\n$/)));
    expect(result.stderr).toContain(advice);
  });

  test("a terminal's colour code is named", () => {
    const { status, stderr } = opt([], `\x1b[1m${GOOD}`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^<stdin>:1:1: error: unexpected character\n.*colour code/s);
  });
});

describe('diagnostics', () => {
  test('show the line and a caret, in colour only where asked', () => {
    const plain = opt([], BAD).stderr;
    expect(plain).toMatch(/^<stdin>:2:7: error: custom op 'oops' .*\n {8}%0 = oops\n {13}\^\n$/);
    expect(opt([], BAD, { color: true }).stderr).toContain('\x1b[31merror: ');
    expect(opt(['--color=false'], BAD, { color: true }).stderr).toBe(plain);
  });

  test('show only part of an enormous line', () => {
    const { stderr } = opt([], `${' '.repeat(1e6)}oops`);
    expect(stderr).toMatch(/^<stdin>:1:1000001: error: .*\n( +)oops\n\1\^\n$/);
    expect(stderr.length).toBeLessThan(2e5);
  });

  test('as JSON are one object to a line', () => {
    const cwd = scratchDirectory({ 'é "x".mlir': TWICE });
    const flags = ['--diagnostics-format=json', '--mlir-print-op-on-diagnostic=0'];
    const file = 'é "x".mlir';
    expect(JSON.parse(opt([file, ...flags], '', { cwd }).stderr)).toEqual({
      severity: 'error',
      message: "redefinition of symbol named 'f'",
      ...{ file, line: 2, column: 1 },
      notes: [
        { severity: 'note', message: 'see existing symbol definition here', file, line: 1, column: 1, notes: [] },
      ],
    });
    expect(JSON.parse(opt(['missing', ...flags], '', { cwd }).stderr).message).toContain('cannot open input file');
  });

  test('as GitHub annotations keep names and messages on their line', () => {
    const cwd = scratchDirectory({ 'a,b%.mlir': TWICE });
    expect(
      opt(['a,b%.mlir', '--diagnostics-format=github', '--mlir-print-op-on-diagnostic=0'], '', { cwd }).stderr,
    ).toBe(
      "::error file=a%2Cb%25.mlir,line=2,col=1::redefinition of symbol named 'f'%0A" +
        'a,b%25.mlir:1:1: note: see existing symbol definition here\n',
    );
  });
});

test('a crash is named as our bug, exits 70 and leaves -o alone', () => {
  const crash = definePass({ name: 'crash', summary: '', run: () => null.field });
  const cwd = scratchDirectory({ out: 'precious' });
  const run = (...args) => runCommand(optCommand(coreDialects, [crash]), ['--crash', '-o', 'out', ...args], { cwd });
  const { status, stderr } = run();
  expect(status).toBe(70);
  expect(stderr).toMatch(/^tsmlir-opt: internal error in pass 'crash': TypeError.*\nThis is a bug in tsmlir-opt/);
  expect(stderr).not.toContain('    at ');
  expect(run('--mlir-print-stacktrace-on-diagnostic').stderr).toContain('opt.test.js');
  expect(readFileSync(join(cwd, 'out'), 'utf8')).toBe('precious');
});
