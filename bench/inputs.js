// Generated inputs are kept in the system's temporary folder, under a name that changes with the generators.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../test/upstream/support.js';
import { generate, litTest } from './shapes.js';

export const TSMLIR_OPT = join(PROJECT_ROOT, 'bin/tsmlir-opt');

/** The flags that print each form of the text. */
export const FORMS = { custom: [], generic: ['--mlir-print-op-generic'], located: ['--mlir-print-debuginfo'] };

const SAMPLE_BYTES = 100_000;

const generators = ['random.js', 'program.js', 'shapes.js', 'inputs.js'].map((file) =>
  readFileSync(join(import.meta.dirname, file)),
);
const version = createHash('sha256').update(Buffer.concat(generators)).digest('hex').slice(0, 8);
export const INPUT_FOLDER = join(tmpdir(), `tsmlir-bench-${version}`);

/** The path of `name`, which `write` makes if it is missing. An interrupted run leaves no half of it. */
function kept(name, write) {
  const path = join(INPUT_FOLDER, name);
  if (!existsSync(path)) {
    mkdirSync(INPUT_FOLDER, { recursive: true });
    const draft = `${path}.${process.pid}`;
    write(draft);
    renameSync(draft, path);
  }
  return path;
}

/** A file of about `bytes` bytes. */
export function inputFile(shape, form, bytes, seed) {
  return kept(`${shape}.${form}.${bytes}.${seed}.mlir`, (path) => {
    if (form === 'custom') return writeFileSync(path, generate(shape, bytes, seed));
    const convert = (length) =>
      execFileSync(TSMLIR_OPT, [...FORMS[form], '-o', path], { input: generate(shape, length, seed) });
    convert(SAMPLE_BYTES);
    convert((bytes * SAMPLE_BYTES) / statSync(path).size);
  });
}

/** Roughly; it makes the size of a suite a round number of tests. */
const BYTES_PER_TEST = 600;

/** A folder of small lit tests that hold about `bytes` bytes together. */
export function litSuite(bytes) {
  return kept(`tests.${bytes}`, (path) => {
    mkdirSync(path);
    for (let n = 0; n < bytes / BYTES_PER_TEST; n++) writeFileSync(join(path, `test${n}.mlir`), litTest(n + 2));
  });
}
