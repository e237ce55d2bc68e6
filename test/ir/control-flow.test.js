import { describe, expect, test } from 'vitest';
import { boolAttr, IntegerAttr } from '../../src/ir/attributes.ts';
import { I32ArrayProperty } from '../../src/ir/constraints/attributes.ts';
import { AnyType } from '../../src/ir/constraints/types.ts';
import * as branches from '../../src/ir/interfaces/branches.ts';
import { isSpeculatable } from '../../src/ir/interfaces/effects.ts';
import { functionOp } from '../../src/ir/interfaces/function-op.ts';
import * as functions from '../../src/ir/interfaces/functions.ts';
import { asLoop, isLoop, tripCount } from '../../src/ir/interfaces/loops.ts';
import * as regions from '../../src/ir/interfaces/region-branches.ts';
import { defineOp } from '../../src/ir/op-definition.ts';
import { OperandRange, operandGroup } from '../../src/ir/ops/operand-range.ts';
import { OneBlock, optional, Successor, variadic } from '../../src/ir/ops/spec.ts';
import { i32, indexType } from '../../src/ir/types.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { PatternSet } from '../../src/rewrite/pattern.ts';
import { simplifySuccessorInputs } from '../../src/rewrite/region-branch-patterns.ts';
import { load } from '../support.js';

const { PARENT } = regions;
const any = variadic(AnyType);

const Either = defineOp('my.either', {
  summary: 'Runs one of two regions, each on operands of its own.',
  operands: { left: any, right: any },
  results: { first: any, second: any },
  properties: { weights: optional(I32ArrayProperty) },
  regions: { onLeft: OneBlock, onRight: OneBlock },
  traits: [regions.RegionBranch],
  regionBranch: {
    successors: (op, from) => (from === PARENT ? [op.onLeft, op.onRight] : [PARENT]),
    entryOperands: ({ ir, op, onLeft }, target) => operandGroup(ir, op, target === onLeft ? 'left' : 'right'),
    weights: (op) => op.weights,
  },
});

const my = {
  name: 'my',
  ops: [
    Either,
    defineOp('my.func', { ...functionOp, summary: 'A function.' }),
    defineOp('my.yield', { summary: 'Leaves.', operands: { values: any }, traits: [regions.ReturnLike] }),
    defineOp('my.invoke', {
      summary: 'Branches with a value of its own in front.',
      operands: { values: any },
      successors: { dest: Successor },
      traits: [branches.Branch],
      branch: { operands: ({ ir, op }) => new OperandRange(ir, op), producedCount: () => 1 },
    }),
  ],
};

/** `body` in a function, whose arguments come back as `c`, `x`, `y` and `n`. */
function inFunction(body) {
  const module = load(`func.func @f(%c: i1, %x: i32, %y: i32, %n: index) {\n${body}\nreturn\n}`, [my]);
  const { ir, find } = module;
  const [c, x, y, n] = ir.arguments(ir.firstBlock(ir.region(find('func.func'))));
  return { ...module, c, x, y, n };
}

const targets = (successors) => successors.map(({ target }) => target);

describe('branches', () => {
  test('produced operands come before forwarded ones', () => {
    const { ir, find, errors, x, y } = inFunction(
      '"my.invoke"(%x, %y)[^b] : (i32, i32) -> ()\n^b(%p: f32, %a: i32, %b: i32):',
    );
    const op = find('my.invoke');
    const operands = branches.successorOperands(ir, op, 0);
    expect(errors()).toEqual([]);
    expect([operands.size, operands.isProduced(0), operands.isProduced(1)]).toEqual([3, true, false]);
    expect([0, 1, 2].map((i) => operands.at(i))).toEqual([undefined, x, y]);
    expect(operands.operandIndex(2)).toBe(1);
    expect(operands.slice(2, 1).values()).toEqual([y]);
    expect(branches.successorArgument(ir, ir.operandUse(op, 1))).toBe(ir.argument(ir.successor(op, 0), 2));
    expect(() => operands.erase(0)).toThrow(RangeError);
    operands.erase(1);
    operands.append([x]);
    expect(ir.operands(op)).toEqual([y, x]);
  });

  test('cond_br', () => {
    const { ir, find } = inFunction('cf.cond_br %c weights([7, 1]), ^b(%x : i32), ^b(%y : i32)\n^b(%a: i32):');
    const op = find('cf.cond_br');
    const taken = (condition) => branches.takenSuccessor(ir, op, [condition]);
    expect([boolAttr(true), boolAttr(false), undefined].map(taken)).toEqual([0, 1, undefined]);
    expect(branches.branchWeights(ir, op)).toEqual([7, 1]);
    expect(branches.successorArgument(ir, ir.operandUse(op, 0))).toBeUndefined();
    expect([op, find('func.return')].map((each) => branches.isBranch(ir, each))).toEqual([true, false]);
    expect(branches.successorOperands(ir, find('func.return'), 0)).toBeUndefined();
  });

  test('switch finds its case, and keeps its segments right when one changes', () => {
    const { ir, find, print, x } = inFunction(
      'cf.switch %x : i32, [default: ^b(%x : i32), -1: ^b(%y : i32), 5: ^b(%y : i32)]\n^b(%a: i32):',
    );
    const op = find('cf.switch');
    const taken = (flag) => branches.takenSuccessor(ir, op, [IntegerAttr.get(ir.context, i32, flag)]);
    expect([-1n, 5n, 6n].map(taken)).toEqual([1, 2, 0]);
    branches.successorOperands(ir, op, 1).append([x]);
    expect(branches.successorOperands(ir, op, 2).operandIndex(0)).toBe(4);
    expect(print({ generic: true })).toContain('case_operand_segments = array<i32: 2, 1>');
  });
});

describe('region branches', () => {
  const FOR = '%r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 { "x.a"() : () -> ()  scf.yield %y : i32 }';
  const IF = 'scf.if %c { "x.a"() : () -> ()  "x.b"() : () -> () } else { "x.c"() : () -> () }';
  const WHILE = `%r = scf.while (%a = %x) : (i32) -> i32 { "x.a"() : () -> ()  scf.condition(%c) %y : i32 }
    do { ^bb0(%b: i32): "x.b"() : () -> ()  scf.yield %b : i32 }`;

  test('for passes its carried values, not its induction variable', () => {
    const { ir, find, x, y } = inFunction(FOR);
    const op = find('scf.for');
    const body = ir.region(op);
    const carried = ir.argument(ir.firstBlock(body), 1);
    const edges = regions
      .regionEdges(ir, op)
      .map((edge) => [edge.from, edge.target, edge.operands.values(), edge.inputs]);
    expect(edges).toEqual([
      [PARENT, body, [x], [carried]],
      [PARENT, PARENT, [x], [ir.result(op)]],
      [body, body, [y], [carried]],
      [body, PARENT, [y], [ir.result(op)]],
    ]);
    expect(regions.invocationBounds(ir, op, [])).toEqual([regions.UNKNOWN_INVOCATIONS]);
    expect(regions.hasLoop(ir, op)).toBe(true);
    expect(regions.getEnclosingRepetitiveRegion(ir, { value: carried })).toBe(body);
    expect(regions.getEnclosingRepetitiveRegion(ir, { value: ir.result(op) })).toBeUndefined();
  });

  test('if follows a constant condition, also past a missing else', () => {
    const { ir, find } = inFunction('scf.if %c {}');
    const op = find('scf.if');
    const entry = (condition) => targets(regions.entrySuccessors(ir, op, [condition]));
    const bounds = (condition) => regions.invocationBounds(ir, op, [condition])[0];
    const conditions = [boolAttr(true), boolAttr(false), undefined];
    expect(conditions.map(entry)).toEqual([[ir.region(op)], [PARENT], [ir.region(op), PARENT]]);
    expect(conditions.map(bounds)).toEqual([
      { lower: 1, upper: 1 },
      { lower: 0, upper: 0 },
      { lower: 0, upper: 1 },
    ]);
    expect(regions.hasLoop(ir, op)).toBe(false);
  });

  test('index_switch compares the whole index', () => {
    const { ir, find } = inFunction('scf.index_switch %n case 5 { scf.yield } default {}');
    const op = find('scf.index_switch');
    const entry = (value) => targets(regions.entrySuccessors(ir, op, [IntegerAttr.get(ir.context, indexType, value)]));
    expect([5n, 2n ** 40n + 5n].map(entry)).toEqual([[ir.region(op, 1)], [ir.region(op, 0)]]);
  });

  test('the condition of a while picks the successor', () => {
    const { ir, find, y } = inFunction(WHILE);
    const [op, condition] = [find('scf.while'), find('scf.condition')];
    const [before, after] = ir.regions(op);
    const next = (value) => targets(regions.terminatorSuccessors(ir, condition, [value]));
    expect([boolAttr(true), boolAttr(false), undefined].map(next)).toEqual([[after], [PARENT], [after, PARENT]]);
    expect(targets(regions.regionSuccessors(ir, op, after))).toEqual([before]);
    expect(regions.terminatorOperands(ir, condition, PARENT).values()).toEqual([y]);
    expect(regions.regionTerminators(ir, before)).toEqual([condition]);
  });

  test.each([
    [IF, 'x.c', true],
    [IF, 'x.b', false],
    [IF, 'func.return', false],
    [WHILE, 'x.b', false],
    [`scf.for %i = %n to %n step %n { ${IF} }`, 'x.c', true],
  ])('mutual exclusion, case %#', (body, other, expected) => {
    const { ir, find } = inFunction(body);
    expect(regions.insideMutuallyExclusiveRegions(ir, find('x.a'), find(other))).toBe(expected);
  });

  test.each([
    [IF, undefined],
    [`scf.for %i = %n to %n step %n { ${IF} }`, 'scf.for'],
    [`scf.parallel (%i) = (%n) to (%n) step (%n) { ${IF} }`, 'scf.parallel'],
    [WHILE, 'scf.while'],
  ])('the enclosing repetitive region, case %#', (body, owner) => {
    const { ir, find } = inFunction(body);
    expect(regions.getEnclosingRepetitiveRegion(ir, find('x.a'))).toBe(owner && ir.region(find(owner)));
  });

  test.each([
    ['"x.exit"() : () -> ()', true],
    ['scf.yield', false],
  ])('an opaque exit: %s', (last, expected) => {
    const { ir, find } = inFunction(`scf.execute_region { ${last} }`);
    expect(regions.hasOpaqueExit(ir, find('scf.execute_region'))).toBe(expected);
  });

  const either = (weights) => `
    %r:2 = "my.either"(%x, %y, %y) <{${weights} operandSegmentSizes = array<i32: 2, 1>, resultSegmentSizes = array<i32: 1, 1>}> (
      { ^bb0(%a: i32, %b: i32): %v = "x.a"(%b) : (i32) -> i32  "my.yield"(%b, %v) : (i32, i32) -> () },
      { ^bb0(%a: i32): "my.yield"(%a, %a) : (i32, i32) -> () }) : (i32, i32, i32) -> (i32, i32)
    "x.use"(%r#0, %r#1) : (i32, i32) -> ()`;

  test.each([
    ['1, 2', []],
    ['1', ['expects number of region weights to match number of regions: 1 vs 2']],
    ['0, 0', ['branch weights cannot all be zero']],
  ])('region weights %s', (weights, expected) => {
    expect(inFunction(either(`weights = array<i32: ${weights}>,`)).errors()).toEqual(expected);
  });

  test.each([
    ['weights = array<i32: 1, 2>,', [1, 2]],
    ['', undefined],
  ])('the weights of regions are found (%#)', (weights, expected) => {
    const { ir, find } = inFunction(either(weights));
    expect(regions.regionWeights(ir, find('my.either'))).toEqual(expected);
  });

  test("the generic rules simplify a user's op, and keep its segments right", () => {
    const { ir, root, find, errors, y } = inFunction(either(''));
    new GreedyDriver(ir, new PatternSet([simplifySuccessorInputs(Either)])).simplify(root);
    const { left, right, first, second } = Either.view(ir, find('my.either'));
    expect(errors()).toEqual([]);
    expect([left, right, first]).toEqual([[], [], []]);
    expect(ir.operands(find('x.use'))).toEqual([y, ...second]);
  });
});

describe('loops', () => {
  test('for', () => {
    const { ir, find, x, y, n } = inFunction(
      '%r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 { scf.yield %y : i32 }',
    );
    const op = find('scf.for');
    const loop = asLoop(ir, op);
    expect([...loop.inductionVariables, ...loop.iterArguments]).toEqual(ir.arguments(ir.firstBlock(loop.regions[0])));
    expect(loop.ranges).toEqual([{ lower: n, upper: n, step: n }]);
    expect([loop.inits.values(), loop.yielded.values(), loop.results]).toEqual([[x], [y], ir.results(op)]);
    expect(tripCount(ir, op)).toBe(0n);
    expect([op, find('func.func')].map((each) => isLoop(ir, each))).toEqual([true, false]);
  });

  test('forall has literal bounds', () => {
    const { ir, find, n } = inFunction('scf.forall (%i) in (%n) {}');
    expect(asLoop(ir, find('scf.forall')).ranges).toEqual([{ lower: 0n, upper: n, step: 1n }]);
  });

  test.each([
    [1, true],
    [2, false],
  ])('only a for of step 1 is sure to end: %i', (step, expected) => {
    const { ir, find } = inFunction(`%s = arith.constant ${step} : i32\nscf.for %i = %x to %y step %s : i32 {}`);
    expect(isSpeculatable(ir, find('scf.for'))).toBe(expected);
  });
});

describe('functions', () => {
  test("a user's function has the common syntax, and loses attributes with its arguments and results", () => {
    const { ir, find, print, errors } = load(
      'my.func private @f(%a: i8 {my.a}, %b: i16 {my.b}) -> (f32 {my.c}, f64) { "my.yield"() : () -> () }',
      [my],
    );
    const op = find('my.func');
    expect(functions.isFunction(ir, op)).toBe(true);
    functions.eraseFunctionArguments(ir, op, (index) => index === 0);
    functions.eraseFunctionResults(ir, op, (index) => index === 0);
    expect(errors()).toEqual([]);
    expect(print()).toContain('my.func private @f(%arg0: i16 {my.b}) -> f64 {');
    expect(functions.signatureAttributes(ir, op, 'result')).toBeUndefined();
  });
});
