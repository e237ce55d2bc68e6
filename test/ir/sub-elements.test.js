import { describe, expect, test } from 'vitest';
import { ArrayAttr, IntegerAttr, SymbolRefAttr, unitAttr } from '../../src/ir/attributes.ts';
import { bytesOf } from '../../src/ir/byte-string.ts';
import { Context } from '../../src/ir/context.ts';
import { Attribute, Type } from '../../src/ir/element.ts';
import { AttrTypeReplacer, CyclicAttrTypeReplacer } from '../../src/ir/element-replacer.ts';
import { AttrTypeWalker } from '../../src/ir/element-walker.ts';
import { NameLoc, unknownLoc } from '../../src/ir/locations.ts';
import { Source } from '../../src/ir/source.ts';
import { Store } from '../../src/ir/store/store.ts';
import { FloatType, f64, IntegerType, i1, i8, i16, i32, noneType, TupleType } from '../../src/ir/types.ts';
import { parseSource } from '../../src/parser/parse.ts';
import { opToString } from '../../src/printer/print.ts';
import { parseElement } from '../parser/element-support.js';

const context = new Context(undefined, { allowUnregisteredDialects: true });
const parse = (text) => parseElement(text, context);
const tuple = (...types) => TupleType.get(context, types);

function nestedArrays(depth, width) {
  let attribute = unitAttr;
  for (let i = 0; i < depth; i++) attribute = ArrayAttr.get(context, new Array(width).fill(attribute));
  return attribute;
}

function visits(text, options, answer = () => {}) {
  const seen = [];
  const walker = new AttrTypeWalker().addWalk(Type, (type) => {
    seen.push(`${type}`);
    return answer(type);
  });
  return { isInterrupted: walker.walk(parse(text), options), seen };
}

describe('AttrTypeWalker', () => {
  test('meets each element once, children first', () => {
    expect(visits('tuple<i8, tuple<i8, f32>>').seen).toEqual([
      'i8',
      'f32',
      'tuple<i8, f32>',
      'tuple<i8, tuple<i8, f32>>',
    ]);
  });

  test('skips what is inside in pre-order', () => {
    const { seen } = visits('(tuple<i8>) -> i1', { order: 'pre' }, (type) => (type === tuple(i8) ? 'skip' : 'advance'));
    expect(seen).toEqual(['(tuple<i8>) -> i1', 'tuple<i8>', 'i1']);
  });

  test('stops at an interrupt', () => {
    const result = visits('tuple<i1, i8, i16>', {}, (type) => (type === i8 ? 'interrupt' : 'advance'));
    expect(result).toEqual({ isInterrupted: true, seen: ['i1', 'i8'] });
  });

  test('repeats an interrupt for whatever holds the element', () => {
    const walker = new AttrTypeWalker().addWalk(FloatType, () => 'interrupt');
    const texts = ['tuple<f32>', 'tuple<i8>', '[tuple<f32>]', 'tuple<f32>'];
    expect(texts.map((text) => walker.walk(parse(text)))).toEqual([true, false, true, true]);
  });

  test('runs the last callback first', () => {
    const order = [];
    const walker = new AttrTypeWalker().addWalk(Type, () => void order.push('type'));
    walker.addWalk(IntegerType, () => void order.push('integer')).walk(i8);
    expect(order).toEqual(['integer', 'type']);
  });

  test('finds symbols in an opaque body, but not in its strings', () => {
    const found = [];
    const walker = new AttrTypeWalker().addWalk(SymbolRefAttr, (symbol) => void found.push(`${symbol}`));
    walker.walk(parse('#q.x<@a::@"b", "@no", [@c]>'));
    expect(found).toEqual(['@a::@b', '@c']);
  });

  test('takes deep, shared structure', () => {
    let count = 0;
    new AttrTypeWalker().addWalk(Attribute, () => void count++).walk(nestedArrays(20_000, 2));
    expect(count).toBe(20_001);
  });
});

describe('AttrTypeReplacer', () => {
  const widening = () => new AttrTypeReplacer(context).addReplacement(IntegerType, (t) => (t === i8 ? i32 : undefined));

  test.each([
    '(i8, complex<i8>) -> tuple<i8, i1>',
    'memref<2xvector<[2]xi8>, strided<[2]>, 1 : i8>',
    'memref<*xi8, 1 : i8>',
    'tensor<?xi8, [tensor<*xi8>]>',
    '{a = "s" : i8, b = [3 : i8], c = #q.x<1> : i8}',
    'loc(callsite("n"(fused<i8>["a":1:1]) at unknown))',
  ])('reaches inside %s', (text) => {
    expect(widening().replace(parse(text))).toBe(parse(text.replaceAll('i8', 'i32')));
  });

  test('keeps the value of a float whose type changes', () => {
    const replacer = new AttrTypeReplacer(context).addReplacement(FloatType, () => f64);
    expect(replacer.replace(parse('1.5 : f16'))).toBe(parse('1.5 : f64'));
  });

  test('renames a symbol in an opaque body', () => {
    const renamed = SymbolRefAttr.get(context, 'new');
    const replacer = new AttrTypeReplacer(context);
    replacer.addReplacement(SymbolRefAttr, ({ root }) => (root === 'old' ? renamed : undefined));
    expect(`${replacer.replace(parse('!q.t<@"old", @"kept">'))}`).toBe('!q.t<@new, @"kept">');
  });

  test('goes on inside a replacement unless it is final', () => {
    const replacer = widening().addReplacement(IntegerType, (type) => {
      if (type === i1) return tuple(i8);
      return type === i16 ? { final: tuple(i8) } : undefined;
    });
    expect(`${replacer.replace(tuple(i1, i16))}`).toBe('tuple<tuple<i32>, tuple<i8>>');
  });

  test('asks once about each element of deep, shared structure', () => {
    let count = 0;
    const one = IntegerAttr.get(context, i8, 1n);
    const replacer = new AttrTypeReplacer(context).addReplacement(Attribute, (attribute) => {
      count++;
      return attribute === unitAttr ? one : undefined;
    });
    let result = replacer.replace(nestedArrays(20_000, 2));
    while (result instanceof ArrayAttr) result = result.values[1];
    expect([result, count]).toEqual([one, 20_001]);
  });

  test('refuses a cycle and stays usable', () => {
    const replacer = widening().addReplacement(IntegerType, (type) => (type === i1 ? tuple(i1) : undefined));
    expect(() => replacer.replace(i1)).toThrow('leads back to it');
    expect(replacer.replace(tuple(i8))).toBe(tuple(i32));
  });
});

describe('AttrTypeReplacer on an op tree', () => {
  const text = `"t.outer"() <{p = i8}> ({
^bb0(%arg0: i8 loc("old")):
  %0 = "t.inner"(%arg0) {a = [i8]} : (i8) -> i8 loc("old")
}) : () -> () loc("kept")`;

  test.each([
    [undefined, text.replace('= i8', '= i32').replace('[i8]', '[i32]')],
    [{ types: true }, text.replace(': i8', ': i32').replace('(i8) -> i8', '(i32) -> i32')],
    [{ locations: true }, text.replaceAll('"old"', 'unknown')],
  ])('rewrites the parts %o', (parts, expected) => {
    const ir = new Store(context, new Source('input', bytesOf(text)));
    const root = parseSource(ir, { implicitModule: false });
    new AttrTypeReplacer(context)
      .addReplacement(IntegerType, () => i32)
      .addReplacement(NameLoc, ({ name }) => (name === 'old' ? unknownLoc : undefined))
      .replaceInTree(ir, root, parts);
    expect(opToString(ir, root, { debugInfo: true, localScope: true })).toBe(expected);
  });
});

describe('CyclicAttrTypeReplacer', () => {
  test('breaks a cycle where it closes, whichever element it starts from', () => {
    const next = new Map([
      [i1, i8],
      [i8, i16],
      [i16, i1],
    ]);
    const replacer = new CyclicAttrTypeReplacer(context).addCycleBreaker(IntegerType, (type) => type);
    replacer.addReplacement(IntegerType, (type) => ({ final: tuple(type, replacer.replace(next.get(type))) }));
    expect(`${replacer.replace(i1)}`).toBe('tuple<i1, tuple<i8, tuple<i16, i1>>>');
    expect(`${replacer.replace(i16)}`).toBe('tuple<i16, tuple<i1, tuple<i8, tuple<i16, i1>>>>');
  });

  test('reuses a result inside its cycle', () => {
    let count = 0;
    const replacer = new CyclicAttrTypeReplacer(context).addCycleBreaker(Type, () => noneType);
    replacer.addReplacement(IntegerType, (type) => {
      count++;
      return type === i1 ? tuple(i8, i8) : tuple(i1);
    });
    expect([`${replacer.replace(i1)}`, count]).toEqual(['tuple<tuple<none>, tuple<none>>', 2]);
  });
});
