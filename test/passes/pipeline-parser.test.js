import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { definePass, option } from '../../src/passes/pass.ts';
import { PipelineError, pipelineToString } from '../../src/passes/pipeline.ts';
import { parsePipeline } from '../../src/passes/pipeline-parser.ts';

const options = {
  maxCount: option.int(3, '', { min: -20 }),
  fast: option.bool(false, ''),
  label: option.string('none', ''),
  mode: option.choice(['low', 'high'], 'low', ''),
  sizes: option.list('int', ''),
  names: option.list('string', ''),
};
const PASSES = [
  definePass({ name: 'p', summary: '', options, run() {} }),
  definePass({ name: 'q', summary: '', run() {} }),
];
const DEFAULTS = { maxCount: 3, fast: false, label: 'none', mode: 'low', sizes: [], names: [] };

const parse = (text) => parsePipeline(text, PASSES);

test.each([
  ['', {}],
  ['fast  mode=high', { fast: true, mode: 'high' }],
  ['max-count=-0x10 fast=False', { maxCount: -16 }],
  ['max-count=010', { maxCount: 8 }],
  ['label="a b,c"', { label: 'a b,c' }],
  ['label={q{x=1 y=2},q}', { label: 'q{x=1 y=2},q' }],
  ['label=', { label: '' }],
  ['sizes=1,2 sizes={3, 4}', { sizes: [1, 2, 3, 4] }],
  ["names=a,{b,c},'d e',f(g,h)", { names: ['a', 'b,c', 'd e', 'f(g,h)'] }],
])('reads the options {%s}', (text, values) => {
  expect(parse(`any(p{${text}})`).steps[0].options).toEqual({ ...DEFAULTS, ...values });
});

test.each([
  ['any(p{max-count=1.5})', "'1.5' value invalid for integer argument!"],
  ['any(p{max-count=-21})', "'-21' is less than -20!"],
  ['any(p{sizes=1,x})', "'x' value invalid for integer argument!"],
  ['any(p{mode=middle})', "Cannot find option named 'middle'!"],
  ['any(p{constructor=1})', 'no such option constructor'],
  ['any(p,\n  r)', "Parser:2:3: error: 'r' does not refer to a registered pass or pass pipeline\n  r\n  ^"],
  [`${'any('.repeat(100_000)}${')'.repeat(100_000)}`, 'pipelines nest deeper than'],
])('refuses bad text (%#)', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('a dumped pipeline reads back as itself', () => {
  const pipeline = parse('builtin.module(func.func(p{label={a b} sizes=1,2 names={x,y},z},q),any(),p)');
  expect(parse(pipelineToString(pipeline))).toEqual(pipeline);
});

const RUNS = Number(process.env.FUZZ_RUNS ?? 3000);

test('any mutation is read or refused', { timeout: 5000 + RUNS }, async () => {
  const seed = 'builtin.module(func.func(p{max-count=2 names={a,"b c"},d fast},q),any(p{sizes=1,2 mode=high}))';
  const edit = fc.tuple(fc.nat(seed.length), fc.nat(6), fc.constantFrom('', ...'(){}[],="\' \n-0p\xff', 'any(', 'q,'));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
    const text = edits.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), seed);
    try {
      return Array.isArray(parse(text).steps);
    } catch (error) {
      return error instanceof PipelineError;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS });
});
