// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --sccp | FileCheck %s

// CHECK-LABEL: func.func @metadata_at_the_start_of_a_block
// CHECK:         %[[R:.*]] = scf.if
// CHECK:         return %[[R]]
func.func @metadata_at_the_start_of_a_block(%c: i1, %m: memref<8xf32>) -> index {
  %two = arith.constant 2 : index
  %r = scf.if %c -> index {
    %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<8xf32> -> memref<f32>, index, index, index
    scf.yield %size : index
  } else {
    scf.yield %two : index
  }
  return %r : index
}
