import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf } from '../../src/ir/byte-string.ts';
import { Context } from '../../src/ir/context.ts';
import { StringPrinter } from '../../src/ir/element-printer.ts';
import { DenseElementsAttr, denseFromAttributes } from '../../src/ir/elements/dense.ts';
import { DenseArrayAttr } from '../../src/ir/elements/dense-array.ts';
import { decodeHex, printHex } from '../../src/ir/elements/hex.ts';
import { wrapInteger } from '../../src/ir/numbers/integer.ts';
import { RankedTensorType } from '../../src/ir/shaped-types.ts';
import { i32, isUnsignedInteger } from '../../src/ir/types.ts';
import { decimalLiteralValue } from '../../src/parser/number-literals.ts';
import { parseElement } from '../parser/element-support.js';

const context = new Context(undefined, { allowUnregisteredDialects: true });
const parse = (text) => parseElement(text, context);
const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 300 });

function printed(print, options = {}) {
  const printer = Object.assign(new StringPrinter(), { options });
  print(printer);
  return printer.result;
}

test('any dense attribute reads back as itself, from a list and from hex', async () => {
  const typeName = fc.constantFrom(
    ...'i1 i3 ui8 si16 i32 ui32 i33 i64 ui64 index i130 f16 tf32 f32 f64 f80'.split(' '),
  );
  const value = fc.oneof(fc.bigInt(-(2n ** 130n), 2n ** 130n), fc.bigInt(-(2n ** 33n), 2n ** 33n));
  await check(
    typeName,
    fc.array(value, { maxLength: 20 }),
    fc.constantFrom(-1, 0),
    (name, values, hexElementsAbove) => {
      const type = parse(`tensor<${values.length}x1x${name}>`);
      const attribute = DenseElementsAttr.get(context, type, values);
      const isUnsigned = isUnsignedInteger(type.elementType) || name.includes('f');
      expect(attribute.values()).toEqual(values.map((x) => wrapInteger(x, type.elementType.width, isUnsigned)));
      expect(parse(printed((printer) => printer.attribute(attribute), { hexElementsAbove }))).toBe(attribute);
    },
  );
});

test('hex of any length reads back, and a bad digit anywhere is refused', async () => {
  await check(fc.uint8Array({ minLength: 1 }), fc.nat(), (data, place) => {
    const text = bytesOf(printed((printer) => printHex(printer, data)).slice(1, -1));
    expect(decodeHex(text)).toEqual(data);
    text[place % text.length] = 0x67;
    expect(decodeHex(text)).toBeUndefined();
  });
});

test('a decimal literal is the nearest double', async () => {
  await check(fc.stringMatching(/^\d{1,12}\.\d{0,12}([eE][-+]?\d{1,3})?$/), (text) => {
    expect(decimalLiteralValue(bytesOf(`${text}-1`), 0, text.length)).toBe(Number(text));
  });
});

test('a splat answers for every index without growing', () => {
  const splat = parse('dense<-3> : tensor<1000000x1000000xi32>');
  expect([splat.splatValue, splat.valueAt(10 ** 11), splat.data.length]).toEqual([-3n, -3n, 4]);
  expect(`${splat.splatAttribute(context)}`).toBe('-3 : i32');
  expect(splat.reshape(context, RankedTensorType.get(context, [2n], i32))).toBe(parse('dense<-3> : tensor<2xi32>'));
  expect(parse('dense<[1, 2]> : tensor<2xi32>').splatValue).toBeUndefined();
});

test.each([
  ['i16', '-1', '2', '2 : i16'],
  ['f32', '1.0', '2.5', '2.500000e+00 : f32'],
  ['complex<i8>', '(1, 2)', '(3, 4)', '[3 : i8, 4 : i8]'],
  ['!t.s', '"a"', '"b"', '"b" : !t.s'],
])('elements of %s come out as attributes and go back in', (name, first, second, secondAttribute) => {
  const dense = parse(`dense<[${first}, ${second}]> : tensor<2x${name}>`);
  const elements = [0, 1].map((index) => dense.attributeAt(context, index));
  expect(`${elements[1]}`).toBe(secondAttribute);
  expect(denseFromAttributes(context, dense.type, elements)).toBe(dense);
  expect(dense.gather(context, dense.type, [1, 0])).toBe(parse(`dense<[${second}, ${first}]> : ${dense.type}`));
  expect(dense.gather(context, dense.type, [1, 1]).isSplat).toBe(true);
});

test('a sparse attribute finds its listed elements', () => {
  const sparse = parse('sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>');
  expect([sparse.positionOf([1n, 0n]), sparse.positionOf([1n, 1n])]).toEqual([1, -1]);
});

test('an array built from numbers is the one that parses', () => {
  const array = DenseArrayAttr.get(context, i32, [1, -2, 0]);
  expect(array).toBe(parse('array<i32: 1, -2, 0>'));
  expect(array.numbers).toEqual([1, -2, 0]);
});

test('a long string ends, and is unescaped, at any place', async () => {
  await check(fc.integer({ min: 250, max: 270 }), fc.nat(9), (before, after) => {
    const [head, tail] = ['A'.repeat(before), 'f'.repeat(after)];
    expect(parse(`["${head}\\"${tail}", "${head}"]`).values.map(({ value }) => value)).toEqual([
      `${head}"${tail}`,
      head,
    ]);
    expect(() => parse(`"${head}\n${tail}"`)).toThrow('in string literal');
  });
});
