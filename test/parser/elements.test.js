import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IntegerAttr } from '../../src/ir/attributes.ts';
import { Context } from '../../src/ir/context.ts';
import { CompileError } from '../../src/ir/diagnostics.ts';
import { Registry } from '../../src/ir/dialect.ts';
import { Type } from '../../src/ir/element.ts';
import { i8 } from '../../src/ir/types.ts';
import { parseElement } from './element-support.js';

const list = (item) => fc.array(item, { maxLength: 3 }).map((items) => items.join(', '));
const spelled = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw(strings, ...values));
const small = fc.nat(20);
const scalar = fc.constantFrom('i1', 'si7', 'ui64', 'index', 'bf16', 'f8E4M3FN');
const shape = fc.array(fc.constantFrom('?x', '0x', '4x', '9223372036854775807x')).map((sizes) => sizes.join(''));
const string = fc
  .uint8Array({ maxLength: 4 })
  .map((bytes) => `"s${Array.from(bytes, (byte) => `\\${byte.toString(16).padStart(2, '0')}`).join('')}"`);

const { attribute } = fc.letrec((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    scalar,
    spelled`vector<2x[3]x${scalar}>`,
    spelled`tensor<${shape}${scalar}, ${tie('attribute')}>`,
    spelled`memref<${shape}${scalar}, ${small}>`,
    spelled`tuple<${list(tie('type'))}>`,
    spelled`(${list(tie('type'))}) -> (${list(tie('type'))})`,
  ),
  location: fc.oneof(
    { maxDepth: 3 },
    fc.constant('unknown'),
    spelled`${string}:${small}:${small} to ${small}:${small}`,
    spelled`${string}(${tie('location')})`,
    spelled`callsite(${tie('location')} at ${tie('location')})`,
    spelled`fused[${list(tie('location'))}]`,
  ),
  attribute: fc.oneof(
    { maxDepth: 3 },
    spelled`${fc.bigInt(-(2n ** 63n), 2n ** 64n - 1n)}`,
    spelled`0x${fc.bigInt(0n, 2n ** 64n - 1n).map((bits) => bits.toString(16))} : f64`,
    spelled`${string} : ${tie('type')}`,
    spelled`@${string}::@b`,
    spelled`#q.x<${string}, [@${string}]>`,
    spelled`loc(${tie('location')})`,
    spelled`[${list(tie('attribute'))}]`,
    spelled`{${string} = ${tie('attribute')}, a}`,
    tie('type'),
  ),
}));

test('whatever is printed reads back as the same element', async () => {
  const context = new Context(undefined, { allowUnregisteredDialects: true });
  const roundTrips = (text) => {
    const element = parseElement(`[${text}]`, context);
    expect(parseElement(`${element}`, context)).toBe(element);
  };
  await fc.assert(fc.property(attribute, roundTrips), { seed: 1, numRuns: 300 });
});

test('damaged text is read or gets a located error', async () => {
  const survives = (text, place, patch) => {
    const at = place % text.length;
    try {
      parseElement(text.slice(0, at) + patch + text.slice(at + 1));
    } catch (error) {
      expect(error).toBeInstanceOf(CompileError);
    }
  };
  const patch = fc.constantFrom('', ...'<>()[]{}",:#!@x-?*\\\0');
  await fc.assert(fc.property(attribute, fc.nat(), patch, survives), { seed: 1, numRuns: 500 });
});

describe('limits', () => {
  const chain = (count, first, next) =>
    `#a0 = ${first}\n${Array.from({ length: count }, (_, i) => `#a${i + 1} = ${next(`#a${i}`)}\n`).join('')}#a${count}`;

  test.each(['[', 'tuple<', '(', 'tensor<1xi1, ', '{a = ', 'loc(fused<', '#q<distinct[0]<'])('on nested %s', (open) => {
    const close = open.startsWith('#') ? '>>' : '';
    expect(() => parseElement(open.repeat(2000) + close.repeat(2000))).toThrow('nesting is deeper than the limit');
  });

  test('on nesting through aliases', () => {
    expect(() => parseElement(chain(1000, 'unit', (a) => `[${a}]`))).toThrow('nesting is deeper than the limit');
  });

  test.each([(a) => `[${a}, ${a}]`, (a) => `#q.pair<${a}, ${a}>`])('on aliases that double', (next) => {
    expect(() => parseElement(chain(60, 'unit', next))).toThrow('alias expands to more than the limit');
  });

  test('spare what keeps its aliases in print, and messages about it stay short', () => {
    const location = parseElement(chain(60, 'loc("a")', (a) => `loc(callsite(${a} at ${a}))`));
    expect(`${location}`.length).toBeLessThan(2 ** 21);
  });
});

test('an opaque body reads CRLF as LF', () => {
  expect(`${parseElement('!q.t<a,\r\n b>')}`).toBe('!q.t<a,\n b>');
});

describe("a dialect's own syntax", () => {
  class Boxes extends Type {
    constructor(types) {
      super();
      this.types = types;
    }

    canBeElementOf(container) {
      return container === 'memref';
    }

    print(printer) {
      printer.text('!d.boxes<');
      printer.types(this.types);
      printer.text('>');
    }
  }
  const boxes = (parser) =>
    parser.context.intern(
      Boxes,
      parser.commaSeparated(() => parser.type(), '<>'),
    );
  const byte = (parser) => IntegerAttr.get(parser.context, i8, parser.integer());
  const dialects = [
    { name: 'd', types: [{ mnemonic: 'boxes', parse: boxes }], attributes: [{ mnemonic: 'byte', parse: byte }] },
    { name: 'empty' },
  ];
  const parse = (text) => `${parseElement(text, new Context(new Registry(dialects)))}`;

  test('is read in both spellings', () => {
    expect(parse('[!d.boxes<i8,f32>, memref<!d<boxes<>>>, #d<byte -3>]')).toBe(
      '[!d.boxes<i8, f32>, memref<!d.boxes<>>, -3 : i8]',
    );
  });

  test.each([
    ['#d.word', 'unknown attribute `word` in dialect `d`'],
    ['!d.crate', 'unknown  type `crate` in dialect `d`'],
    ['#empty.a', "dialect 'empty' provides no attribute parsing hook"],
    ['!d.boxes<i8 i8>', "expected '>'"],
    ['#d<byte x>', 'expected integer value'],
    ['#d<byte 99999999999999999999>', 'integer value too large'],
    ['vector<2x!d.boxes<>>', "failed to verify 'elementType'"],
  ])('refuses %s', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });
});
