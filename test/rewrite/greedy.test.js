import { expect, test } from 'vitest';
import { AnyType } from '../../src/ir/constraints/types.ts';
import { defineOp } from '../../src/ir/op-definition.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { PatternSet, pattern } from '../../src/rewrite/pattern.ts';
import { applyPatternsOnce } from '../../src/rewrite/pattern-walker.ts';
import { load } from '../support.js';

const [Ping, Pong, Done] = ['ping', 'pong', 'done'].map((name) =>
  defineOp(`x.${name}`, { summary: '', operands: { input: AnyType } }),
);
const becomes = (from, to, benefit) =>
  pattern(from, ({ op, input }, rewriter) => rewriter.replace(op, rewriter.create(to, { input })), benefit);
const loadPing = () =>
  load('%0 = "t.a"() : () -> i1\n"x.ping"(%0) : (i1) -> ()', [{ name: 'x', ops: [Ping, Pong, Done] }]);

test('the walker looks at each op once, and the greedy driver until nothing changes', () => {
  const { ir, root, print } = loadPing();
  const patterns = [becomes(Ping, Pong), becomes(Pong, Done)];
  applyPatternsOnce(ir, root, patterns);
  expect(print()).toContain('x.pong');
  expect(new GreedyDriver(ir, new PatternSet(patterns)).simplify(root)).toBe(true);
  expect(print()).toContain('x.done');
});

test('the pattern with more benefit wins', () => {
  const { ir, root, print } = loadPing();
  applyPatternsOnce(ir, root, [becomes(Ping, Pong), becomes(Ping, Done, 2)]);
  expect(print()).toContain('x.done');
});

test('patterns that undo each other end, with valid IR', () => {
  const { ir, root, errors } = loadPing();
  const patterns = new PatternSet([becomes(Ping, Pong), becomes(Pong, Ping)]);
  expect(new GreedyDriver(ir, patterns, { maxIterations: 1 }).simplify(root)).toBe(false);
  expect(errors()).toEqual([]);
});
