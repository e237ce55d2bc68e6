import { expect, test } from 'vitest';
import { coreDialects } from '../../src/dialects/index.ts';
import { Builder } from '../../src/ir/builder.ts';
import { Flag, I64Property } from '../../src/ir/constraints/attributes.ts';
import { AnyType, Index } from '../../src/ir/constraints/types.ts';
import { customSyntax } from '../../src/ir/format/syntax.ts';
import { defineOp } from '../../src/ir/op-definition.ts';
import { operandGroup } from '../../src/ir/ops/operand-range.ts';
import { optional, variadic, variadicLists, withDefault } from '../../src/ir/ops/spec.ts';
import { allTypesMatch } from '../../src/ir/type-traits.ts';
import { FileRules } from '../../src/parser/file-rules.ts';
import { load } from '../support.js';

const Mixed = defineOp('x.mixed', {
  summary: '',
  operands: {
    base: AnyType,
    extra: optional(AnyType),
    lists: variadicLists(Index, 'list_sizes'),
    rest: variadic(Index),
  },
  results: { result: AnyType },
  properties: { fast: optional(Flag, false), width: withDefault(I64Property, 4n) },
  traits: [allTypesMatch('base', 'result')],
  format: `(\`fast\` $fast^):(\`slow\`)? $base \`[\` $rest \`]\` (\`width\` $width^)? (\`with\` $extra^ \`:\` type($extra))?
    \`lists\` $lists attr-dict \`:\` type($base)`,
});
const dialects = [{ name: 'x', ops: [Mixed] }];
const VALUES = '%0 = "t.a"() : () -> index\n%1 = "t.b"() : () -> f32\n';
const lastLine = (text) => text.trimEnd().split('\n').at(-2).trim();

test('the grammar is unambiguous', () => {
  expect(() => new FileRules().analyze()).not.toThrow();
});

test('every core op has a syntax that agrees with its definition', () => {
  const ops = coreDialects.flatMap((dialect) => dialect.ops).filter(({ name }) => name.includes('.'));
  expect(ops.filter((op) => !customSyntax(op)).map(({ name }) => name)).toEqual([]);
});

test.each([
  '%2 = x.mixed slow %1[] lists (%0) : f32',
  '%2 = x.mixed fast %1[%0, %0] width 8 with %1 : f32 lists (), (%0, %0) {note} : f32',
])('a format round-trips, also through the generic form: %s', (line) => {
  const { print, errors } = load(VALUES + line, dialects);
  expect(errors()).toEqual([]);
  expect(lastLine(print())).toBe(line);
  expect(lastLine(load(print({ generic: true }), dialects).print())).toBe(line);
});

test('the builder infers types and sizes, the view reads them, and ranges keep them right', () => {
  const { ir, find, print, errors } = load(VALUES, dialects);
  const [index, float] = ['t.a', 't.b'].map((name) => ir.result(find(name)));
  const view = new Builder(ir).after(find('t.b')).create(Mixed, { base: float, lists: [[index], []], rest: [index] });
  expect([view.extra, view.fast, view.width, view.lists, view.rest]).toEqual([
    undefined,
    false,
    4n,
    [[index], []],
    [index],
  ]);
  operandGroup(ir, view.op, 'lists', 1).append([index, index]);
  operandGroup(ir, view.op, 'rest').erase(0);
  expect(errors()).toEqual([]);
  expect(lastLine(print())).toBe('%2 = x.mixed slow %1[] lists (%0), (%0, %0) : f32');
});

test.each([
  ['$a `:` type($a)', "'attr-dict' is missing"],
  ['attr-dict', "'a' is missing"],
  ['$a attr-dict', "the type of 'a' cannot be inferred"],
  ['$a $b attr-dict', "'$b' is not an operand"],
  ['($a)? attr-dict', "has no '^'"],
  ['custom<Odd>($a) attr-dict', "'Odd' is not among its directives"],
])('a wrong format is refused: %s', (format, problem) => {
  expect(() => customSyntax(defineOp('x.bad', { summary: '', operands: { a: AnyType }, format }))).toThrow(problem);
});
