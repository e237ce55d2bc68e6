// Random programs in the toy dialect, and an interpreter to tell whether a pass changed what they do.
import * as fc from 'fast-check';
import { SymbolTables } from '../../src/ir/symbols.ts';

/** Writes three functions, each of which may call those before it. `pick(n)` gives a number below `n`. */
function writeProgram(pick) {
  let count = 0;
  const fresh = () => `%v${count++}`;
  const choose = (items) => items[pick(items.length)];
  const pair = (scope) => `${choose(scope)}, ${choose(scope)}`;
  const condition = () => choose(['%flag', '%flag', '%true', '%false']);
  const nested = (scope, callees, depth) =>
    `${statements(scope, callees, depth + 1)} toy.yield ${pair(scope)} : i32, i32`;

  /** Adds what it defines to `scope`. */
  function statements(scope, callees, depth) {
    let text = '';
    for (let left = pick(5); left > 0; left--) {
      const [a, b, x, y] = [fresh(), fresh(), fresh(), fresh()];
      const inner = (...more) => nested([...scope, ...more], callees, depth);
      const kind = pick(depth < 2 ? 7 : 5);
      if (kind === 0) text += `toy.print ${choose(scope)} : i32\n`;
      else if (kind === 1) text += `${a} = toy.constant ${pick(3)} : i32\n`;
      else if (kind === 5)
        text += `${a}, ${b} = toy.if ${condition()} -> i32, i32 { ${inner()} } else { ${inner()} }\n`;
      else if (kind === 6) {
        text += `${a}, ${b} = toy.loop ${choose(scope)}(${pair(scope)}) : (i32, i32, i32) -> (i32, i32) {
          ^body(${x}: i32, ${y}: i32): ${inner(x, y)} }\n`;
      } else if (kind === 4 && callees > 0) {
        text += `${a}, ${b} = toy.call @f${pick(callees)}(${condition()}, ${pair(scope)}) : (i1, i32, i32) -> (i32, i32)\n`;
      } else text += `${a} = toy.add ${pair(scope)} : i32\n`;
      if (kind > 0) scope.push(a);
      if (kind > 4 || (kind === 4 && callees > 0)) scope.push(b);
    }
    return text;
  }

  const writeFunction = (index) => {
    const scope = ['%a', '%b'];
    const entry = statements(scope, index, 0);
    const [side, end] = [
      [...scope, '%s'],
      [...scope, '%e'],
    ];
    return `toy.func ${index < 2 ? 'private' : ''} @f${index}(%flag: i1, %a: i32, %b: i32) -> (i32, i32) {
      %true = toy.constant true
      %false = toy.constant false
      ${entry} toy.branch ${condition()}, ^side(${choose(scope)} : i32), ^end(${choose(scope)} : i32)
      ^side(%s: i32): ${statements(side, index, 0)} toy.jump ^end(${choose(side)} : i32)
      ^end(%e: i32): ${statements(end, index, 0)} toy.return ${pair(end)} : i32, i32
    }`;
  };
  return [0, 1, 2].map(writeFunction).join('\n');
}

export const toyPrograms = fc
  .iterator(fc.noBias(fc.nat(419)), { minLength: Number.POSITIVE_INFINITY })
  .map((numbers) => writeProgram((limit) => numbers.next().value % limit));

/** What the last function prints and then returns. A loop runs its count modulo 4 times, and poison is NaN. */
export function interpret({ ir, root }, args) {
  const symbols = new SymbolTables(ir);
  const printed = [];

  function runRegion(region, inputs, values) {
    for (let block = ir.firstBlock(region), passed = inputs; ;) {
      for (const [i, argument] of ir.arguments(block).entries()) values.set(argument, passed[i]);
      const last = ir.lastOp(block);
      const operandsOf = (op) => ir.operands(op).map((operand) => values.get(operand));
      for (const op of ir.ops(block).slice(0, -1)) {
        for (const [i, value] of runOp(op, operandsOf(op), values).entries()) values.set(ir.result(op, i), value);
      }
      passed = operandsOf(last);
      if (ir.successorCount(last) === 0) return passed;
      const isSecond = ir.successorCount(last) === 2 && passed.shift() === 0;
      block = ir.successor(last, Number(isSecond));
      if (isSecond) passed = passed.slice(ir.argumentCount(ir.successor(last, 0)));
    }
  }

  function runOp(op, operands, values) {
    const [first, ...rest] = operands;
    switch (ir.name(op)) {
      case 'toy.constant':
        return [Number(ir.property(op, 'value').value)];
      case 'toy.add':
        return [Number.isNaN(first + rest[0]) ? Number.NaN : (first + rest[0]) | 0];
      case 'toy.print':
        printed.push(first);
        return [];
      case 'toy.call':
        return runRegion(ir.region(symbols.lookUpFrom(op, ir.property(op, 'callee'))), operands, new Map());
      case 'toy.if':
        return runRegion(ir.region(op, Number(first === 0)), [], values);
      case 'toy.loop':
        return Array.from({ length: first & 3 }).reduce((carried) => runRegion(ir.region(op), carried, values), rest);
      default:
        return [Number.NaN];
    }
  }

  const results = runRegion(ir.region(ir.lastOp(ir.firstBlock(ir.region(root)))), args, new Map());
  return [...printed, ...results];
}
