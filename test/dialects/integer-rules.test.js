// Canonicalization may make a program more defined, but must keep every result that was defined.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { constantValue } from '../../src/ir/constants.ts';
import { canonicalPatterns } from '../../src/rewrite/dialect-rules.ts';
import { GreedyDriver } from '../../src/rewrite/greedy.ts';
import { PatternSet } from '../../src/rewrite/pattern.ts';
import { load } from '../support.js';

const unsigned = (x, width) => BigInt.asUintN(width, x);
const signed = (x, width) => BigInt.asIntN(width, x);
const floor = (a, b) => (a - (((a % b) + b) % b)) / b;

/** Each op as exact arithmetic. It gives undefined for poison and for undefined behaviour. */
const PLAIN = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  max: (a, b) => [a, b][Number(a < b)],
  min: (a, b) => [a, b][Number(a > b)],
  div: (a, b) => (b ? a / b : undefined),
  rem: (a, b) => (b ? a % b : undefined),
  floordiv: (a, b) => (b ? floor(a, b) : undefined),
  ceildiv: (a, b) => (b ? -floor(-a, b) : undefined),
  shl: (a, b, width) => (unsigned(b, width) < width ? a << unsigned(b, width) : undefined),
  shr: (a, b, width) => (unsigned(b, width) < width ? a >> unsigned(b, width) : undefined),
  trunc: (a) => a,
  ext: (a) => a,
  cast: (a) => a,
};
const RELATIONS = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

function evaluate(ir, op, operands) {
  const constant = constantValue(ir, ir.result(op));
  if (constant) return constant.value;
  const name = ir.name(op).replace(/^\w+\.(index_)?/, '');
  const view = ir.definition(op).view(ir, op);
  const [from, to] = [ir.operandType(op, 0).width, ir.resultType(op).width];
  if (name === 'select') return operands[0] === undefined ? undefined : operands[operands[0] ? 1 : 2];
  if (operands.includes(undefined)) return undefined;
  const withoutSign = operands.map((x) => unsigned(x, from));
  const predicate = view.predicate ?? view.pred;
  if (predicate) return RELATIONS[predicate.slice(-2)](...(predicate[0] === 'u' ? withoutSign : operands)) ? -1n : 0n;
  const [, base, sign] = /^(\w+?)([su]?)i?$/.exec(name);
  const exact = PLAIN[base](...(sign === 'u' ? withoutSign : operands), from);
  if (exact === undefined) return undefined;
  const forbidsSignedWrap = view.overflowFlags & 1 || (sign === 's' && base.endsWith('div'));
  if (forbidsSignedWrap && signed(exact, to) !== exact) return undefined;
  if (view.overflowFlags & 2 && unsigned(exact, to) !== PLAIN[base](...withoutSign, from)) return undefined;
  return signed(exact, to);
}

function run({ ir, find }, inputs) {
  const block = ir.parentBlock(find('func.return'));
  const values = new Map(ir.arguments(block).map((value, i) => [value, inputs[i]]));
  const operandsOf = (op) => ir.operands(op).map((value) => values.get(value));
  for (const op of ir.ops(block).slice(0, -1)) values.set(ir.result(op), evaluate(ir, op, operandsOf(op)));
  return operandsOf(ir.lastOp(block))[0];
}

const widthOf = (type) => (type === 'index' ? 64 : Number(type.slice(1)));

function boundaries(type) {
  const width = widthOf(type);
  const top = 1n << BigInt(width - 1);
  const near = [0n, 1n, -1n, 2n, -3n, BigInt(width >> 1), top, top - 1n, top + 1n, top >> 1n, 1n << 31n];
  return [...new Set(near.map((x) => signed(x, width)))];
}

const FLAGS = ['', 'overflow<nsw>', 'overflow<nuw>', 'overflow<nsw, nuw>'];
const PREDICATES = 'eq ne slt sle sgt sge ult ule ugt uge'.split(' ');
const FIXED = ['i1', 'i4', 'i8', 'i32', 'i64', 'i128'];

/** A chain of ops from `names`, each on the last result and on a constant or an earlier value. */
function program(first, names, steps) {
  const lines = [];
  const values = [
    ['%x', first],
    ['%y', first],
  ];
  const define = (type, text) => {
    lines.push(`%v${lines.length} = ${text}`);
    return [`%v${lines.length - 1}`, type];
  };
  for (const choices of steps) {
    let next = 0;
    const pick = (items) => items[choices[next++] % items.length];
    const constant = (type) => define(type, `arith.constant ${pick(boundaries(type))} : ${type}`)[0];
    const another = (type) =>
      pick([true, true, false]) || !values.some((value) => value[1] === type)
        ? constant(type)
        : pick(values.filter((value) => value[1] === type))[0];
    const [last, type] = values.at(-1);
    const lastOrConstant = () => pick([last, last, last, undefined]) ?? constant(type);
    const name = pick(names);
    const flags = /arith\.(add|sub|mul|shl|trunc)i/.test(name) ? pick(FLAGS) : '';
    if (/trunc|ext|cast/.test(name)) {
      const fits = (to) => type !== 'index' && widthOf(to) > widthOf(type) === name.includes('ext') && to !== type;
      const to = pick(name.includes('cast') ? (type === 'index' ? FIXED : ['index']) : FIXED.filter(fits));
      if (to) values.push(define(to, `${name} ${lastOrConstant()} ${flags} : ${type} to ${to}`));
    } else if (name === 'arith.select') {
      if (type === 'i1') values.push(define(first, `${name} ${last}, ${another(first)}, ${another(first)} : ${first}`));
    } else if (name.startsWith('arith') || type === 'index') {
      const operands = [lastOrConstant(), another(type)];
      const pair = (pick([true, false]) ? operands : operands.reverse()).join(', ');
      if (name === 'arith.cmpi') values.push(define('i1', `${name} ${pick(PREDICATES)}, ${pair} : ${type}`));
      else if (name === 'index.cmp') values.push(define('i1', `${name} ${pick(PREDICATES)}(${pair})`));
      else values.push(define(type, `${name} ${pair} ${name.startsWith('arith') ? `${flags} : ${type}` : ''}`));
    }
  }
  const [result, type] = values.at(-1);
  return `func.func @f(%x: ${first}, %y: ${first}) -> ${type} {\n${lines.join('\n')}\nreturn ${result} : ${type}\n}`;
}

test.each([
  ['arith', 'addi subi', [...FIXED, 'index']],
  ['arith', 'muli', FIXED],
  ['arith', 'muli divsi divui addi', FIXED],
  ['arith', 'ceildivsi ceildivui floordivsi remsi remui maxsi maxui minsi minui shli shrsi shrui', FIXED],
  ['arith', 'andi ori xori extsi extui', FIXED],
  ['arith', 'cmpi select xori extui extsi', FIXED],
  ['arith', 'trunci extsi extui', FIXED],
  ['arith', 'trunci shrsi', ['i8', 'i64', 'i128']],
  ['arith', 'index_cast index_castui extsi extui', [...FIXED, 'index']],
  ['index', 'add sub mul divs divu ceildivs ceildivu floordivs rems remu shl shrs shru and or xor', ['index']],
  ['index', 'cmp sub maxs maxu mins minu', ['index']],
  ['index', 'casts castu', [...FIXED, 'index']],
])('%s keeps the results of %s', async (dialect, mnemonics, types) => {
  const names = mnemonics.split(' ').map((mnemonic) => `${dialect}.${mnemonic}`);
  const choices = fc.array(fc.noBias(fc.nat(9999)), { minLength: 9, maxLength: 9 });
  let patterns;
  let changed = 0;
  const property = (type, steps) => {
    const text = program(type, names, steps);
    const [before, after] = [load(text), load(text)];
    patterns ??= new PatternSet(canonicalPatterns(after.ir.context.registry));
    new GreedyDriver(after.ir, patterns).simplify(after.root);
    expect(after.errors(), text).toEqual([]);
    if (after.print() !== before.print()) changed++;
    for (const [i, x] of boundaries(type).entries()) {
      const inputs = [x, boundaries(type).at(-i)];
      for (const each of [inputs, inputs.toReversed()]) {
        const wanted = run(before, each);
        if (wanted !== undefined && run(after, each) !== wanted) expect.fail(`${text}\nchanges at ${each}`);
      }
    }
  };

  const steps = fc.array(choices, { minLength: 2, maxLength: 3 });
  await fc.assert(fc.property(fc.constantFrom(...types), steps, property), { seed: 1, numRuns: 100 });
  expect(changed).toBeGreaterThan(0);
});
