import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tripCount } from '../../src/ir/interfaces/loops.ts';
import { canonicalPatterns } from '../../src/rewrite/dialect-rules.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { PatternSet } from '../../src/rewrite/pattern.ts';
import { load } from '../support.js';

function canonicalized(body) {
  const { ir, root, print, errors } = load(`func.func @f(%c: i1) { ${body} return }`);
  new GreedyDriver(ir, new PatternSet(canonicalPatterns(ir.context.registry))).simplify(root);
  expect(errors()).toEqual([]);
  return print();
}

const upTo = (count) => Array.from({ length: count }, (_, i) => i);
const step = (i) => `"x.step${i}"() : () -> ()`;
const stepsIn = (text) => Array.from(text.matchAll(/x\.step(\d+)/g), ([, i]) => Number(i));

test('many execute_regions in one block become blocks in their order', () => {
  const regions = upTo(40).map((i) => `scf.execute_region { cf.br ^next ^next: ${step(i)} scf.yield }`);
  const text = canonicalized(regions.join('\n'));
  expect(stepsIn(text)).toEqual(upTo(40));
  expect(text).not.toMatch(/scf\.|cf\./);
});

test('a long chain of blocks that is laid out backwards merges in the order in which it runs', () => {
  const blocks = upTo(200).map((i) => `^b${i}: ${step(i)} cf.br ^b${i + 1}`);
  const text = canonicalized(`cf.br ^b0 ${blocks.reverse().join('\n')} ^b200:`);
  expect(stepsIn(text)).toEqual(upTo(200));
  expect(text).not.toContain('cf.br');
});

test('the trip count is the number of points in the range, with and without sign', async () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const property = fc.property(fc.boolean(), byte, byte, byte, (isUnsigned, ...bytes) => {
    const [lower, upper, stride] = bytes.map((bits) => (isUnsigned || bits < 128 ? bits : bits - 256));
    fc.pre(stride > 0);
    const { ir, find } = load(`
      %l = arith.constant ${lower} : i8
      %u = arith.constant ${upper} : i8
      %s = arith.constant ${stride} : i8
      scf.for ${isUnsigned ? 'unsigned' : ''} %i = %l to %u step %s : i8 {}`);
    let count = 0n;
    for (let i = lower; i < upper; i += stride) count++;
    expect(tripCount(ir, find('scf.for'))).toBe(count);
  });
  await fc.assert(property, { seed: 1 });
});

test('a condition with many uses is settled inside each if, and nowhere else', () => {
  const pair = `
    scf.if %c { "x.then"(%c) : (i1) -> () } else { "x.else"(%c) : (i1) -> () }
    "x.after"(%c) : (i1) -> ()`;
  expect(new Set(canonicalized(pair.repeat(40)).match(/"x\.\w+"\(%\w+\)/g))).toEqual(
    new Set(['"x.then"(%true)', '"x.else"(%false)', '"x.after"(%arg0)']),
  );
});
