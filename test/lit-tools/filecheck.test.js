import { writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runFileCheck } from '../../src/lit/filecheck/command.ts';
import { runCommand, scratchDirectory } from '../cli/support.js';

function fileCheck(checks, stdin, ...flags) {
  return runCommand(runFileCheck, ['checks', ...flags], { cwd: scratchDirectory({ checks }), stdin });
}

describe.each([
  ['CHECK: a\nCHECK: b', 'a\nx\nb', 'b\na'],
  ['CHECK: a\nCHECK-NEXT: b', 'a\nb', 'a\n\nb'],
  ['CHECK: a\nCHECK-SAME: b', 'a b', 'a\nb'],
  ['CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b', 'a\n\nb', 'a\n \nb'],
  ['CHECK: a\nCHECK-EMPTY:', 'a\n\n', 'a\nb\n'],
  ['CHECK: a\nCHECK-NOT: x\nCHECK: b', 'x a b x', 'a x b'],
  ['CHECK-DAG: a\nCHECK-DAG: b\nCHECK-DAG: a', 'b a a', 'b a'],
  ['CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b', 'a b x', 'b a'],
  ['CHECK-LABEL: f\nCHECK: a\nCHECK-LABEL: g', 'f a g', 'f g a'],
  ['CHECK-COUNT-3: a', 'a a\na', 'a a'],
  ['CHECK{LITERAL}: [[x]] {{y}}', '[[x]] {{y}}', 'x y'],
  ['COM: CHECK: a\nRUN: CHECK: a\nXCHECK: a\nCHECK: b', 'b', 'a'],
  ['CHECK: {{^[[:digit:]]{2,3}$}}', 'x\n123', '1234'],
  ['CHECK: a{{.*}}b', 'a x b', 'a\nb'],
  ['CHECK: a{{[[:space:]]+}}b', 'a\n b', 'ab'],
  ['CHECK: {{[[:<:]]a[[:>:]]}}', 'b a.', 'ba'],
  ['CHECK: [[X:a|ab]]\nCHECK: <[[X]]>', 'ab <ab>', 'ab <a>'],
  ['CHECK: [[X:a*]][[Y:a*]].\nCHECK: <[[X]]|[[Y]]>', 'aa.\n<aa|>', 'aa.\n<|aa>'],
  ['CHECK: [[X:[a-z]+]] = [[X]];', 'xab = ab;', 'ab = ba;'],
  ['CHECK: r[[#N:]]\nCHECK: r[[#N+1]]', 'r9 r10', 'r9 r9'],
  ['CHECK: [[#%#x,A:]]\nCHECK: [[#mul(A, 2) - 1]] [[#%.4X,A]]', '0x1f 0x3d 001F', '0x1f 61 001F'],
  ['CHECK: [[#%d,N:]] \nCHECK: <[[#div(N,2)]]>', '-7 <-3>', '-7 <-4>'],
  ['\nCHECK: [[@LINE]] [[@LINE+2]] [[#@LINE-1]]', '2 4 1', '1 3 0'],
  ['A: a\nB: b\nCHECK: c', 'a b', 'a c', '--check-prefix=A', '-check-prefixes', 'B'],
  ['CHECK: a', 'a', 'a x', '--implicit-check-not=x'],
  ['CHECK: a b', ' a  b ', 'a b c', '--match-full-lines'],
  ['CHECK: a  b', 'a  b', 'a b', '-strict-whitespace'],
  ['CHECK: Ab{{[c]}}', 'aBC', 'aBd', '--ignore-case'],
  ['CHECK: [[X]] [[#N]]', 'a=b 3', 'a 3', '-DX=a=b', '-D', '#N=1+2'],
  ['CHECK: [[$X:.]]\nCHECK-LABEL: f\nCHECK: [[$X]]', 'a f a', 'a f b', '--enable-var-scope'],
  ['CHECK-NOT: a', '', 'a', '--allow-empty'],
  ['A: a', 'a', 'b', '--check-prefixes=A,B', '--allow-unused-prefixes'],
  ['\ufeffCHECK: {{^}}é{{$}}\r\nCHECK-NEXT: b\r\n', '\ufeffé\r\nb', 'e\r\nb'],
])('%j', (checks, good, bad, ...flags) => {
  test('passes', () => expect(fileCheck(checks, good, ...flags)).toEqual({ status: 0, stdout: '', stderr: '' }));
  test('fails', () => expect(fileCheck(checks, bad, ...flags).status).toBe(1));
});

test.each([
  ['CHECK: [[X]]', 1, 'checks:1:8: error: CHECK: undefined variable: X'],
  ['CHECK: [[X:.]]\nCHECK-LABEL: b\nCHECK: [[X]]', 1, 'undefined variable: X', '--enable-var-scope'],
  ['CHECK: [[#div(1,0)]]', 1, 'division by zero'],
  ['nothing', 2, "no check strings found with prefix 'CHECK:'"],
  ['A: a', 2, "no check strings found with prefix 'B:'", '--check-prefixes=A,B'],
  ['CHECK-NEXT: a', 2, "found 'CHECK-NEXT' without previous"],
  ['CHECK_NEXT: a', 2, 'misspelled directive'],
  ['CHECK:', 2, 'found empty check string'],
  ['CHECK:   {{(a}}', 2, 'checks:1:14: error: invalid regex: parentheses not balanced'],
  ['CHECK: {{((a{255}){255}){255}b}}', 2, 'repetitions expand past'],
  [`CHECK: {{${'('.repeat(9000)}}}`, 2, 'nest deeper'],
  [`CHECK: [[#${'('.repeat(9000)}]]`, 2, 'more than 256 operands'],
  ['CHECK-LABEL: [[X:a]]', 2, 'with variable definition or use'],
  ['CHECK: a', 2, 'command line:1:3: error: invalid regex', '--implicit-check-not={{}}'],
  ['CHECK: a', 2, "cannot open input file 'absent': No such file", '--input-file=absent'],
  ['CHECK: a', 1, 'Did you mean --allow-empty?', '--allow-emty'],
  [Buffer.from('\ufeffCHECK: a', 'utf16le'), 2, 'It is UTF-16'],
])('explains mistake %#', (checks, status, message, ...flags) => {
  expect(fileCheck(checks, 'a b a', ...flags)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

test('refuses an empty input', () => {
  expect(fileCheck('CHECK-NOT: a', '')).toMatchObject({ status: 2, stderr: "error: '<stdin>' is empty.\n" });
});

test('a failure shows the check, where the search began and the nearest miss', () => {
  const input = 'x = load\n  noise\n  y = subi x\n';
  expect(fileCheck('CHECK: [[V:.]] = load\nCHECK: y = addi [[V]]', input).stderr).toBe(`\
checks:2:8: error: CHECK: expected string not found in input
CHECK: y = addi [[V]]
       ^
<stdin>:1:9: note: scanning from here
x = load
        ^
note: with "V" equal to "x"
<stdin>:3:3: note: possible intended match here
  y = subi x
  ^

Input was:
<<<<<<
     1: x = load
check:2         X error: expected string not found in input
     2:   noise
     3:   y = subi x
check:2   ?~~~~~~~~~ possible intended match
>>>>>>
`);
});

test('reports a failure under each label', () => {
  const { stderr } = fileCheck('CHECK-LABEL: f\nCHECK: x\nCHECK-LABEL: g\nCHECK: y', 'f\ng\n', '--dump-input=never');
  expect(stderr.match(/checks:\d/g)).toEqual(['checks:2', 'checks:4']);
  expect(stderr).not.toContain('Input was');
});

test('dumps a passing input on request', () => {
  expect(fileCheck('CHECK: bc', 'abcd', '--dump-input=always', '-v').stderr).toContain('1: abcd\ncheck:1  ^~\n');
});

test('patterns that make a backtracking matcher hang fail at once', () => {
  expect(fileCheck('CHECK: {{(a*)*(a|aa)+[b]}}', 'a'.repeat(100_000)).status).toBe(1);
  expect(fileCheck(`CHECK: ${'{{.*}}a'.repeat(20)}{{b}}`, 'a'.repeat(20_000)).status).toBe(1);
});

test('a regex matches the leftmost, longest text that it can', async () => {
  const { regex } = fc.letrec((tie) => ({
    regex: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('a', 'b', '[ab]'),
      fc.tuple(tie('regex'), fc.constantFrom('', '|'), tie('regex')).map((parts) => `(${parts.join('')})`),
      fc.tuple(tie('regex'), fc.constantFrom('*', '+', '?', '{1,2}')).map((parts) => `(${parts.join('')})`),
    ),
  }));
  const cwd = scratchDirectory();
  const property = fc.property(regex, fc.stringMatching(/^[ab]{1,6}$/), (source, text) => {
    const ends = Array.from({ length: text.length + 1 }, (_, index) => index);
    const slices = ends.flatMap((start) =>
      ends
        .slice(start)
        .map((end) => text.slice(start, end))
        .reverse(),
    );
    const expected = slices.find((slice) => new RegExp(`^${source}$`).test(slice));
    writeFileSync(`${cwd}/checks`, `CHECK: [[X:${source}]]\nCHECK-NEXT: <[[X]]>`);
    const { status } = runCommand(runFileCheck, ['checks'], { cwd, stdin: `${text}\n<${expected ?? ''}>` });
    expect(status).toBe(expected === undefined ? 1 : 0);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
