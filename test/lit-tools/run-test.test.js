import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runTest } from '../../src/lit/run-test.ts';
import { TOOLS } from '../../src/lit/tools.ts';
import { scratchDirectory } from '../cli/support.js';

const tools = {
  ...TOOLS,
  args(args, io) {
    io.stdout(Buffer.from(JSON.stringify(args)));
    return 0;
  },
  exit: ([code]) => Number(code),
  throws() {
    throw new Error('a bug');
  },
  spin() {
    for (;;);
  },
};

function run(text, options = {}, name = 'test.mlir') {
  return runTest(join(scratchDirectory({ [name]: text }), name), { tools, ...options });
}

test.each([
  ['RUN: exit 0\nRUN: exit 1', 'FAIL'],
  ['RUN: exit 1 | exit 0', 'FAIL'],
  ['RUN: exit 1; exit 0', 'PASS'],
  ['RUN: exit 1 && exit 0', 'FAIL'],
  ['RUN: exit 0 || exit 1', 'PASS'],
  ['RUN: not exit 1', 'PASS'],
  ['RUN: not exit 0', 'FAIL'],
  ['RUN: not exit 70', 'FAIL'],
  ['RUN: not throws', 'FAIL'],
  ['RUN: not --crash throws', 'PASS'],
  ['RUN: not --crash exit 1', 'FAIL'],
  ['RUN: not no-such-command', 'FAIL'],
  ['RUN: exit \\\r\nRUN: 0\r\n', 'PASS'],
  ['RUN: exit 0\nEND.\nRUN: exit 1', 'PASS'],
  ['RUN: export A=1\nRUN: sh -c "test $A = 1"\nRUN: env -u A sh -c "test x$A = x"', 'PASS'],
  ['RUN: sh -c "echo a; echo b >&2; echo c" 2>&1 | FileCheck %s\nCHECK: a\nCHECK-NEXT: b\nCHECK-NEXT: c', 'PASS'],
  ['RUN: sh -c "echo a; echo b >&2" 2>&1 >/dev/null | count 1', 'PASS'],
  ['RUN: sh -c "echo a; echo b >&2" &> %t && count 2 < %t', 'PASS'],
  ['RUN: args | cat /dev/stdin | count 1', 'FAIL'],
  ['XFAIL: *\nRUN: exit 1', 'XFAIL'],
  ['XFAIL: tsmlir\nRUN: exit 0', 'XPASS'],
  ['XFAIL: other\nRUN: exit 1', 'FAIL'],
  ['REQUIRES: tsmlir, gpu && !(other || {{x.*}})\nRUN: exit 0', 'PASS'],
  ['REQUIRES: tsmlir, other\nRUN: exit 1', 'UNSUPPORTED'],
  ['UNSUPPORTED: other, g{{.+}}\nRUN: exit 1', 'UNSUPPORTED'],
  ['RUN: exit %if gpu %{%if other %{1%} %else %{0%}%} %else %{2%}', 'PASS'],
])('%j is %s', async (text, status) => {
  expect(await run(text, { features: ['gpu'] })).toMatchObject({ status });
});

test.each([
  ['CHECK: a', "test.mlir: error: the test has no 'RUN:' line"],
  ['XFAIL: *\nRUN: args "a', 'test.mlir:2: error: unterminated quote'],
  ['RUN: args |', 'expected a command at the end'],
  ['RUN: args >', "expected a file after '>'"],
  ['RUN: args &', 'cannot run in the background'],
  ['RUN: args \\', 'ends in a backslash'],
  ['REQUIRES: a &&\nRUN: args', 'expected a feature'],
  ['REDEFINE: %{a} = 1\nRUN: args', "'%{a}' is not defined"],
  ['DEFINE: %{a} = 1\nDEFINE: %{a} = 2\nRUN: args', "'%{a}' is already defined"],
  [`${Array.from({ length: 40 }, (_, i) => `DEFINE: %{a${i + 1}} = %{a${i}}%{a${i}}\n`).join('')}RUN: %{a40}`, '1 MiB'],
])('a malformed test is unresolved: %#', async (text, message) => {
  expect(await run(text)).toEqual({ status: 'UNRESOLVED', report: expect.stringContaining(message) });
});

test("a test's path is never read as syntax", async () => {
  const name = "a b;'c' $(d) %t *|.mlir";
  expect(await run('RUN: FileCheck %s < %s\nCHECK: RUN', {}, name)).toMatchObject({ status: 'PASS' });
});

test('a failure reports the command, its output and its exit code', async () => {
  const { report } = await run('RUN: args quiet\nRUN: args "a b" c\\ d && exit 3');
  expect(report).toBe('RUN at line 2: args "a b" c\\ d && exit 3\n["a b","c d"]\nExit code: 3\n');
});

test('temporary files are new for each run, and are removed', async () => {
  const directory = scratchDirectory({ 'a.mlir': 'RUN: not test -e %t && args > %t && args %t > %S/path' });
  for (const _ of [1, 2]) expect(await runTest(join(directory, 'a.mlir'), { tools })).toMatchObject({ status: 'PASS' });
  expect(existsSync(JSON.parse(readFileSync(join(directory, 'path')))[0])).toBe(false);
});

test.each(['spin', 'not spin', 'sh -c "sleep 600; :"'])('%s hits the timeout', async (command) => {
  expect(await run(`XFAIL: *\nRUN: ${command}`, { timeout: 0.1 })).toMatchObject({ status: 'TIMEOUT' });
});
