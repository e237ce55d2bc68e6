// REQUIRES: tsmlir
// RUN: tsmlir-opt %s | tsmlir-opt | FileCheck %s

// CHECK: "affine.for"() <{{.*}} step = -1 : index
"affine.for"() <{lowerBoundMap = affine_map<() -> (4)>, operandSegmentSizes = array<i32: 0, 0, 0>, step = -1 : index, upperBoundMap = affine_map<() -> (0)>}> ({
^bb0(%i: index):
  affine.yield
}) : () -> ()
