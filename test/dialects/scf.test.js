import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tripCount } from '../../src/ir/interfaces/loops.ts';
import { canonicalPatterns } from '../../src/rewrite/dialect-rules.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { PatternSet } from '../../src/rewrite/pattern.ts';
import { load } from '../support.js';

test('the trip count is the number of points in the range, with and without sign', () => {
  const byte = fc.integer({ min: 0, max: 255 });
  const property = fc.property(fc.boolean(), byte, byte, byte, (isUnsigned, ...bytes) => {
    const [lower, upper, step] = bytes.map((bits) => (isUnsigned || bits < 128 ? bits : bits - 256));
    fc.pre(step > 0);
    const { ir, find } = load(`
      %l = arith.constant ${lower} : i8
      %u = arith.constant ${upper} : i8
      %s = arith.constant ${step} : i8
      scf.for ${isUnsigned ? 'unsigned' : ''} %i = %l to %u step %s : i8 {}`);
    let count = 0n;
    for (let i = lower; i < upper; i += step) count++;
    expect(tripCount(ir, find('scf.for'))).toBe(count);
  });
  fc.assert(property, { seed: 1 });
});

test('a condition with many uses is settled inside each if, and nowhere else', () => {
  const pair = `
    scf.if %c { "x.then"(%c) : (i1) -> () } else { "x.else"(%c) : (i1) -> () }
    "x.after"(%c) : (i1) -> ()`;
  const { ir, root, print } = load(`func.func @f(%c: i1) { ${pair.repeat(40)} return }`);
  new GreedyDriver(ir, new PatternSet(canonicalPatterns(ir.context.registry))).simplify(root);
  expect(new Set(print().match(/"x\.\w+"\(%\w+\)/g))).toEqual(
    new Set(['"x.then"(%true)', '"x.else"(%false)', '"x.after"(%arg0)']),
  );
});
