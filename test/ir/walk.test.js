import { expect, test } from 'vitest';
import { definitionNamed } from '../../src/ir/op-definition.ts';
import { visit, walk, walkBlocks, walkRegions } from '../../src/ir/walk.ts';
import { load } from '../support.js';

const TEXT = `"t.a"() ({
  "t.b"() ({ "t.c"() : () -> () }, { "t.d"() : () -> () }) : () -> ()
^next:
  "t.e"() : () -> ()
}) : () -> ()`;

/** The last letters of the ops that a walk from `t.a` meets, and whether it was interrupted. */
function trace(options, answer = () => {}) {
  const { ir, find, print } = load(TEXT);
  let seen = '';
  const onOp = (op) => {
    seen += ir.name(op).at(-1);
    return answer(seen.at(-1), ir, op);
  };
  const only = options.only && definitionNamed(ir.context, options.only);
  const interrupted = walk(ir, find('t.a'), onOp, { ...options, only });
  return {
    seen,
    interrupted,
    left: print()
      .match(/(?<=t\.)\w/g)
      ?.join(''),
  };
}

test('walks ops in either order', () => {
  expect(trace({})).toMatchObject({ seen: 'cdbea', interrupted: false });
  expect(trace({ order: 'pre' }).seen).toBe('abcde');
  expect(trace({ only: 't.d' }).seen).toBe('d');
});

test('skips and interrupts', () => {
  expect(trace({ order: 'pre' }, (name) => (name === 'b' ? 'skip' : 'advance')).seen).toBe('abe');
  for (const [order, seen] of [
    ['pre', 'ab'],
    ['post', 'cdb'],
  ]) {
    expect(trace({ order }, (name) => (name === 'b' ? 'interrupt' : 'advance'))).toMatchObject({
      seen,
      interrupted: true,
    });
  }
});

test('lets the callback erase its op', () => {
  const eraseB = (name, ir, op) => (name === 'b' ? ir.eraseOp(op) : undefined);
  expect(trace({ order: 'pre' }, eraseB)).toMatchObject({ seen: 'abe', left: 'ae' });
  expect(trace({}, eraseB)).toMatchObject({ seen: 'cdbea', left: 'ae' });
});

test('walks blocks and regions', () => {
  const { ir, find } = load(TEXT);
  const firstOps = (walker, blockOf, order) => {
    const seen = [];
    walker(ir, find('t.a'), (each) => void seen.push(ir.name(ir.firstOp(blockOf(each))).at(-1)), { order });
    return seen.join('');
  };
  expect(['pre', 'post'].map((order) => firstOps(walkBlocks, (block) => block, order))).toEqual(['bcde', 'cdbe']);
  expect(['pre', 'post'].map((order) => firstOps(walkRegions, (each) => ir.firstBlock(each), order))).toEqual([
    'bcd',
    'cdb',
  ]);
});

test('a visitor starts from a block, and any of its callbacks can stop it', () => {
  const { ir, find } = load(TEXT);
  const start = { block: ir.parentBlock(find('t.b')) };
  const whole = '{({()}{()})}';
  for (let stop = 1; stop <= whole.length + 1; stop++) {
    const seen = [];
    const note = (mark) => () => (seen.push(mark) === stop ? 'interrupt' : 'advance');
    const visitor = {
      beforeBlock: note('{'),
      afterBlock: note('}'),
      beforeOperation: note('('),
      afterOperation: note(')'),
    };
    expect(visit(ir, start, visitor)).toBe(stop <= whole.length);
    expect(seen.join('')).toBe(whole.slice(0, stop));
  }
});

test('does not recurse', () => {
  const { ir, root } = load('');
  let op = root;
  for (let i = 0; i < 50_000; i++) {
    const [region, block] = [ir.createRegion(), ir.createBlock()];
    ir.insertBlock(block, region);
    ir.insertOp(op, block);
    op = ir.createOp(ir.definition(root), ir.location(root), [], [], undefined, undefined, [], [region]);
  }
  let count = 0;
  walk(ir, op, () => void count++);
  expect(count).toBe(50_001);
});
