import { expect, test } from 'vitest';
import { AffineRoles, PossibleRoles, Role } from '../../src/dialects/affine/roles.ts';
import { isSpeculatable, ownEffects } from '../../src/ir/interfaces/effects.ts';
import { asLoop, tripCount } from '../../src/ir/interfaces/loops.ts';
import { entryOperands, PARENT, regionSuccessors } from '../../src/ir/interfaces/region-branches.ts';
import { load } from '../support.js';

const inFunction = (body) =>
  load(`func.func @f(%a: memref<8xf32>, %b: memref<8xf32>, %n: index, %x: f32) {\n${body}\nreturn }`);

/** The targets from the op itself and then from each region, with regions as their numbers. */
function edges(ir, op) {
  const regions = ir.regions(op).filter((region) => ir.firstBlock(region));
  return [PARENT, ...regions].map((from) =>
    regionSuccessors(ir, op, from).map(({ target }) => (target === PARENT ? PARENT : ir.regionIndex(target))),
  );
}

test.each([
  [
    '0 to %n',
    undefined,
    [
      [0, PARENT],
      [0, PARENT],
    ],
  ],
  ['4 to 0', 0n, [[PARENT], []]],
  ['0 to 3 step 3', 1n, [[0], [PARENT]]],
  ['-9223372036854775807 to 9223372036854775807', 2n ** 64n - 2n, [[0], [0, PARENT]]],
])('a loop over %s', (bounds, count, expected) => {
  const { ir, find } = inFunction(`affine.for %i = ${bounds} {}`);
  expect(tripCount(ir, find('affine.for'))).toBe(count);
  expect(edges(ir, find('affine.for'))).toEqual(expected);
  expect(isSpeculatable(ir, find('affine.for'))).toBe(!bounds.includes('step'));
});

test('a loop carries values', () => {
  const { ir, find } = inFunction('%r = affine.for %i = 1 to 9 iter_args(%s = %x) -> f32 { affine.yield %s : f32 }');
  const op = find('affine.for');
  const [index, carried] = ir.arguments(ir.firstBlock(ir.region(op)));
  const loop = asLoop(ir, op);
  expect(loop).toMatchObject({ inductionVariables: [index], iterArguments: [carried] });
  expect(loop.ranges).toEqual([{ lower: 1n, upper: 9n, step: 1n }]);
  expect(loop.yielded.values()).toEqual([carried]);
  expect(entryOperands(ir, op, ir.region(op)).values()).toEqual(ir.operands(op));
  expect(regionSuccessors(ir, op, ir.region(op)).map(({ inputs }) => inputs)).toEqual([[carried], ir.results(op)]);
});

test('a parallel loop has an induction variable for each bound', () => {
  const { ir, find } = inFunction('affine.parallel (%i, %j) = (0, 0) to (2, 2) {}');
  expect(asLoop(ir, find('affine.parallel')).inductionVariables).toHaveLength(2);
});

test.each([
  ['{}', [[0, PARENT], [PARENT]]],
  ['{} else {}', [[0, 1], [PARENT], [PARENT]]],
])('a branch with the regions %s', (regions, expected) => {
  const { ir, find } = inFunction(`affine.if affine_set<(i) : (i >= 0)>(%n) ${regions}`);
  expect(edges(ir, find('affine.if'))).toEqual(expected);
});

test.each([
  ['%v = affine.load %a[0] : memref<8xf32>', ['read 0']],
  ['affine.store %x, %b[0] : memref<8xf32>', ['write 1']],
  ['%v = affine.vector_load %b[0] : memref<8xf32>, vector<2xf32>', ['read 1']],
  [
    'affine.dma_start %a[%n], %b[0], %a[7], %n : memref<8xf32>, memref<8xf32>, memref<8xf32>',
    ['read 0', 'write 1', 'read 0'],
  ],
  ['affine.dma_wait %a[0], %n : memref<8xf32>', undefined],
])('the effects of %s', (text, expected) => {
  const { ir, find } = inFunction(text);
  const effects = ownEffects(ir, find(text.match(/affine\.\w+/)[0]));
  expect(effects?.map(({ kind, value }) => `${kind} ${ir.valueIndex(value)}`)).toEqual(expected);
});

test.each([
  ['an upstream op is a symbol only possibly', 'gpu.thread_id', Role.Symbol],
  ['an unregistered op is no symbol', 't.id', Role.Nothing],
])('the result of %s', (_, name, possibleRole) => {
  const { ir, find } = inFunction(`affine.for %i = 0 to 8 { %v = "${name}"() : () -> index }`);
  const roleIn = (Roles) => new Roles(ir).roleOf(ir.result(find(name)), find('affine.yield'));
  expect([roleIn(AffineRoles), roleIn(PossibleRoles)]).toEqual([Role.Nothing, possibleRole]);
});
