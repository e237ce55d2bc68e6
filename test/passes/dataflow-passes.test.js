import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { optCommand } from '../../src/cli/opt.ts';
import { coreDialects } from '../../src/dialects/index.ts';
import { corePasses } from '../../src/passes/index.ts';
import { runCommand } from '../cli/support.js';
import { load } from '../support.js';
import { toyDialect } from './toy-dialect.js';
import { interpret, toyPrograms } from './toy-programs.js';

const command = optCommand([...coreDialects, toyDialect], corePasses);

function opt(text, ...flags) {
  const { status, stdout, stderr } = runCommand(command, ['--allow-unregistered-dialect', ...flags], { stdin: text });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const expectRewrite = (flag, before, after) => expect(opt(before, flag)).toBe(opt(after));
const expectNoChange = (flag, text) => expectRewrite(flag, text, text);

describe('sccp', () => {
  test('follows constants through calls, branches, conditionals and loops', () => {
    const output = opt(
      `toy.func private @twice(%x: i32) -> i32 {
        %y = toy.add %x, %x : i32
        toy.return %y : i32
      }
      toy.func @main(%n: i32) -> i32 {
        %yes = toy.constant true
        %zero = toy.constant 0 : i32
        %three = toy.constant 3 : i32
        toy.branch %yes, ^join(%three : i32), ^never
      ^never:
        toy.jump ^join(%n : i32)
      ^join(%a: i32):
        %b = toy.if %yes -> i32 { toy.yield %a : i32 } else { toy.yield %n : i32 }
        %c = toy.loop %n(%b) : (i32, i32) -> i32 {
        ^body(%carried: i32):
          %next = toy.add %carried, %zero : i32
          toy.yield %next : i32
        }
        %d = toy.call @twice(%c) : (i32) -> i32
        toy.return %d : i32
      }`,
      '--sccp',
    );
    expect(output).toMatch(/@main.*\n *(%\d+) = toy.constant 6 : i32[^@]*@twice.*\n *toy.return \1 /);
    expect(output).not.toMatch(/toy.if|toy.loop/);
  });

  test('leaves what a loop changes, and undoes a fold that swapped operands', () => {
    expectNoChange(
      '--sccp',
      `toy.func @f(%n: i32) -> i32 {
        %one = toy.constant 1 : i32
        %r = toy.loop %n(%one) : (i32, i32) -> i32 {
        ^body(%carried: i32):
          %next = toy.add %one, %carried : i32
          toy.yield %next : i32
        }
        toy.return %r : i32
      }`,
    );
  });

  test.each([
    ['public', ''],
    ['private', '"t.op"() : () -> !t.type<@f>'],
  ])('assumes nothing of the arguments of a %s function beside `%s`', (visibility, op) => {
    expectNoChange(
      '--sccp',
      `toy.func ${visibility} @f(%x: i32) -> i32 { toy.return %x : i32 }
      toy.func @main() -> i32 {
        %one = toy.constant 1 : i32
        ${op}
        %r = toy.call @f(%one) : (i32) -> i32
        toy.return %r : i32
      }`,
    );
  });

  test('lets an opaque terminator give its region any result', () => {
    expectNoChange(
      '--sccp',
      `toy.func @f(%c: i1) -> i32 {
        %one = toy.constant 1 : i32
        %r = toy.if %c -> i32 { toy.yield %one : i32 } else { "t.exit"() : () -> () }
        toy.return %r : i32
      }`,
    );
  });
});

describe('remove-dead-values', () => {
  test('drops arguments, results, block arguments and ops', () => {
    expectRewrite(
      '--remove-dead-values',
      `toy.func private @f(%dead: i32, %x: i32) -> (i32, i32) {
        %sum = toy.add %dead, %x : i32
        toy.jump ^end(%sum, %x : i32, i32)
      ^end(%a: i32, %b: i32):
        toy.return %a, %b : i32, i32
      }
      toy.func @main(%n: i32, %c: i1) -> i32 {
        %d = toy.if %c -> i32 { toy.yield %n : i32 } else { toy.yield %n : i32 }
        %r:2 = toy.call @f(%d, %n) : (i32, i32) -> (i32, i32)
        toy.return %r#1 : i32
      }`,
      `toy.func private @f(%x: i32) -> i32 {
        toy.jump ^end(%x : i32)
      ^end(%b: i32):
        toy.return %b : i32
      }
      toy.func @main(%n: i32, %c: i1) -> i32 {
        %r = toy.call @f(%n) : (i32) -> i32
        toy.return %r : i32
      }`,
    );
  });

  test('keeps what an effect or an opaque op needs, and a signature that an opaque op names', () => {
    expectNoChange(
      '--remove-dead-values',
      `toy.func private @f(%unused: i32) { toy.return }
      toy.func @main(%n: i32) {
        %twice = toy.add %n, %n : i32
        toy.loop %twice() : (i32) -> () {
          toy.print
          toy.yield
        }
        %sum = toy.add %n, %twice : i32
        %r = "t.op"(%sum) {callee = #t.ref<@f>} : (i32) -> i32
        toy.return
      }`,
    );
  });
});

test('loop-invariant-code-motion hoists pure ops out of as many loops as they do not depend on', () => {
  const program = (outside, between, inside) => `toy.func @f(%n: i32) {
    ${outside}
    %r = toy.loop %n(%n) : (i32, i32) -> i32 {
    ^body(%x: i32):
      ${between}
      toy.loop %n() : (i32) -> () {
        ${inside}
        %opaque = "t.op"(%n) : (i32) -> i32
        toy.print %b : i32
        toy.yield
      }
      toy.yield %x : i32
    }
    toy.return
  }`;
  const [a, b] = ['%a = toy.add %n, %n : i32', '%b = toy.add %a, %x : i32'];
  expectRewrite('--loop-invariant-code-motion', program('', '', `${a}\n${b}`), program(a, b, ''));
});

test('control-flow-sink moves ops into one side of a conditional, and not into a loop', () => {
  const program = (outside, inside) => `toy.func @f(%n: i32, %c: i1) {
    %shared = toy.constant 1 : i32
    %repeated = toy.constant 2 : i32
    %opaque = "t.op"() : () -> i32
    ${outside}
    toy.if %c {
      ${inside}
      toy.print %b, %shared, %opaque : i32, i32, i32
      toy.yield
    } else {
      toy.print %shared : i32
      toy.yield
    }
    toy.loop %n() : (i32) -> () {
      toy.print %repeated : i32
      toy.yield
    }
    toy.return
  }`;
  const chain = '%a = toy.add %n, %n : i32\n%b = toy.add %a, %a : i32';
  expectRewrite('--control-flow-sink', program(chain, ''), program('', chain));
});

const calling = (name, callee, visibility = '') =>
  `toy.func ${visibility} @${name}() { toy.call @${callee}() : () -> ()\n toy.return }\n`;

test('symbol-dce erases private functions that only call each other', () => {
  const live = calling('main', 'a') + calling('a', 'a', 'private');
  expectRewrite('--symbol-dce', calling('b', 'c', 'private') + live + calling('c', 'b', 'private'), live);
});

test('symbol-privatize spares the excluded symbols and opaque ops', () => {
  const rest = `${calling('main', 'a')} "t.symbol"() {sym_name = "s"} : () -> ()`;
  expectRewrite('--symbol-privatize=exclude=main', calling('a', 'a') + rest, calling('a', 'a', 'private') + rest);
});

test.each([
  '--sccp',
  '--remove-dead-values',
  '--control-flow-sink --loop-invariant-code-motion --symbol-dce',
  '--sccp --remove-dead-values --sccp',
  '--inline',
  '--duplicate-function-elimination --inline=default-pipeline=',
])('%s keeps what a program prints and returns', async (flags) => {
  const behaviour = (text) => {
    const program = load(text, [toyDialect]);
    return [interpret(program, [0, 1, 6]), interpret(program, [-1, 7, 2])];
  };
  const keepsBehaviour = (text) => void expect(behaviour(opt(text, ...flags.split(' ')))).toEqual(behaviour(text));
  await fc.assert(fc.property(toyPrograms, keepsBehaviour), { seed: 5, numRuns: 30 });
});
