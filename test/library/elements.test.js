import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as mlir from '../../src/index.ts';

const { defineAttribute, defineDialect, defineOp, defineType, f32, i32, parameter, parse } = mlir;

const Token = defineType('t.token');
const Record = defineType('t.record', {
  parameters: { name: parameter.string, fields: parameter.list(parameter.type), note: parameter.attribute },
  format: '`<` $name `:` $fields `with` `(` $note `)` `>`',
  verify: ({ fields }) => (fields.length === 0 ? 'needs a field, voilà' : undefined),
});
const Literal = defineAttribute('t.literal', { parameters: { value: parameter.integer, type: parameter.type } });
const Constant = defineOp('t.constant', {
  summary: 'A constant.',
  results: { result: Token },
  properties: { value: Literal, label: mlir.optional(mlir.StringProperty) },
  traits: [mlir.Pure, mlir.ConstantLike],
  format: '$value attr-dict `:` type($result)',
});
const Next = defineOp('t.next', {
  summary: 'One more.',
  operands: { input: Token },
  results: { result: Token },
  traits: [mlir.Pure, mlir.SameOperandsAndResultType],
  format: '$input attr-dict `:` type($result)',
});
const foldNext = mlir.fold(Next, ({ context, input }, known) => {
  const literal = known.constant(input);
  return literal && Literal.get(context, { value: literal.value + 1n, type: literal.type });
});
const dialects = [
  defineDialect({
    name: 't',
    types: [Token, Record],
    attributes: [Literal],
    ops: [Constant, Next],
    folds: [foldNext],
    materializeConstant: (builder, value, type) => builder.op(Constant, { value, result: type }),
  }),
];

const withType = (type) => parse(`func.func private @f(${type})`, { dialects });
const typeIn = ({ ir, root }) => mlir.findAll(ir, root, mlir.func.Func)[0].function_type.inputs[0];

test('a type round-trips, is unique and has its parameters as fields', () => {
  const text = '!t.record<"p" : [i32, !t.token] with(#t.literal<-3, f32>)>';
  const module = withType(text);
  const type = typeIn(module);
  expect(`${type}`).toBe(text);
  expect(type).toBeInstanceOf(Record);
  expect(type.note.value).toBe(-3n);
  expect(Record.get(module.context, { ...type, fields: [i32, Token.get(module.context)] })).toBe(type);
});

test('any text survives as a parameter', async () => {
  const { context } = parse('');
  const survives = (name) => typeIn(withType(Record.get(context, { name, fields: [i32], note: mlir.unitAttr }))).name;
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (name) => survives(name) === name),
    { seed: 1 },
  );
});

test('replacement reaches the parameters', () => {
  const module = withType('!t.record<"p" : [i1, i32] with(#t.literal<1, i32>)>');
  const replacer = new mlir.AttrTypeReplacer(module.context);
  replacer.addReplacement(mlir.IntegerType, (type) => (type === i32 ? f32 : type));
  expect(`${replacer.replace(typeIn(module))}`).toBe('!t.record<"p" : [i1, f32] with(#t.literal<1, f32>)>');
});

test('ops fold to constants of their own dialect', () => {
  const text = `func.func @f() -> !t.token {
    %0 = t.constant #t.literal<1, !t.token> {label = "é"} : !t.token
    %1 = t.next %0 : !t.token
    return %1 : !t.token
  }`;
  const module = parse(text, { dialects });
  expect(mlir.findAll(module.ir, module.root, Constant)[0].label).toBe('é');
  expect(module.run('canonicalize').print()).toContain('%0 = t.constant <2, !t.token> : !t.token\n    return');
});

test.each([
  ['!t.record<"p" : [] with(1)>', '1:31: error: needs a field, voilà'],
  ['!t.record<p>', 'expected string'],
  ['!t.record<"p" : [i1] (1)>', "expected 'with'"],
  ['!t.token<1>', '!t.token has no parameters'],
  ['!t.tokn', 'type `tokn` in dialect `t`'],
])('%s is refused', (type, message) => {
  expect(() => withType(type)).toThrow(message);
});

test('a type is a constraint', () => {
  const text = 'func.func @f(%x: i32) { %0 = "t.next"(%x) : (i32) -> i32 return }';
  expect(() => parse(text, { dialects })).toThrow("operand #0 must be !t.token, but got 'i32'");
});

const parameters = { a: parameter.integer };

test.each([
  [() => defineType('plain'), "needs a name like 'dialect.name'"],
  [() => defineType('t.x', { parameters, format: '`<` `>`' }), "must have '$a' once"],
  [() => defineType('t.x', { parameters, format: '`<` $a $b `>`' }), "has '$b'"],
  [() => defineType('t.x', { parameters, format: '$a' }), 'must go from `<` to `>`'],
  [() => defineType('t.x', { parameters: { id: parameter.integer } }), "parameter named 'id'"],
  [() => Literal.get(parse('').context, { value: 1n }), "'type' is missing"],
  [() => defineDialect({ name: 'u', ops: [Next] }), "must start with 'u.'"],
  [() => defineDialect({ name: 't', types: [Token, defineType('t.token')] }), 'already a definition'],
  [() => defineDialect({ name: 't', ops: [defineOp('t.x', { format: '$y attr-dict' })] }), "format of 't.x' is wrong"],
  [() => parse('', { dialects: [defineDialect({ name: 'arith' })] }), "already a dialect named 'arith'"],
  [() => mlir.definePass({ name: 'my pass', run() {} }), 'needs a name like'],
  [() => mlir.definePass({ name: 'later', async run() {} }), 'cannot be async'],
])('a mistake in a definition is named: %#', (define, message) => {
  expect(define).toThrow(message);
});
