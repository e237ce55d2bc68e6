// The built command on inputs that would overflow the stack of anything that recursed over them.
// SCALE_SIZE sets their size, and brings in the inputs that the quick run leaves out.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { runOpt } from '../../src/cli/opt.ts';
import { corePasses } from '../../src/passes/index.ts';
import { runCommand } from '../cli/support.js';
import { DEEP, WIDE } from './inputs.js';

// A tenth of Node's stack holds about a thousand frames, so small inputs are enough and the test stays quick.
const SMALL_STACK = '--stack-size=100';
const SIZE = Number(process.env.SCALE_SIZE ?? 1500);

/** These take away what makes an input large, or what keeps it alive, so they run last and in this order. */
const LAST = [
  'lower-affine-apply',
  'sccp',
  'remove-dead-values',
  'inline',
  'canonicalize',
  'lower-affine',
  'convert-scf-to-cf',
  'symbol-privatize',
];
const names = corePasses.map(({ name }) => name).sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
const flags = names.map((name) => (name === 'affine-loop-unroll' ? `--${name}=unroll-factor=4` : `--${name}`));

function throughEveryPass(nodeFlags, input) {
  const command = [
    `${import.meta.dirname}/../../bin/tsmlir-opt`,
    '--allow-unregistered-dialect',
    '--mlir-print-debuginfo',
  ];
  const options = { input, encoding: 'latin1', maxBuffer: 2 ** 29 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeFlags, ...command, ...flags], options);
  expect(status, stderr.slice(-500)).toBe(0);
  expect(stdout).toContain('module {');
}

const QUICK =
  /^(block-(chain|loops)|branches-into|use-chain|call-chain|distinct-maps|affine-sum$|nested-(scf-if|opaque|modules|fused|affine-exp))/;
const chosen = (inputs) => Object.keys(inputs).filter((name) => process.env.SCALE_SIZE || QUICK.test(name));

test.each(chosen(WIDE))('%s', (name) => throughEveryPass([SMALL_STACK], WIDE[name](SIZE)));

test.each(chosen(DEEP))('%s', (name) => throughEveryPass([], DEEP[name]()));

function canonicalized(stdin) {
  return runCommand(runOpt, ['--allow-unregistered-dialect', '--canonicalize'], { stdin }).stdout;
}

test('a long run of ifs becomes one, in order', () => {
  const output = canonicalized(WIDE['adjacent-ifs'](301));
  expect(output.match(/scf\.if/g)).toHaveLength(1);
  expect(output.match(/(?<=id = )\d+/g).map(Number)).toEqual([...Array(301).keys()]);
});

test('a long chain of empty blocks passes its arguments on when it is skipped', () => {
  const links = Array.from(
    { length: 101 },
    (_, i) => `^e${i}(%x${i}: i8, %y${i}: i8): cf.br ^e${i + 1}(%y${i}, %x${i} : i8, i8)`,
  );
  const output = canonicalized(`func.func @f(%a: i8, %b: i8, %c: i1, %d: i1) {
    cf.cond_br %c, ^e0(%a, %b : i8, i8), ^other
    ^other: "t.use"() : () -> ()
    cf.cond_br %d, ^e1(%a, %b : i8, i8), ^exit
    ${links.join('\n')}
    ^e101(%x: i8, %y: i8): "t.use"(%x, %y) : (i8, i8) -> ()
    return
    ^exit: return
  }`);
  expect(output).toContain('cf.cond_br %arg2, ^bb2(%arg1, %arg0 : i8, i8), ^bb1');
  expect(output).toContain('cf.cond_br %arg3, ^bb2(%arg0, %arg1 : i8, i8), ^bb3');
});
