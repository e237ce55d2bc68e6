import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSpeculatable, ownEffects } from '../../src/ir/interfaces/effects.ts';
import { PARENT, regionSuccessors } from '../../src/ir/interfaces/region-branches.ts';
import { canonicalPatterns } from '../../src/rewrite/dialect-rules.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { PatternSet } from '../../src/rewrite/pattern.ts';
import { load } from '../support.js';

const inFunction = (parameters, body) => load(`func.func @f(${parameters}) {\n${body}\nreturn\n}`);

function canonicalized(parameters, body) {
  const program = inFunction(parameters, body);
  const { ir, root, errors } = program;
  expect(errors()).toEqual([]);
  new GreedyDriver(ir, new PatternSet(canonicalPatterns(ir.context.registry))).simplify(root);
  expect(errors()).toEqual([]);
  return program;
}

test.each([
  ['memref.alloc() : memref<f32>', ['allocate']],
  ['memref.realloc %m : memref<4xf32> to memref<8xf32>', ['free', 'allocate']],
  ['memref.dealloc %m : memref<4xf32>', ['free']],
  ['memref.load %m[%i] : memref<4xf32>', ['read']],
  ['memref.store %x, %m[%i] : memref<4xf32>', ['write']],
  ['memref.copy %m, %m : memref<4xf32> to memref<4xf32>', ['read', 'write']],
  ['memref.atomic_rmw addf %x, %m[%i] : (f32, memref<4xf32>) -> f32', ['read', 'write']],
  ['memref.cast %m : memref<4xf32> to memref<?xf32>', []],
  ['memref.dma_wait %m[%i], %i : memref<4xf32>', undefined],
])('the effects of %s', (text, kinds) => {
  const { ir, find } = inFunction('%m: memref<4xf32>, %i: index, %x: f32', text);
  expect(ownEffects(ir, find(/[\w.]+/.exec(text)[0]))?.map(({ kind }) => kind)).toEqual(kinds);
});

test.each(['memref', 'tensor'])('%s.dim may be speculated only for a dimension that exists', (dialect) => {
  const canSpeculate = (shape, dim) => {
    const type = `${dialect}<${shape}xf32>`;
    const body = `%dim = arith.constant ${dim} : index\n${dialect}.dim %x, %dim : ${type}`;
    const { ir, find } = inFunction(`%x: ${type}`, body);
    return isSpeculatable(ir, find(`${dialect}.dim`));
  };
  expect([-1, 0, 1, 2].map((dim) => canSpeculate('?x?', dim))).toEqual([false, true, true, false]);
  expect(canSpeculate('*', 0)).toBe(false);
});

test('control passes once through an allocation scope', () => {
  const { ir, find } = inFunction('%x: f32', 'memref.alloca_scope -> f32 { memref.alloca_scope.return %x : f32 }');
  const scope = find('memref.alloca_scope');
  expect(regionSuccessors(ir, scope, PARENT)).toEqual([{ target: ir.region(scope), inputs: [] }]);
  expect(regionSuccessors(ir, scope, ir.region(scope))).toEqual([{ target: PARENT, inputs: ir.results(scope) }]);
});

test('layouts and parents from dialects that are not modelled pass', () => {
  const type = (shape) => `memref<${shape}xf32, #test.layout<1>, 1>`;
  const { errors } = load(`"gpu.func"() ({
    ^bb0(%m: ${type('4x4')}):
      memref.alloca()[] : ${type(4)}
      memref.subview %m[1, 0] [1, 2] [1, 1] : ${type('4x4')} to ${type(2)}
      memref.cast %m : ${type('4x4')} to memref<?x?xf32, 1>
      memref.collapse_shape %m [[0, 1]] : ${type('4x4')} into ${type(16)}
      "gpu.return"() : () -> ()
  }) : () -> ()`);
  expect(errors()).toEqual([]);
});

const SEEDED = { seed: 22, numRuns: 150 };
const spell = (dialect, shape, layout = '') => `${dialect}<${shape.map((size) => `${size}x`).join('')}f32${layout}>`;
const unknowns = (items) => items.map(() => '?');

test('a slice whose sizes become literals keeps the shape that it has at run time', async () => {
  const dimension = fc.record({ size: fc.constantFrom(1, 1, 2, 3), isValue: fc.boolean(), drops: fc.boolean() });
  const check = (dims) => {
    const kept = dims.filter(({ size, isValue, drops }) => isValue || size !== 1 || !drops);
    const shape = kept.map(({ size, isValue }) => (isValue ? '?' : size));
    const sizes = dims.map(({ size, isValue }) => (isValue ? `%c${size}` : size));
    const slice = `[${dims.map(() => '%c1')}] [${sizes}] [${dims.map(() => 1)}]`;
    const [whole, part] = [spell('tensor', unknowns(dims)), spell('tensor', shape)];
    const strided = (sizes) => spell('memref', sizes, `, strided<[${unknowns(sizes)}], offset: ?>`);
    const { ir, find } = canonicalized(
      `%t: ${whole}, %v: ${part}, %m: ${strided(unknowns(dims))}`,
      `${[1, 2, 3].map((size) => `%c${size} = arith.constant ${size} : index`).join('\n')}
      %0 = tensor.extract_slice %t${slice} : ${whole} to ${part}
      %1 = tensor.insert_slice %v into %t${slice} : ${part} into ${whole}
      %2 = memref.subview %m${slice} : ${strided(unknowns(dims))} to ${strided(shape)}
      "x.use"(%0, %1, %2) : (${part}, ${whole}, ${strided(shape)}) -> ()`,
    );
    const actual = kept.map(({ size }) => BigInt(size));
    expect(ir.resultType(find('tensor.extract_slice')).shape).toEqual(actual);
    expect(ir.operandType(find('tensor.insert_slice'), 0).shape).toEqual(actual);
    expect(ir.resultType(find('memref.subview')).shape).toEqual(actual);
  };
  await fc.assert(fc.property(fc.array(dimension, { minLength: 1, maxLength: 4 }), check), SEEDED);
});

test('a collapse and an expansion become at most one reshape when one shape refines the other', async () => {
  const groups = fc.array(fc.array(fc.constantFrom(1, 2, 3), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  });
  const product = (sizes) => sizes.reduce((a, b) => a * b);
  const check = (groups, dialect, isGrowing) => {
    const shapes = [groups.flat(), groups.map(product)];
    const [from, to] = isGrowing ? shapes.reverse() : shapes;
    const [source, flat, result] = [from, [product(from)], to].map((shape) => spell(dialect, shape));
    const { print } = canonicalized(
      `%x: ${source}`,
      `%0 = ${dialect}.collapse_shape %x [[${[...from.keys()]}]] : ${source} into ${flat}
      %1 = ${dialect}.expand_shape %0 [[${[...to.keys()]}]] output_shape [${to}] : ${flat} into ${result}
      "x.use"(%1) : (${result}) -> ()`,
    );
    expect(print().match(/\.(expand|collapse)_shape/g) ?? []).toHaveLength(source === result ? 0 : 1);
  };
  await fc.assert(fc.property(groups, fc.constantFrom('memref', 'tensor'), fc.boolean(), check), SEEDED);
});
