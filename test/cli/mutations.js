// Mutates the project's own lit tests. FUZZ_RUNS and FUZZ_SEED make a longer or another run.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { findTests } from '../../src/lit/runner/discovery.ts';

export const RUN = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };
const FRAGMENTS =
  '( ) { } < > [ ] " : , = -> ? * x - 0 -1 99999999999999999999 1.5 %0 %0#1 ^bb0 @f #map !t i1 index f32';

/** Top-level functions, and whole chunks where they are short. */
export const seeds = findTests([`${import.meta.dirname}/../lit`])
  .flatMap((path) => readFileSync(path, 'latin1').split('// -----'))
  .map((chunk) => chunk.replace(/^ *\/\/(?! expected-).*\n/gm, ''))
  .flatMap((chunk) => (chunk.length < 1000 ? [chunk] : (chunk.match(/^func\.func .*\{\n[\s\S]*?^\}/gm) ?? [])));

const insertion = fc.oneof(
  fc.constantFrom('', ...FRAGMENTS.split(' ')),
  fc.nat(255).map((code) => String.fromCharCode(code)),
  { arbitrary: fc.nat(), weight: 2 },
);

/** Each edit replaces up to two tokens by a fragment, a stray byte or another token of the same text. */
export const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), insertion), { minLength: 1, maxLength: 2 });

export function edited(text, changes) {
  const tokens = text.match(/[\w%^@#!.$]+|./gs) ?? [''];
  const result = [...tokens];
  for (const [at, removed, added] of changes) {
    result.splice(at % tokens.length, removed, typeof added === 'number' ? tokens[added % tokens.length] : added);
  }
  return result.join('');
}
