import { describe, expect, test } from 'vitest';
import { optCommand } from '../../src/cli/opt.ts';
import { coreDialects } from '../../src/dialects/index.ts';
import { corePasses } from '../../src/passes/index.ts';
import { runCommand } from '../cli/support.js';
import { toyDialect } from './toy-dialect.js';

const command = optCommand([...coreDialects, toyDialect], corePasses);

function opt(text, ...flags) {
  const { status, stdout, stderr } = runCommand(command, ['--allow-unregistered-dialect', ...flags], { stdin: text });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

const expectRewrite = (flag, before, after = before) => expect(opt(before, flag)).toBe(opt(after));
const func = (head, body) => `toy.func ${head}(%c: i1, %x: i32) -> i32 { ${body} }\n`;
const call = (name) => `%r = toy.call @${name}(%c, %x) : (i1, i32) -> i32\n`;
const forward = (head, name) => func(head, `${call(name)} toy.return %r : i32`);
const DOUBLE = '%y = toy.add %x, %x : i32\n toy.return %y : i32';

describe('inline', () => {
  const choice = func('private @f', `toy.branch %c, ^a, ^b\n ^a: toy.return %x : i32\n ^b: ${DOUBLE}`);

  test('follows a chain, and erases the private callees', () => {
    const before = func('private @a', DOUBLE) + forward('private @b', 'a') + forward('@main', 'b');
    expectRewrite('--inline', before, func('@main', DOUBLE));
  });

  test("turns returns into the dialect's own jumps", () => {
    const after = `toy.branch %c, ^a, ^b\n ^a: toy.jump ^end(%x : i32)
      ^b: %y = toy.add %x, %x : i32\n toy.jump ^end(%y : i32)\n ^end(%r: i32): toy.return %r : i32`;
    expectRewrite('--inline', choice + forward('@main', 'f'), func('@main', after));
  });

  test('puts no branches in a region of one block', () => {
    const body = `%z = toy.if %c -> i32 { ${call('f')} toy.yield %r : i32 } else { toy.yield %x : i32 }`;
    expectRewrite('--inline', choice + func('@main', `${body} toy.return %z : i32`));
  });

  test('leaves recursion and opaque ops alone', () => {
    expectRewrite('--inline', forward('@a', 'a') + forward('@b', 'c') + forward('@c', 'b'));
    expectRewrite('--inline', func('@f', `"t.op"() : () -> ()\n ${DOUBLE}`) + forward('@main', 'f'));
    expect(opt(forward('@a', 'b') + forward('@b', 'c') + forward('@c', 'a'), '--inline')).toContain('toy.call');
  });

  test('keeps a callee that an opaque type names', () => {
    const rest = `${func('private @f', DOUBLE)} %t = "t.op"() : () -> !t.type<@f>\n`;
    expectRewrite('--inline', rest + forward('@main', 'f'), rest + func('@main', DOUBLE));
  });

  test('obeys the threshold', () => {
    const callee = func('@f', DOUBLE);
    expectRewrite('--inline=inlining-threshold=99', callee + forward('@main', 'f'));
    expectRewrite('--inline=inlining-threshold=100', callee + forward('@main', 'f'), callee + func('@main', DOUBLE));
  });

  test('nests no deeper than the parser reads', () => {
    const level = (i) =>
      func(
        `private @f${i}`,
        `${'toy.loop %x() : (i32) -> () {'.repeat(50)} ${call(`f${i + 1}`)} ${'toy.yield }'.repeat(50)} toy.return %x : i32`,
      );
    const levels = Array.from({ length: 10 }, (_, i) => level(i)).join('');
    const text = levels + func('private @f10', `toy.print %x : i32\n ${DOUBLE}`) + forward('@main', 'f0');
    expect(opt(opt(text, '--inline', '--mlir-print-debuginfo')).match(/toy\.call/g)).toHaveLength(3);
  });

  /** Function `i` holds `body(i)`, and the last one only an addition. */
  const chain = (length, body) =>
    Array.from({ length }, (_, i) => func(i ? `private @f${i}` : '@f0', body(i))).join('') +
    func(`private @f${length}`, DOUBLE);
  const warningsOf = (text) => {
    const { status, stdout, stderr } = runCommand(command, ['--inline=default-pipeline='], { stdin: text });
    expect(status).toBe(0);
    expect(stdout).toContain('toy.call');
    return stderr.match(/warning: .*/g);
  };

  test('stops with one warning where calls double at each level', () => {
    const twice = (i) => `${call(`f${i + 1}`).replace('%r', '%first')} ${call(`f${i + 1}`)} toy.return %r : i32`;
    expect(warningsOf(chain(60, twice))).toEqual([expect.stringMatching(/limit of \d+ operations in a callee/)]);
  });

  test('stops with one warning on a long chain of growing callees', () => {
    const growing = (i) => `${'toy.print %x : i32\n'.repeat(10)} ${call(`f${i + 1}`)} toy.return %r : i32`;
    expect(warningsOf(chain(400, growing))).toEqual([expect.stringMatching(/limit of \d+ inlined operations/)]);
  });

  test('keeps a location that is already a deep stack of calls', () => {
    const text = chain(100, (i) => `${call(`f${i + 1}`)} toy.return %r : i32`);
    const output = opt(text, '--inline', '--mlir-print-debuginfo', '--mlir-print-local-scope');
    expect(output).not.toContain('toy.call');
    expect(output.match(/callsite/g).length).toBe(63);
  });

  test.each([
    ['scf.for %i = %n to %n step %n { CALL }', true],
    ['cf.br ^loop\n ^loop: CALL\n cf.cond_br %c, ^loop, ^end\n ^end:', true],
    ['scf.if %c { CALL }', false],
    ['scf.for %i = %n to %n step %n { memref.alloca_scope { CALL } }', false],
  ])('with a stack buffer, the call in %j stays: %s', (body, stays) => {
    const text = `func.func private @f() { %m = memref.alloca() : memref<8xi8>\n return }
      func.func @main(%n: index, %c: i1) { ${body.replace('CALL', 'func.call @f() : () -> ()')}\n return }`;
    expect(opt(text, '--inline=default-pipeline=').includes('call @f')).toBe(stays);
  });

  test.each([
    ['%i', false],
    ['%loaded', true],
  ])('with the affine index %s, the call stays: %s', (index, stays) => {
    const text = `func.func private @f(%m: memref<8xindex>, %i: index) {
        affine.store %i, %m[%i] : memref<8xindex>\n return }
      func.func @main(%m: memref<8xindex>) {
        affine.for %i = 0 to 8 {
          %loaded = affine.load %m[%i] : memref<8xindex>
          func.call @f(%m, ${index}) : (memref<8xindex>, index) -> ()
        }
        return }`;
    expect(opt(text, '--inline').includes('call @f')).toBe(stays);
  });
});

describe('mem2reg', () => {
  test('adds an argument where values meet', () => {
    const before = `%p = toy.cell : i32\n toy.branch %c, ^a, ^b\n ^a: toy.put %x, %p : i32\n toy.jump ^b
      ^b: %v = toy.get %p : i32\n toy.return %v : i32`;
    const after = `%z = toy.constant 0 : i32\n toy.branch %c, ^a, ^b(%z : i32)\n ^a: toy.jump ^b(%x : i32)
      ^b(%v: i32): toy.return %v : i32`;
    expectRewrite('--mem2reg', func('@f', before), func('@f', after));
  });

  test('starts a slot in a loop afresh', () => {
    const loop = (body) => func('@f', `toy.jump ^a\n ^a: ${body}\n toy.branch %c, ^a, ^b\n ^b: toy.return %v : i32`);
    const before = '%p = toy.cell : i32\n %v = toy.get %p : i32\n toy.put %x, %p : i32';
    expectRewrite('--mem2reg', loop(before), loop('%v = toy.constant 0 : i32'));
  });

  test.each([
    'toy.print %p : i32',
    'toy.put %p, %p : i32',
    'toy.loop %x() : (i32) -> () { toy.put %x, %p : i32\n toy.yield }',
  ])('keeps a slot with the use %j', (use) =>
    expectRewrite('--mem2reg', func('@f', `%p = toy.cell : i32\n ${use}\n toy.return %x : i32`)),
  );
});

describe('duplicate-function-elimination', () => {
  const flag = '--duplicate-function-elimination';

  test('renames the uses in calls and opaque ops', () => {
    const users = (name) => `${forward('@main', name)} "t.op"() {f = #t.attr<@${name}>} : () -> ()`;
    expectRewrite(flag, func('@a', DOUBLE) + func('@b', DOUBLE) + users('b'), func('@a', DOUBLE) + users('a'));
  });

  test('keeps functions of other modules or visibility', () => {
    expectRewrite(flag, `${func('@a', DOUBLE)} ${func('private @b', DOUBLE)} module { ${func('@c', DOUBLE)} }`);
  });
});
