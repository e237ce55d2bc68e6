import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** A folder that lasts as long as the process. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tsmlir-package-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns standard output, and throws with standard error if the command fails. */
export function run(cwd, [command, ...args], options = {}) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', ...options });
}

/** Installs the package from `source` in an empty folder, and returns that. */
export function install(source) {
  const folder = scratchFolder();
  run(folder, ['npm', 'install', '--prefix', '.', '--prefer-offline', '--no-audit', '--no-fund', source]);
  return folder;
}

/** Packs a copy of the checkout, since packing builds again and other checks are running from this one. */
export function pack() {
  const folder = scratchFolder();
  const files = run(ROOT, ['git', 'ls-files', '-z']).split('\0').filter(Boolean);
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const [report] = JSON.parse(run(folder, ['npm', 'pack', '--json', '--foreground-scripts=false']));
  return { ...report, path: join(folder, report.filename) };
}

export const MAIN_INPUT = readFileSync(join(ROOT, 'examples/tiles.mlir'), 'utf8');

/** What the checkout's own command makes of `MAIN_INPUT`. */
export function mainOutput() {
  const output = run(ROOT, ['bin/tsmlir-opt', '--lower-affine-apply'], { input: MAIN_INPUT });
  assert.match(output, /arith\.muli/);
  return output;
}

/** Uses all three commands, plugins and the library from an install. */
export function exercise(folder) {
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
  const PATH = [join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const use = (command, input, cwd = folder) => {
    const [name, ...args] = command.split(' ');
    const { status, stdout, stderr } = spawnSync(name, args, { cwd, input, encoding: 'utf8', env: { PATH } });
    assert.deepEqual({ command, status, stderr }, { command, status: 0, stderr: '' }, `${command}\n${stdout}${stderr}`);
    return stdout;
  };
  const version = use('node --version').trim();
  const savedBytecode = () => {
    const dist = join(folder, 'node_modules/tsmlir/dist');
    const name = readdirSync(dist).find((each) => each.includes(version));
    return statSync(join(dist, name)).mtimeMs;
  };

  assert.equal(use('tsmlir-opt --lower-affine-apply', MAIN_INPUT), mainOutput());
  const savedAt = savedBytecode();
  assert.equal(use('tsmlir-opt --lower-affine-apply examples/tiles.mlir'), mainOutput());
  assert.equal(savedBytecode(), savedAt, 'the second run must accept the bytecode of the first');

  const elsewhere = scratchFolder();
  cpSync(join(ROOT, 'examples'), elsewhere, { recursive: true });
  const reduced = use('tsmlir-opt scale.mlir --load-pass-plugin=./strength-reduce.ts --strength-reduce', '', elsewhere);
  use('tsmlir-filecheck examples/scale.mlir', reduced);
  assert.match(use('tsmlir-lit examples/scale.mlir examples/fixed-point.mlir'), /Passed: 2/);
  assert.match(use('node examples/loop-report.mjs examples/loops.mlir'), /affine\.for, 32 trips/);
  return version;
}
