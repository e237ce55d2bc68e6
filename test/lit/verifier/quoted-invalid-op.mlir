// RUN: not tsmlir-opt %s 2>&1 | FileCheck %s

// Quoting an op must not ask its definition anything, since it lacks the properties that hooks read.
// CHECK: error: 'affine.parallel' op requires one region
// CHECK: note: see current operation: "affine.parallel"() : () -> ()
"affine.parallel"() : () -> ()
