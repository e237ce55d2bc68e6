// Mutates the project's own lit tests. FUZZ_RUNS and FUZZ_SEED make a longer or another run.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileCheck } from '../../src/lit/filecheck/command.ts';
import { parseFileCheckOptions } from '../../src/lit/filecheck/options.ts';
import { findTests } from '../../src/lit/runner/discovery.ts';
import { ScriptError } from '../../src/lit/script-error.ts';
import { parseCommandLine } from '../../src/lit/shell/syntax.ts';
import { parseTestScript } from '../../src/lit/test-script.ts';

const RUN = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };
const lines = findTests([`${import.meta.dirname}/../lit`]).flatMap((path) => readFileSync(path, 'latin1').split('\n'));

/** A few of the lines that match `kind`, with `fragments` and stray bytes spliced in. */
function mutated(kind, fragments) {
  const seeds = lines.filter((line) => kind.test(line));
  const byte = fc.nat(255).map((code) => String.fromCharCode(code));
  const insertion = fc.oneof({ arbitrary: fc.constantFrom(...fragments.split(' '), ' %if a '), weight: 5 }, byte);
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), insertion), { minLength: 1, maxLength: 4 });
  return fc
    .noBias(fc.tuple(fc.nat(seeds.length - 1), fc.nat(2), edits))
    .map(([first, more, changes]) =>
      changes.reduce(
        (text, [at, removed, added]) =>
          text.slice(0, at % text.length) + added + text.slice((at % text.length) + removed),
        seeds.slice(first, first + more + 1).join('\n'),
      ),
    );
}

test('any checks end in a verdict or a refusal', { timeout: 0 }, async () => {
  const io = { color: false, stderr() {} };
  const options = parseFileCheckOptions(['checks'], io);
  const fragments =
    '{{ }} [[ ]] [[# [[#N:]] [[#%x,N+1]] [[@LINE]] {{(a|.)*}} [ ] [: ( ) | * {2,} \\ : - , $ ^ -DAG -NOT';
  const property = fc.property(mutated(/\/\/ [A-Z-]+:.*\[\[|CHECK/, fragments), (checks) => {
    const input = checks.replace(/\[\[|:\.\*|\]\]/g, '');
    const read = (path) => Buffer.from(path === 'checks' ? checks : input, 'latin1');
    expect([0, 1, 2]).toContain(fileCheck(options, io, read));
  });
  await fc.assert(property, RUN);
});

test('any RUN lines parse or are refused', { timeout: 0 }, async () => {
  const fragments = '| || && ; & > >> 2>&1 >& &> < " \' \\ \\\n %{ %} %else %(line+1) %% ! ( ) , {{ }} END.';
  const property = fc.property(mutated(/RUN:|DEFINE:|REQUIRES:/, fragments), (text) => {
    try {
      for (const { command } of parseTestScript(text, ['tsmlir']).runLines) parseCommandLine(command);
    } catch (error) {
      expect(error).toBeInstanceOf(ScriptError);
    }
  });
  await fc.assert(property, RUN);
});
