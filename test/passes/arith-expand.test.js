import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arithExpand } from '../../src/passes/arith-expand/pass.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { PatternSet } from '../../src/rewrite/pattern.ts';
import { load } from '../support.js';

const ALL = { includeBf16: true, includeF4e2m1: true, includeF8e8m0: true };

/** What `op` of `%a` and `%b` folds to. They become constants only after the expansion, which would fold them itself. */
function evaluate(op, from, to, [a, b = a], isExpanded) {
  const { ir, root, find, print } = load(`func.func @f(%a: ${from}, %b: ${from}) -> ${to} {
    %x = arith.constant ${a} : ${from}
    %y = arith.constant ${b} : ${from}
    %r = ${op}
    return %r : ${to}
  }`);
  if (isExpanded) {
    arithExpand.run(root, ALL, { ir });
    expect(print()).not.toContain(op.split(' ')[0]);
  }
  const body = ir.parentBlock(find('func.return'));
  for (const i of [0, 1]) ir.replaceAllUses(ir.argument(body, i), ir.result(ir.ops(body)[i]));
  new GreedyDriver(ir, new PatternSet([])).simplify(root);
  return print();
}

function agrees(op, from, to, inputs) {
  expect(evaluate(op, from, to, inputs, true)).toBe(evaluate(op, from, to, inputs, false));
}

test('rounding divisions are exact', async () => {
  const byte = fc.oneof(fc.constantFrom(-128, -127, -2, 1, 127), fc.integer({ min: -128, max: 127 }));
  const property = fc.property(byte, byte, (a, b) => {
    fc.pre(b !== 0 && !(a === -128 && b === -1));
    const expected = {
      ceildivsi: Math.ceil(a / b),
      floordivsi: Math.floor(a / b),
      ceildivui: Math.ceil((a & 255) / (b & 255)),
    };
    for (const [name, value] of Object.entries(expected)) {
      const folded = evaluate(`arith.${name} %a, %b : i8`, 'i8', 'i8', [a, b], true);
      expect(folded).toContain(`arith.constant ${(value << 24) >> 24} : i8\n    return`);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each(['maximumf', 'minimumf'])('%s orders zeros and passes on NaN', (name) => {
  const values = ['0.0', '-0.0', '-1.0', '0x7FC00000'];
  for (const a of values) for (const b of values) agrees(`arith.${name} %a, %b : f32`, 'f32', 'f32', [a, b]);
});

test('extensions of narrow floats are exact', () => {
  const extend = (type, bits) => agrees(`arith.extf %a : ${type} to f32`, type, 'f32', [`0x${bits.toString(16)}`]);
  for (let bits = 0; bits < 16; bits++) extend('f4E2M1FN', bits);
  for (const bits of [0, 1, 127, 254]) extend('f8E8M0FNU', bits);
  extend('bf16', 0xbfc1);
});

test.each([
  ['f4E2M1FN', '-0.3', '-5.000000e-01'],
  ['f4E2M1FN', '0.25', '0.000000e+00'],
  ['f4E2M1FN', '0.75', '1.000000e+00'],
  ['f4E2M1FN', '2.5', '2.000000e+00'],
  ['f4E2M1FN', '100.0', '6.000000e+00'],
  ['bf16', '257.0', '2.560000e+02'],
  ['bf16', '259.0', '2.600000e+02'],
])('truncation to %s rounds %s to %s', (type, value, expected) => {
  expect(evaluate(`arith.truncf %a : f32 to ${type}`, 'f32', type, [value], true)).toContain(`${expected} : ${type}`);
});
