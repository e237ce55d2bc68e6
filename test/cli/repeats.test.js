// The parser, the verifier and the printer all reuse what they worked out for earlier ops. That must never show.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runOpt } from '../../src/cli/opt.ts';
import { edited, edits, RUN, seeds } from './mutations.js';
import { runCommand } from './support.js';

const opt = (text, ...flags) =>
  runCommand(runOpt, ['--allow-unregistered-dialect', ...flags], { stdin: Buffer.from(text, 'latin1') });

/** A valid module as the printer writes it, in either form. */
function printed([seed, isGeneric]) {
  const { status, stdout } = opt(seed, ...(isGeneric ? ['--mlir-print-op-generic'] : []));
  const start = stdout.search(/^(module \{|"builtin.module"\(\) \()/m);
  if (status !== 0 || start < 0 || /distinct\[|\{-#/.test(stdout)) return undefined;
  return { aliases: stdout.slice(0, start), module: stdout.slice(start) };
}

/** Puts one name, or one line, in the place of another. The text then often stays valid, or nearly so. */
function swapped(text, [pattern, from, to]) {
  const found = [...text.matchAll(pattern)];
  if (found.length === 0) return text;
  const { index, 0: old } = found[to % found.length];
  return text.slice(0, index) + found[from % found.length][0] + text.slice(index + old.length);
}

const swap = fc.tuple(
  fc.constantFrom(/%[\w-]+/g, /\^\w+/g, /#\w+/g, /\b(i\d+|f\d+|index)\b/g, /^ .*\n/gm),
  fc.nat(),
  fc.nat(),
);
const change = fc.oneof(
  edits.map((changes) => (text) => edited(text, changes)),
  { arbitrary: swap.map((choice) => (text) => swapped(text, choice)), weight: 2 },
);

/** What comes of the last module in `text`. */
function outcome(text) {
  const { status, stdout, stderr } = opt(text, '--mlir-print-local-scope');
  return { status, stderr, stdout: stdout.slice(stdout.indexOf('"test.marker"')) };
}

test('a module comes to the same after modules like it as on its own', { timeout: 0 }, async () => {
  const original = fc.tuple(fc.constantFrom(...seeds), fc.boolean()).map(printed);
  const property = fc.property(fc.noBias(original), fc.noBias(change), (valid, alter) => {
    fc.pre(valid !== undefined);
    const { aliases, module } = valid;
    const earlier = module.repeat(2);
    const last = `"test.marker"() : () -> ()\n${alter(module)}`;
    const alone = outcome(aliases + earlier.replace(/.+/g, '') + last);
    const after = outcome(aliases + earlier + last);
    expect(after).toEqual(alone);
  });
  await fc.assert(property, RUN);
});

test('lines that repeat after a long run of unlike ones keep their own operands', () => {
  const lines = Array.from(
    { length: 700 },
    (_, n) => `  %${n + 1} = "t.op"(%${n}) {n = ${Math.min(n, 600)} : i32} : (i1) -> i1\n`,
  );
  const text = `module {\n  %0 = "t.first"() : () -> i1\n${lines.join('')}}\n\n`;
  expect(opt(text).stdout).toBe(text);
});
