// A row has a name and `commands(bytes, seed)`, which gives our command line and LLVM's for the same job. `sizes`
// replaces the usual ones, and `huge` adds the largest.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { copyForRealLit } from '../test/upstream/real-lit.js';
import { LLVM_BIN, PROJECT_ROOT } from '../test/upstream/support.js';
import { FORMS, inputFile, litSuite, TSMLIR_OPT } from './inputs.js';
import { SHAPES } from './shapes.js';

export const MLIR_OPT = join(LLVM_BIN, 'mlir-opt');

const LOWER_APPLY = { flags: ['--lower-affine-apply'], theirFlags: ['--lower-affine'] };

/** How the passes that need more than their own flag are run. */
function passSettings(pass) {
  if (pass === 'lower-affine-apply') return LOWER_APPLY;
  if (pass.startsWith('affine-loop-')) return { flags: [`--pass-pipeline=builtin.module(func.func(${pass}))`] };
  // mlir-opt takes over 15 seconds to draw even 100 KB.
  return { flags: [`--${pass}`], sizes: pass === 'view-op-graph' ? [3e3] : undefined };
}

/** Shapes are only parsed and printed, unless they are here. */
const SHAPE_SETTINGS = {
  'one-function': LOWER_APPLY,
  'distinct-locations': { output: 'located' },
  'hex-constants': { sizes: [1e6, 3e7], huge: true },
  // About 2,000 chunks.
  chunks: { flags: ['--split-input-file', '--canonicalize'], sizes: [1e6] },
};

function optRow(name, settings) {
  const { shape = 'kernels', input = 'custom', output = 'custom', flags = [], theirFlags = flags } = settings;
  const { program = (common) => [TSMLIR_OPT, ...common, ...flags], sizes, huge } = settings;
  const commands = (bytes, seed) => {
    const file = inputFile(shape, input, bytes, seed);
    const common = [file, '--allow-unregistered-dialect', ...FORMS[output], '-o', '/dev/null'];
    return { ours: program(common), theirs: () => [MLIR_OPT, ...common, ...theirFlags] };
  };
  return { name, sizes, huge, commands };
}

const litRow = {
  name: 'tsmlir-lit',
  // 5 and 500 tests.
  sizes: [3e3, 3e5],
  commands(bytes) {
    const suite = litSuite(bytes);
    return {
      ours: [join(PROJECT_ROOT, 'bin/tsmlir-lit'), '-q', '-j2', suite],
      theirs: () => [join(LLVM_BIN, 'lit'), '-q', '-j2', copyForRealLit(suite)],
    };
  },
};

function passNames() {
  const list = execFileSync(TSMLIR_OPT, ['--list-passes'], { encoding: 'utf8' });
  return Array.from(list.matchAll(/^ {2}--(\S+)/gm), ([, name]) => name);
}

export function allRows() {
  const plugin = join(PROJECT_ROOT, 'examples/strength-reduce.ts');
  const shapes = Object.keys(SHAPES).filter((shape) => shape !== 'kernels');
  return [
    optRow('custom-to-custom', {}),
    optRow('custom-to-generic', { output: 'generic' }),
    optRow('generic-to-custom', { input: 'generic' }),
    optRow('generic-to-generic', { input: 'generic', output: 'generic' }),
    optRow('locations', { input: 'located', output: 'located' }),
    optRow('generic-lower-affine-apply', { input: 'generic', output: 'generic', ...LOWER_APPLY, huge: true }),
    // mlir-opt reads 30 MB of the generic form in less time, which lets every pass fit in a short run.
    ...passNames().map((pass) => optRow(pass, { input: 'generic', ...passSettings(pass) })),
    ...shapes.map((shape) => optRow(shape, { shape, sizes: [1e6, 1e7], ...SHAPE_SETTINGS[shape] })),
    optRow('library', {
      input: 'generic',
      program: ([file]) => [process.execPath, join(import.meta.dirname, 'library-job.js'), file],
      theirFlags: ['--cse'],
    }),
    // mlir-opt's nearest job: the same greedy driver, over its own patterns.
    optRow('plugin', {
      input: 'generic',
      flags: [`--load-pass-plugin=${plugin}`, '--strength-reduce'],
      theirFlags: ['--canonicalize'],
    }),
    litRow,
  ];
}
