import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineOp } from '../../src/ir/op-definition.ts';
import { CanonicalPatterns } from '../../src/rewrite/dialect-rules.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { pattern } from '../../src/rewrite/pattern.ts';
import { RuleReach } from '../../src/rewrite/reach.ts';
import { load } from '../support.js';

function canonicalize({ ir, root, print }, options = { topDown: true }, reach = ir.context.extension(RuleReach)) {
  new GreedyDriver(ir, ir.context.extension(CanonicalPatterns), options, reach).simplify(root);
  return print();
}

test('a rule that promises nothing sees what happens in a later function', () => {
  const Waiter = defineOp('x.waiter', { summary: '' });
  const eraseOnceAllIsFolded = pattern(Waiter, ({ op }, rewriter) => !program.find('arith.addi') && rewriter.erase(op));
  const program = load(
    `func.func @a() { "x.waiter"() : () -> () return }
     func.func @b(%x: i32) -> i32 { %0 = arith.constant 0 : i32  %1 = arith.addi %x, %0 : i32  return %1 : i32 }`,
    [{ name: 'x', ops: [Waiter], rules: () => ({ patterns: { Wait: eraseOnceAllIsFolded } }) }],
  );
  expect(canonicalize(program)).not.toContain('x.waiter');
});

test('one map is settled in one loop and not in another', () => {
  const loop = (end) =>
    `affine.for %i = 0 to ${end} { %0 = affine.apply affine_map<(d0) -> (d0 mod 8)>(%i)  "t.use"(%0) : (index) -> () }`;
  const text = canonicalize(load(`func.func @f() { ${loop(9)} ${loop(8)} ${loop(9)} return }`));
  expect(text.match(/affine\.apply|to \d/g)).toEqual(['to 9', 'affine.apply', 'to 8', 'to 9', 'affine.apply']);
});

test.each([
  ['a constant', '%z = arith.constant 2 : i32 %0 = arith.xori %a, %z : i32 %1 = arith.andi %a, %0 : i32', '2', '-1'],
  ['a repeated value', '%0 = arith.addi %a, %a : i32 %1 = arith.subi %0, %b : i32', '%a, %a', '%a, %b'],
  ['a flag', '%0 = arith.muli %a, %b overflow<nuw> : i32 %1 = arith.divsi %0, %b : i32', 'nuw', 'nsw'],
])('a rule that has failed is tried where only %s of the producer differs', (_, body, from, to) => {
  const functionOf = (name, ops) => `func.func @${name}(%a: i32, %b: i32) -> i32 { ${ops} return %1 : i32 }`;
  const text = canonicalize(
    load(functionOf('f', body) + functionOf('g', body.replace(` ${from}`, ` ${to}`).replace(`<${from}`, `<${to}`))),
  );
  const [failed, folded] = text.split('@g');
  expect(failed).toContain('return %1');
  expect(folded).toMatch(/return %(arg0|c0_i32)/);
});

test('the work left out changes no output', async () => {
  const step = fc.tuple(fc.constantFrom('addi', 'subi', 'muli', 'xori', 'andi', 'loop'), fc.nat(4), fc.nat(30));
  const functionOf = (steps, n) => {
    const values = ['%a', '%zero', '%one', '%minus', '%b'];
    const lines = steps.map(([kind, near, far], i) => {
      const [lhs, rhs] = [values.at(-1 - near), values[far % values.length]];
      values.push(`%${i}`);
      if (kind !== 'loop') return `%${i} = arith.${kind} ${lhs}, ${rhs} : index`;
      return `%${i} = scf.for %i = %zero to ${rhs} step %one iter_args(%x = ${lhs}) -> index {
        %y = arith.addi %x, ${values[near]} : index  scf.yield %y : index }`;
    });
    return `func.func @f${n}(%a: index, %b: index) -> index {
      %zero = arith.constant 0 : index  %one = arith.constant 1 : index  %minus = arith.constant -1 : index
      ${lines.join('\n')} return ${values.at(-1)} : index }`;
  };
  const programs = fc.array(fc.array(step, { maxLength: 20, size: 'max' }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.property(programs, fc.boolean(), (functions, topDown) => {
      const text = functions.map(functionOf).join('\n');
      expect(canonicalize(load(text), { topDown })).toBe(canonicalize(load(text), { topDown }, null));
    }),
    { seed: 1, numRuns: 30 },
  );
});
