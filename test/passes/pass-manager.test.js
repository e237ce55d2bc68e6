import { expect, test } from 'vitest';
import { optCommand } from '../../src/cli/opt.ts';
import { coreDialects } from '../../src/dialects/index.ts';
import { StringAttr } from '../../src/ir/attributes.ts';
import { opError } from '../../src/ir/op-errors.ts';
import { symbolName } from '../../src/ir/symbols.ts';
import { definePass, option } from '../../src/passes/pass.ts';
import { runCommand } from '../cli/support.js';

const INPUT = `
func.func @f() { return }
module @m {
  func.func @g() { return }
}
func.func @h() {
  call @f() : () -> ()
  return
}
"gpu.module"() <{sym_name = "k"}> ({ "test.op"() : () -> () }) : () -> ()`;

const trace = (root, { tag }, pass) => pass.log(`${tag}${symbolName(pass.ir, root) ?? 'top'} `);
const tagged = { tag: option.string('', '') };
const isNamed = (ir, op, name) => symbolName(ir, op) === name;

class Counter {
  uses = 0;
}

const PASSES = [
  { name: 'anywhere', options: tagged, run: trace },
  { name: 'per-function', runsOn: 'function', options: tagged, run: trace },
  { name: 'per-module', runsOn: 'module', options: tagged, run: trace },
  {
    name: 'refuse-f',
    run(root, _, { ir }) {
      if (isNamed(ir, root, 'f')) throw opError(ir, root, 'is refused');
    },
  },
  {
    name: 'break-f',
    run: (root, _, { ir }) => isNamed(ir, root, 'f') && ir.eraseOp(ir.lastOp(ir.firstBlock(ir.region(root)))),
  },
  {
    name: 'rename-f',
    run(root, _, { ir, context }) {
      const name = StringAttr.get(context, 'renamed');
      if (isNamed(ir, root, 'f')) ir.setProperties(root, ir.properties(root).with(context, 'sym_name', name));
    },
  },
  {
    name: 'chatter',
    statistics: { runs: 'How often it ran', never: 'Stays zero' },
    run(root, _, pass) {
      pass.count('runs');
      pass.analysis(Counter).uses++;
      pass.remark(root, `used ${++pass.analysis(Counter).uses} times`);
      pass.warning(root, 'careful');
    },
  },
  {
    name: 'delegate',
    options: { to: option.string('', '') },
    run(root, { to }, pass) {
      pass.runPipeline(to, root);
      pass.log('done');
    },
  },
].map((pass) => definePass({ summary: '', ...pass }));

const command = optCommand(coreDialects, PASSES);
const run = (...args) => runCommand(command, ['--mlir-print-op-on-diagnostic=0', ...args], { stdin: INPUT });
const inModule = (steps, ...args) => run(`--pass-pipeline=builtin.module(${steps})`, ...args);

test('a bare function pass reaches functions at any depth, and each goes through neighbouring passes in turn', () => {
  expect(run('--per-function=tag=1', '--per-function=tag=2', '--anywhere').stderr).toBe('1f 2f 1g 2g 1h 2h top ');
});

test.each([
  ['func.func(per-function)', 'f h '],
  ['builtin.module(per-module,func.func(anywhere))', 'm g '],
  ['any(anywhere)', 'f m h k '],
  ['any(per-function)', 'f h '],
  ['gpu.module(anywhere)', 'k '],
  ['func.func(anywhere{tag=1}),builtin.module(anywhere),func.func(anywhere{tag=2})', '1f 2f m 1h 2h '],
  ['delegate{to=func.func(anywhere{tag=1}),anywhere}', '1f 1h top done'],
])('%s runs on %s', (steps, visited) => {
  expect(inModule(steps)).toMatchObject({ status: 0, stderr: visited });
});

test.each([
  ['per-function', /unable to schedule pass 'PerFunction' .*'builtin.module'!\n.*nest it: func.func\(per-function\)/],
  ['func.func(per-module)', /unable to schedule pass 'PerModule'/],
  ['func.func(func.call(anywhere))', /:7:3: error: .*not marked as 'IsolatedFromAbove'/],
  ['delegate{to=anywher}', /error: .*'anywher' does not refer to.*did you mean 'anywhere'/s],
])('%s cannot be scheduled', (steps, message) => {
  expect(inModule(steps)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('a failure stops that function and the pipeline, but not the other functions', () => {
  const { status, stdout, stderr } = inModule('func.func(refuse-f,anywhere),anywhere');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^<stdin>:2:1: error: 'func.func' op is refused\n.*\n\^\nh $/);
  expect(inModule('delegate{to=func.func(refuse-f)}')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/\^\n$/),
  });
});

test.each(['func.func(break-f)', 'func.func(break-f,anywhere)', 'delegate{to=func.func(break-f)}'])(
  'the verifier stops %s before the next pass sees the damage',
  (steps) => {
    const { status, stderr } = inModule(`${steps},anywhere`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^<stdin>:2:1: error: empty block: expect at least a terminator\n.*\n\^\n(h )?$/);
  },
);

test('the verifier sees a symbol use that a pass on another function broke', () => {
  expect(inModule('func.func(rename-f)').stderr).toContain("'f' does not reference a valid function");
});

test('invalid IR prints in generic form, after a failure and without the verifier', () => {
  const dump = inModule('func.func(break-f)', '--mlir-print-ir-after-failure').stderr;
  expect(dump).toContain('// -----// IR Dump After BreakF Failed (break-f) //----- //\n"func.func"()');
  const unchecked = inModule('func.func(break-f)', '--verify-each=false');
  expect(unchecked).toMatchObject({ status: 0, stdout: expect.stringMatching(/^"builtin.module"/) });
});

test('an analysis lasts for one run, and remarks and warnings do not fail it', () => {
  const messages = (...flags) => run('--chatter', '--chatter', ...flags).stderr.match(/(remark|warning): .*/g);
  const once = ['remark: used 2 times', 'warning: careful'];
  expect(run('--chatter').status).toBe(0);
  expect(messages()).toEqual([...once, ...once]);
  expect(messages('--mlir-diagnostic-verbosity-level=warnings')).toEqual([once[1], once[1]]);
});

test('statistics add up over functions, by pipeline or by pass', () => {
  const report = (display) => {
    const flags = ['--mlir-pass-statistics', `--mlir-pass-statistics-display=${display}`];
    const { stderr } = inModule('func.func(chatter),chatter', ...flags, '--mlir-diagnostic-verbosity-level=errors');
    return stderr.trimEnd().split('\n').slice(3);
  };
  const entry = (runs) => ['Chatter', '  (S) 0 never - Stays zero', `  (S) ${runs} runs  - How often it ran`];
  expect(report('pipeline')).toEqual(["'func.func' Pipeline", ...entry(2).map((line) => `  ${line}`), ...entry(1)]);
  expect(report('list')).toEqual(entry(3));
});

test('timings follow the pipeline, also as JSON', () => {
  const { stderr } = inModule('builtin.module(refuse-f)', '--mlir-timing', '--mlir-output-format=json');
  const rows = JSON.parse(stderr);
  expect(rows.map(({ name }) => name)).toEqual(['Parser', "'builtin.module' Pipeline", 'Output', 'Rest', 'Total']);
  expect(rows[1].passes[0].name).toBe('RefuseF');
  expect(rows.at(-1).wall.percentage).toBe(100);
});
