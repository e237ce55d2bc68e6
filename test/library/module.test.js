import { describe, expect, test } from 'vitest';
import { coreDialects } from '../../src/dialects/index.ts';
import * as mlir from '../../src/index.ts';

const { arith, definePass, errorAt, findAll, func, MlirError, option, PipelineError, parse } = mlir;

const TWICE = `func.func @"größe"(%x: i32) -> i32 {
  %a = arith.addi %x, %x : i32
  %b = arith.addi %x, %x : i32
  %product = arith.muli %a, %b : i32
  return %product : i32
}`;

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

describe('parse', () => {
  test('takes text or bytes', () => {
    expect(parse(new TextEncoder().encode(`\ufeff${TWICE}`)).print()).toBe(parse(TWICE).print());
    expect(() => parse(undefined)).toThrow(TypeError);
    expect(() => parse(Buffer.from('\ufeffmodule {}', 'utf16le'))).toThrow(/UTF-16/);
  });

  test('throws a located error for bad syntax', () => {
    const error = thrownBy(() => parse('module {\n  "é.op"() : () -> ()\n}', { file: '文.mlir' }));
    expect(error).toBeInstanceOf(MlirError);
    expect(error).toMatchObject({ name: 'MlirError', file: '文.mlir', line: 2 });
    expect(error.message).toMatch(/^文\.mlir:2:\d+: error: .*\n {2}"é\.op"/);
  });

  test('verifies, and keeps the notes', () => {
    const { diagnostics } = thrownBy(() => parse('func.func private @"é"()\nfunc.func private @"é"()'));
    expect(diagnostics).toMatchObject([
      {
        severity: 'error',
        message: "redefinition of symbol named 'é'",
        file: '<input>',
        line: 2,
        notes: [{ line: 1 }],
      },
    ]);
  });

  test('takes unknown dialects only when asked', () => {
    expect(() => parse('"mine.op"() : () -> ()')).toThrow(MlirError);
    expect(parse('"mine.op"() : () -> ()', { allowUnregisteredDialects: true }).print()).toContain('"mine.op"');
  });

  test('notices a change to a list of dialects', () => {
    const dialects = [];
    parse('', { dialects });
    dialects.push(mlir.defineDialect({ name: 'd', types: [mlir.defineType('d.t')] }));
    expect(parse('func.func private @f(!d.t)', { dialects }).print()).toContain('!d.t');
  });
});

describe('run', () => {
  test.each(['cse', 'func.func(cse)', 'builtin.module(func.func(cse))', 'canonicalize{top-down=false}, cse'])(
    '%s',
    (pipeline) => {
      const { ir, root } = parse(TWICE).run(pipeline);
      expect(findAll(ir, root, arith.AddI)).toHaveLength(1);
    },
  );

  test('refuses a bad pipeline', () => {
    const error = thrownBy(() => parse('').run('canonicalise'));
    expect(error).toBeInstanceOf(PipelineError);
    expect(error.message).toContain("did you mean 'canonicalize'?");
  });

  const greet = definePass({
    name: 'greet',
    summary: 'Remarks on each function.',
    runsOn: 'function',
    options: { word: option.string('grüß', 'What to say.'), fails: option.bool(false, 'Fail.') },
    run(root, { word, fails }, pass) {
      const message = `${word} (${word.length}) 中 ${func.Func.view(pass.ir, root).sym_name}`;
      if (fails) throw errorAt(pass.ir, root, message);
      pass.remark(root, message);
      pass.log(message);
    },
  });

  test('gives passes and their callers ordinary strings', () => {
    const heard = [];
    const onDiagnostic = ({ message }) => heard.push(message);
    parse(TWICE, { passes: [greet], onDiagnostic })
      .run('greet{word=¡olé}')
      .run(greet, { word: 'ñ' });
    parse(TWICE, { onLog: (text) => heard.push(text) }).run(greet);
    expect(heard).toEqual(['¡olé (4) 中 größe', 'ñ (1) 中 größe', 'grüß (4) 中 größe']);
  });

  test('throws what a pass finds, and what it throws', () => {
    expect(thrownBy(() => parse(TWICE).run(greet, { fails: true }))).toMatchObject({ name: 'MlirError', line: 1 });
    expect(() => parse(TWICE).run(greet, { wrod: '' })).toThrow("pass 'greet' has no option 'wrod'");
    const crash = definePass({ name: 'crash', summary: '', run: () => BigInt(0.5) });
    expect(() => parse('').run(crash)).toThrow(RangeError);
  });
});

describe('print', () => {
  test('keeps names, and prints one op', () => {
    const module = parse(TWICE, { preserveNames: true });
    const [{ op }] = findAll(module.ir, module.root, arith.MulI);
    expect(module.printOp(op)).toBe('%product = arith.muli %a, %b : i32');
    expect(module.placeOf(op)).toEqual({ file: '<input>', line: 4, column: 14 });
    expect(mlir.symbolName(module.ir, module.ir.parentOp(op))).toBe('größe');
  });

  test('shows invalid IR in generic form', () => {
    const module = parse(TWICE);
    module.ir.eraseOp(findAll(module.ir, module.root, func.Return)[0].op);
    expect(() => module.verify()).toThrow(MlirError);
    expect(module.print()).toContain('"arith.muli"');
  });
});

test('each built-in dialect is a namespace', () => {
  expect(coreDialects.map(({ name }) => name).filter((name) => !(name in mlir))).toEqual([]);
});
