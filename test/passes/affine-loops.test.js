import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runOpt } from '../../src/cli/opt.ts';
import { For } from '../../src/dialects/affine/ops.ts';
import { evaluateExpr } from '../../src/ir/affine/substitute.ts';
import { runCommand } from '../cli/support.js';
import { load } from '../support.js';

const opt = (flag, stdin) => runCommand(runOpt, ['--allow-unregistered-dialect', flag], { stdin });

/** Runs the one function of `text`, and gives the operands of each `t.use` in turn. */
function trace(text, argument) {
  const { ir, find } = load(text);
  const values = new Map();
  const used = [];
  const read = (list) => list.map((value) => values.get(value));
  const apply = (map, inputs) => map.results.map((expr) => evaluateExpr(expr, map.dimCount, read(inputs)));
  const sorted = (list) => list.sort((a, b) => Number(a - b));
  const runLoop = (loop) => {
    const end = sorted(apply(loop.upperBoundMap, loop.upperBoundOperands))[0];
    let carried = read(loop.inits);
    for (let i = sorted(apply(loop.lowerBoundMap, loop.lowerBoundOperands)).at(-1); i < end; i += loop.step) {
      carried = run(loop.region, [i, ...carried]);
    }
    return carried;
  };
  const actions = {
    'arith.constant': (op) => [ir.property(op, 'value').value],
    'affine.apply': (op) => apply(ir.property(op, 'map'), ir.operands(op)),
    'affine.for': (op) => runLoop(For.view(ir, op)),
    't.use': (op) => void used.push(read(ir.operands(op))),
  };
  function run(region, inputs) {
    const block = ir.firstBlock(region);
    for (const [i, value] of ir.arguments(block).entries()) values.set(value, inputs[i]);
    for (const op of ir.ops(block).slice(0, -1)) {
      const results = actions[ir.name(op)](op);
      for (const [i, value] of ir.results(op).entries()) values.set(value, results[i]);
    }
    return read(ir.operands(ir.lastOp(block)));
  }
  run(ir.region(find('func.func')), [argument]);
  return used;
}

const small = fc.integer({ min: -6, max: 9 }).map(String);
const positive = fc.integer({ min: 1, max: 8 });
const expr = (depth) => {
  const leaf = fc.oneof(fc.constantFrom('d0', 's0'), small);
  if (depth === 0) return leaf;
  const operator = fc.constantFrom('*', 'mod', 'floordiv', 'ceildiv');
  const scaled = fc.tuple(expr(depth - 1), operator, positive);
  const sum = fc.tuple(expr(depth - 1), fc.constantFrom('+', '-'), leaf);
  return fc.oneof(leaf, ...[scaled, scaled, sum].map((parts) => parts.map((list) => `(${list.join(' ')})`)));
};
const bound = (combiner, index) =>
  fc.oneof(
    small,
    fc.array(expr(1), { minLength: 1, maxLength: 2 }).map((list) => {
      return `${combiner} affine_map<(d0)[s0] -> (${list})>(${index})[%n]`;
    }),
  );
const range = (index) =>
  fc
    .tuple(bound('max', index), bound('min', index), fc.integer({ min: 1, max: 4 }))
    .map(([lower, upper, step]) => `${lower} to ${upper} step ${step}`);
const nest = fc.tuple(range('%n'), range('%i'), expr(2), expr(2)).map(
  ([outer, inner, first, second]) => `func.func @f(%n: index) {
    affine.for %i = ${outer} {
      %r:2 = affine.for %j = ${inner} iter_args(%x = %n, %y = %n) -> (index, index) {
        %0 = affine.apply affine_map<(d0)[s0] -> (${first})>(%j)[%n]
        %1 = affine.apply affine_map<(d0, d1)[s0] -> (${second.replaceAll('s0', 'd1')})>(%0, %i)[%n]
        "t.use"(%1, %x, %y) : (index, index, index) -> ()
        affine.yield %j, %x : index, index
      }
      "t.use"(%r#0, %r#1) : (index, index) -> ()
    }
    return
  }`,
);

test.each([
  '--canonicalize',
  '--affine-loop-normalize=promote-single-iter',
  '--affine-loop-invariant-code-motion',
  '--affine-loop-unroll=unroll-factor=3',
  '--affine-loop-unroll=unroll-factor=2 unroll-num-reps=2 cleanup-unroll',
  '--affine-loop-unroll=unroll-up-to-factor',
  '--affine-loop-unroll=unroll-factor=-1 unroll-full-threshold=6',
])('%s keeps what a loop nest computes', async (flag) => {
  const keepsTrace = (text) => {
    const { stdout, stderr } = opt(flag, text);
    expect(stderr).toBe('');
    for (const argument of [-5n, 0n, 7n]) expect(trace(stdout, argument)).toEqual(trace(text, argument));
  };
  await fc.assert(fc.property(nest, keepsTrace), { seed: 1, numRuns: 25 });
});

test('a huge unroll is refused at the loop', () => {
  const text = `func.func @f() {
    affine.for %i = 0 to 1000000000000 {
      "t.use"(%i) : (index) -> ()
    }
    return
  }`;
  expect(opt('--affine-loop-unroll=unroll-factor=-1', text)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/:2:5: error: .* too large to unroll/),
  });
});

test.each([
  ['doubles', 'd0 mod 7 + d0 floordiv 3', 60],
  ['deepens', '(d0 + 1) floordiv 3', 500],
])('--canonicalize stops composing a map that %s with each apply', (_, step, length) => {
  const applies = Array.from({ length }, (_, i) => `%v${i + 1} = affine.apply affine_map<(d0) -> (${step})>(%v${i})`);
  const text = `func.func @f(%v0: index) {\n${applies.join('\n')}\n"t.use"(%v${length}) : (index) -> ()\nreturn\n}`;
  expect(trace(opt('--canonicalize', text).stdout, 1234n)).toEqual(trace(text, 1234n));
});

test.each([
  [10, true],
  [300, false],
])('--canonicalize of a subscript that is a symbol through %i ops makes it one: %s', (length, isSymbol) => {
  const products = Array.from({ length }, (_, i) => `%v${i + 1} = arith.muli %v${i}, %v0 : index`);
  const text = `func.func @f(%v0: index, %m: memref<?xindex>) {
    affine.for %i = 0 to 8 {\n${products.join('\n')}\naffine.store %i, %m[%v${length}] : memref<?xindex>\n}\nreturn\n}`;
  expect(opt('--canonicalize', text).stdout.includes('[symbol(')).toBe(isSymbol);
});
