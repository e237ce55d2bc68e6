import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOOLS } from '../../src/lit/tools.ts';
import { updateTest } from '../../src/lit/update/update-test.ts';
import { scratchDirectory } from '../cli/support.js';

/** Updates a test in which `print N` prints `outputs[N]`, and checks that a second update changes nothing. */
async function update(text, ...outputs) {
  const path = join(scratchDirectory({ 'test.mlir': text }), 'test.mlir');
  const print = ([index], io) => {
    io.stdout(Buffer.from((outputs[index] ?? '').replaceAll('PATH', path)));
    return index < outputs.length ? 0 : 1;
  };
  const options = { tools: { ...TOOLS, print } };
  const result = await updateTest(path, options);
  const updated = readFileSync(path, 'utf8');
  if (result.status === 'UPDATED') expect(await updateTest(path, options)).toMatchObject({ status: 'PASS' });
  return { ...result, text: updated };
}

const RUN = '// RUN: print 0 | FileCheck %s\n';

test("puts each function's checks above it, with variables for names", async () => {
  const before = `${RUN}
// CHECK: stale

// Prose stays.
func.func @f(%x: index) {} // CHECK: trailing

func.func private @erased()

// -----

// expected-remark @+1 {{kept adjacent}}
func.func @g() {}
`;
  const output = `#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: index) {
    scf.for %arg1 = %arg0 {
      %0:2 = a.b #map(%arg1) "%text"
    }
    scf.for %arg1 = %arg0 {
      %c-1 = a.c dense<[[1]]>[%arg1]
    }
  }
}

// -----
module {
  func.func @g() {
  }
}
`;
  expect((await update(before, output)).text).toBe(`${RUN}
// Prose stays.
// CHECK:       #[[$MAP:.*]] = affine_map<(d0) -> (d0)>
// CHECK-LABEL: func.func @f(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    scf.for %[[ARG1:.*]] = %[[ARG0]] {
// CHECK-NEXT:      %[[V0:.*]]:2 = a.b #[[$MAP]](%[[ARG1]]) "%text"
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.for %[[ARG1:.*]] = %[[ARG0]] {
// CHECK-NEXT:      %[[CM1:.*]] = a.c dense<{{\\[\\[}}1]]>[%[[ARG1]]]
// CHECK-NEXT:    }
// CHECK-NEXT:  }
func.func @f(%x: index) {}

// CHECK-NOT:   @erased
func.func private @erased()

// -----

// CHECK-LABEL: func.func @g() {
// CHECK-NEXT:  }
// expected-remark @+1 {{kept adjacent}}
func.func @g() {}
`);
});

test('shares a prefix where outputs agree', async () => {
  const runs =
    '// RUN: print 0 | FileCheck %s --check-prefixes=A,ALL\n// RUN: print 1 | FileCheck %s --check-prefixes=B,ALL\n';
  const { text } = await update(`${runs}d.f @f\nd.f @g\n`, 'd.f @f\nd.f @g 1\n', 'd.f @f\nd.f @g 2\n');
  expect(text).toBe(`${runs}// ALL-LABEL: d.f @f\nd.f @f\n// A-LABEL: d.f @g 1\n// B-LABEL: d.f @g 2\nd.f @g\n`);
});

test('keeps CRLF and a byte-order mark', async () => {
  const start = `\ufeff${RUN.trim()}\r\n`;
  expect((await update(`${start}code\r\n`, 'é\n')).text).toBe(`${start}// CHECK:       é\r\ncode\r\n`);
});

test("leaves out the test's directory and line numbers", async () => {
  const { text } = await update(RUN, 'PATH:3:4: error\nloc("PATH":3:4)\nwithin split at PATH:7 offset :3:4\n');
  expect(text).toBe(`${RUN}// CHECK:       {{.*}}test.mlir:{{[0-9]+}}:4: error
// CHECK-NEXT:  loc("{{.*}}test.mlir":{{[0-9]+}}:4)
// CHECK-NEXT:  within split at {{.*}}test.mlir:{{[0-9]+}} offset :{{[0-9]+}}:4
`);
});

test.each([
  ['the tool fails', '// RUN: print 9 | FileCheck %s\n// CHECK: x\n', 'FAIL'],
  ['one prefix serves two outputs', `${RUN}// RUN: print 1 | FileCheck %s\n// CHECK: x\n`, 'FAIL'],
  ['the new checks break another command', `${RUN}// RUN: count 3 < %s\n// CHECK: x\n`, 'FAIL'],
  ['it is expected to fail', `${RUN}// XFAIL: *\n// CHECK: x\n`, 'XFAIL'],
])('leaves a test alone if %s', async (_, text, status) => {
  expect(await update(text, 'a\nb\n', 'c\n')).toMatchObject({ status, text });
});

test('text that looks like syntax is escaped', async () => {
  const word = fc.constantFrom(
    '[',
    ']',
    '{',
    '}',
    '[[',
    '{{',
    ' ',
    '\n',
    'a',
    '"',
    '\\',
    'RUN:',
    'END.',
    'CHECK:',
    '(%0)',
  );
  const property = fc.property(fc.array(word, { maxLength: 12 }), async (words) => {
    expect(await update(RUN, `x${words.join('')}\n`)).toMatchObject({ status: 'UPDATED' });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
