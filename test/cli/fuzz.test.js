// Mutates the project's own lit tests. FUZZ_RUNS and FUZZ_SEED make a longer or another run.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runOpt } from '../../src/cli/opt.ts';
import { findTests } from '../../src/lit/runner/discovery.ts';
import { corePasses } from '../../src/passes/index.ts';
import { runCommand } from './support.js';

const RUN = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };
const FRAGMENTS =
  '( ) { } < > [ ] " : , = -> ? * x - 0 -1 99999999999999999999 1.5 %0 %0#1 ^bb0 @f #map !t i1 index f32';

/** Top-level functions, and whole chunks where they are short, as lists of tokens and spaces. */
const seeds = findTests([`${import.meta.dirname}/../lit`])
  .flatMap((path) => readFileSync(path, 'latin1').split('// -----'))
  .map((chunk) => chunk.replace(/^ *\/\/(?! expected-).*\n/gm, ''))
  .flatMap((chunk) => (chunk.length < 1000 ? [chunk] : (chunk.match(/^func\.func .*\{\n[\s\S]*?^\}/gm) ?? [])))
  .map((text) => text.match(/[\w%^@#!.$]+|./gs) ?? ['']);

/** Each edit replaces up to two tokens by a fragment, a stray byte or another token of the same text. */
const insertion = fc.oneof(
  fc.constantFrom('', ...FRAGMENTS.split(' ')),
  fc.nat(255).map((code) => String.fromCharCode(code)),
  { arbitrary: fc.nat(), weight: 2 },
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), insertion), { minLength: 1, maxLength: 2 });
const mutated = fc.noBias(fc.tuple(fc.constantFrom(...seeds), edits)).map(([tokens, changes]) => {
  const result = [...tokens];
  for (const [at, removed, added] of changes) {
    result.splice(at % tokens.length, removed, typeof added === 'number' ? tokens[added % tokens.length] : added);
  }
  return result.join('');
});

test('any input is transformed, printed or refused', { timeout: 0 }, async () => {
  const flags = fc.oneof(
    fc.constantFrom('--mlir-print-debuginfo', '--preserve-names', '--verify-diagnostics'),
    fc.constantFrom(...corePasses.map(({ name }) => `--${name}`)),
  );
  const property = fc.property(mutated, flags, (text, flag) => {
    const args = ['--allow-unregistered-dialect', '--mlir-print-stacktrace-on-diagnostic', flag];
    const { status, stderr } = runCommand(runOpt, args, { stdin: Buffer.from(text, 'latin1') });
    expect(status, stderr).toBe(stderr.includes('error: ') && !stderr.includes('internal error') ? 1 : 0);
  });
  await fc.assert(property, RUN);
});
