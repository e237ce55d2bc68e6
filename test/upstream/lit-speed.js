// Times tsmlir-lit and LLVM's lit on 500 small tests, each with two workers: node test/upstream/lit-speed.js
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyForRealLit } from './real-lit.js';
import { LLVM_BIN, PROJECT_ROOT, temporaryDirectory } from './support.js';

const smallTest = (index) => `// RUN: mlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @scale${index}(
// CHECK-SAME:      %[[BUFFER:.*]]: memref<${index}xi32>)
// CHECK:         %[[FACTOR:.*]] = arith.constant ${2 * index} : i32
// CHECK:         affine.for %[[I:.*]] = 0 to ${index} {
// CHECK-NEXT:      %[[OLD:.*]] = affine.load %[[BUFFER]][%[[I]]]
// CHECK-NEXT:      %[[NEW:.*]] = arith.muli %[[OLD]], %[[FACTOR]] : i32
// CHECK-NEXT:      affine.store %[[NEW]], %[[BUFFER]][%[[I]]]
func.func @scale${index}(%buffer: memref<${index}xi32>) {
  %half = arith.constant ${index} : i32
  %factor = arith.addi %half, %half : i32
  affine.for %i = 0 to ${index} {
    %old = affine.load %buffer[%i] : memref<${index}xi32>
    %new = arith.muli %old, %factor : i32
    affine.store %new, %buffer[%i] : memref<${index}xi32>
  }
  return
}
`;

function bestOfThree(runner, tests) {
  const times = [1, 2, 3].map(() => {
    const started = performance.now();
    execFileSync(runner, ['-q', '-j2', tests], { stdio: 'inherit' });
    return (performance.now() - started) / 1000;
  });
  return Math.min(...times);
}

const tests = temporaryDirectory();
for (let index = 2; index < 502; index++) writeFileSync(join(tests, `test${index}.mlir`), smallTest(index));
const ours = bestOfThree(join(PROJECT_ROOT, 'bin/tsmlir-lit'), tests);
const theirs = bestOfThree(join(LLVM_BIN, 'lit'), copyForRealLit(tests));
console.log(`tsmlir-lit ${ours.toFixed(2)} s, lit ${theirs.toFixed(2)} s: ${(theirs / ours).toFixed(1)}x`);
