import { expect, test } from 'vitest';
import { solveForward } from '../../src/analysis/dataflow/forward.ts';
import { Liveness } from '../../src/analysis/dataflow/liveness.ts';
import { SymbolUses } from '../../src/analysis/symbol-uses.ts';
import { symbolName } from '../../src/ir/symbols.ts';
import { Constant, toyDialect } from '../passes/toy-dialect.js';
import { load } from '../support.js';

test('a lattice of our own goes through calls and loops', () => {
  const { ir, root, find } = load(
    `toy.func private @next(%x: i32) -> i32 {
      %two = toy.constant 2 : i32
      %y = toy.add %x, %two : i32
      toy.return %y : i32
    }
    toy.func @main(%n: i32) {
      %one = toy.constant 1 : i32
      %odd = toy.loop %n(%one) : (i32, i32) -> i32 {
      ^body(%x: i32):
        %y = toy.call @next(%x) : (i32) -> i32
        toy.yield %y : i32
      }
      %even = toy.add %odd, %one : i32
      %either = toy.add %odd, %n : i32
      toy.print %odd, %even, %either : i32, i32, i32
      toy.return
    }`,
    [toyDialect],
  );
  const [EVEN, ODD, EITHER] = [1, 2, 3];
  const parityOf = (op, states) => {
    if (Constant.is(ir, op)) return ir.property(op, 'value').value % 2n ? ODD : EVEN;
    const [a, b] = ir.operands(op).map((operand) => states.get(operand));
    return a === EITHER || b === EITHER ? EITHER : a === b ? EVEN : ODD;
  };
  const { states } = solveForward(ir, root, {
    anything: EITHER,
    join: () => EITHER,
    transfer: (op, states) => states.join(ir.result(op), parityOf(op, states)),
  });
  expect(ir.operands(find('toy.print')).map((value) => states.get(value))).toEqual([ODD, EVEN, EITHER]);
});

test('liveness runs back along a long chain of blocks, and not into a cycle that only feeds itself', () => {
  const count = 20_000;
  const blocks = Array.from(
    { length: count },
    (_, i) => `^b${i}(%a${i}: i32, %b${i}: i32): toy.jump ^b${i + 1}(%a${i}, %b${i} : i32, i32)`,
  );
  const { ir, root, find } = load(
    `toy.func @f(%live: i32, %dead: i32) {
      toy.jump ^b0(%live, %dead : i32, i32)
      ${blocks.join('\n')}
    ^b${count}(%a: i32, %b: i32):
      toy.print %a : i32
      toy.jump ^b0(%a, %b : i32, i32)
    }`,
    [toyDialect],
  );
  const liveness = new Liveness(ir, root);
  expect(ir.operands(find('toy.jump')).map((value) => liveness.isLive(value))).toEqual([true, false]);
});

test('symbol uses tell calls from other uses, and say whether they are all known', () => {
  const { ir, root } = load(
    `toy.func private @called()
    toy.func private @typed()
    module @inner { toy.func nested @deep() }
    toy.func @main() {
      toy.call @called() : () -> ()
      "t.op"() {path = [@inner::@deep]} : () -> tuple<!t.type<@typed>>
      toy.return
    }`,
    [toyDialect],
  );
  const [called, typed, inner, main] = ir.ops(ir.firstBlock(ir.region(root)));
  const deep = ir.firstOp(ir.firstBlock(ir.region(inner)));
  const uses = new SymbolUses(ir, root);
  const [{ user }] = uses.usesOf(typed);
  expect(uses.usesBy(user).map(({ symbol }) => symbolName(ir, symbol))).toEqual(['inner', 'deep', 'typed']);
  expect([called, typed, deep, main].map((op) => uses.isOnlyCalled(op))).toEqual([true, false, false, false]);
  expect([deep, main].map((op) => uses.areAllUsesKnown(op))).toEqual([true, false]);
  expect(new SymbolUses(ir, inner).areAllUsesKnown(deep)).toBe(false);
});
