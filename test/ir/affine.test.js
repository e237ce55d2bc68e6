import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { simplifyExpr } from '../../src/ir/affine/simplify.ts';
import { canonicalizeStridedLayout, stridedLayoutMap, stridesAndOffset } from '../../src/ir/affine/strides.ts';
import { evaluateExpr, shiftVariables } from '../../src/ir/affine/substitute.ts';
import { isPureAffine, usedInputs } from '../../src/ir/affine/traversal.ts';
import { ceilDiv, floorDiv, floorMod } from '../../src/ir/numbers/integer.ts';
import { DYNAMIC, MemRefType } from '../../src/ir/shaped-types.ts';
import { f32 } from '../../src/ir/types.ts';
import { context, parseExpr, parseMap, parseSet } from './affine-support.js';

const MAX = 2n ** 63n - 1n;

describe('building', () => {
  test.each([
    ['(2 * 3) * d0', 'd0 * 6'],
    ['4 + d1 + 1', 'd1 + 5'],
    ['s0 + d1', 'd1 + s0'],
    ['s1 * s0', 's0 * s1'],
    ['d0 + 2 + d1', 'd0 + d1 + 2'],
    ['d0 * 2 * s0', '(d0 * s0) * 2'],
    ['d0 * 2 + d0 * 3', 'd0 * 5'],
    ['-7 floordiv 2', '-4'],
    ['-7 mod 4', '1'],
    ['4 floordiv 0', '4 floordiv 0'],
    ['(d0 * 8 + 3) mod 4', '3'],
    ['(d0 mod 4) mod 2', 'd0 mod 2'],
    ['(d0 * 4 + d1) floordiv 2', 'd0 * 2 + d1 floordiv 2'],
    ['d1 - (d1 floordiv 6) * 6', 'd1 mod 6'],
    ['d0 - (d0 floordiv s0) * s0', 'd0 mod s0'],
    ['5 - d0', '-d0 + 5'],
    ['d0 - (d1 + 2)', 'd0 - (d1 + 2)'],
    ['-d0 floordiv 4', '(-d0) floordiv 4'],
    [`d0 * ${MAX} * 2`, `(d0 * ${MAX}) * 2`],
    [`d0 + ${MAX} + 1 + d1`, `d0 + ${MAX} + 1 + d1`],
    [`d0 - ${MAX} - 1`, `d0 + (-${MAX} - 1)`],
  ])('%s is %s', (text, expected) => {
    expect(`${parseExpr(text)}`).toBe(expected);
    expect(parseExpr(expected)).toBe(parseExpr(text));
  });

  test.each([
    ['(i) -> (j)', 'use of undeclared identifier'],
    ['(i, i) -> ()', "redefinition of identifier 'i'"],
    ['(i) -> (i +)', 'missing right operand of binary operator'],
    ['(i) -> (* i)', 'missing left operand of binary operator'],
    ['(i) -> (i * i)', 'at least one of the multiply operands has to be either a constant or symbolic'],
    ['(i) -> (2 mod i)', 'right operand of mod has to be either a constant or symbolic'],
    [`() -> (${MAX + 1n})`, 'constant too large for index'],
    ['(i) : (i >= 0)', 'expected AffineMap, but got IntegerSet'],
    [`(i) -> (${'('.repeat(5000)}`, 'nesting is deeper than the limit'],
  ])('error %#', (body, message) => expect(() => parseMap(body)).toThrow(message));

  test('a constraint is compared with zero', () => {
    expect(`${parseSet('(i)[n] : (i <= n - 1, i == 2)')}`).toBe(
      'affine_set<(d0)[s0] : (-d0 + s0 - 1 >= 0, d0 - 2 == 0)>',
    );
  });

  test('a very long sum needs no stack', () => {
    const text = Array.from({ length: 20_000 }, (_, i) => `d${i % 2} * 2`).join(' + ');
    expect(`${parseExpr(text)}`).toBe(text);
    expect(`${simplifyExpr(parseExpr(`(${text}) floordiv 2`), 2, 2)}`).toBe('d0 * 10000 + d1 * 10000');
    expect(evaluateExpr(shiftVariables(parseExpr(text), 1, 0), 3, [0n, 1n, 2n])).toBe(60_000n);
  });
});

describe('algebra', () => {
  test.each([
    ['s0 + d1 + d0 + d1 + 3', 'd0 + d1 * 2 + s0 + 3'],
    ['(d0 * 2 + 4) ceildiv 4', '(d0 + 2) ceildiv 2'],
    ['d0 - d0 mod 4', '(d0 floordiv 4) * 4'],
    ['(d0 * s0 + s0) floordiv s0', 'd0 + 1'],
    ['(d0 - d0 mod s0) mod s0', '0'],
    ['s1 + d1 * s1 + s0 + d0 * s0 + d0', 'd0 + d0 * s0 + s0 + d1 * s1 + s1'],
    ['d0 * s0 + d0 floordiv s0', 'd0 * s0 + d0 floordiv s0'],
    ['(d0 - d0 mod s0) floordiv s0', '(d0 - d0 mod s0) floordiv s0'],
  ])('%s simplifies to %s', (text, expected) => expect(`${simplifyExpr(parseExpr(text), 2, 2)}`).toBe(expected));

  test('queries', () => {
    expect(usedInputs([parseExpr('d1 + s0')], 2, 2)).toEqual([false, true, true, false]);
    expect([parseExpr('d0 mod 2'), parseExpr('d0 mod s0')].map(isPureAffine)).toEqual([true, false]);
    expect(parseExpr('(d0 * 12 + s0 * 18) floordiv 2').knownDivisor).toBe(3n);
    expect(evaluateExpr(parseExpr('d0 mod s0'), 2, [1n, 0n, 0n])).toBeUndefined();
  });

  test('strides', () => {
    const memref = (shape, body) => MemRefType.get(context, shape, f32, body && parseMap(body));
    const layout = { strides: [DYNAMIC, 2n], offset: 5n };
    expect(stridesAndOffset(memref([4n, DYNAMIC, 3n]))).toEqual({ strides: [DYNAMIC, 3n, 1n], offset: 0n });
    expect(stridesAndOffset(memref([4n, 3n], '(i, j)[n] -> (i * n + j * 2 + 5)'))).toEqual(layout);
    expect(stridesAndOffset(memref([4n], '(i) -> (i mod 2)'))).toBeUndefined();
    expect(stridedLayoutMap(context, layout)).toBe(parseMap('(i, j)[n] -> (i * n + 5 + j * 2)'));
    expect(canonicalizeStridedLayout(context, memref([4n, 3n], '(i, j) -> (j + i * 3)'))).toBe(memref([4n, 3n]));
  });
});

describe('values are kept', () => {
  // An expression is its text and a plain function that computes it.
  const variable = (text, position) => fc.constant({ text, value: (inputs) => inputs[position] });
  const constant = (min) => fc.bigInt(min, 8n).map((value) => ({ text: `${value}`, value: () => value }));
  const symbol = fc.oneof(variable('s0', 2), variable('s1', 3));
  const OPERATORS = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b };
  Object.assign(OPERATORS, { mod: floorMod, floordiv: floorDiv, ceildiv: ceilDiv });
  const binary = (lhs, names, rhs) =>
    fc.tuple(lhs, fc.constantFrom(...names), rhs).map(([a, name, b]) => ({
      text: `(${a.text} ${name} ${b.text})`,
      value: (inputs) => OPERATORS[name](a.value(inputs), b.value(inputs)),
    }));
  const { expr } = fc.letrec((tie) => ({
    expr: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      fc.oneof(variable('d0', 0), variable('d1', 1), symbol, constant(-8n)),
      binary(tie('expr'), ['+', '-'], tie('expr')),
      binary(tie('expr'), ['*'], fc.oneof(constant(-8n), symbol)),
      binary(tie('expr'), ['mod', 'floordiv', 'ceildiv'], fc.oneof(constant(1n), symbol)),
    ),
  }));
  const inputs = fc.tuple(fc.bigInt(-50n, 50n), fc.bigInt(-50n, 50n), fc.bigInt(1n, 9n), fc.bigInt(1n, 9n));

  test('by building, printing and simplifying', async () => {
    const property = fc.property(expr, inputs, ({ text, value }, at) => {
      const built = parseExpr(text);
      const forms = [built, parseExpr(`${built}`), simplifyExpr(built, 2, 2)];
      expect(forms.map((form) => evaluateExpr(form, 2, at))).toEqual(forms.map(() => value(at)));
    });
    await fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
