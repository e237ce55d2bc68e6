// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --lower-affine-apply=strict --split-input-file --verify-diagnostics --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @only_applies
// CHECK-NEXT: arith.constant 1 : index loc("here")
// CHECK-NEXT: arith.addi {{.*}} loc("here")
func.func @only_applies(%a: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%a) loc("here")
  return %0 : index
}

// -----

func.func @hidden(%m: memref<8xf32>, %a: index) {
  // expected-error @+1 {{holds a hidden affine.apply that cannot be expanded}}
  %0 = affine.load %m[%a + 1] : memref<8xf32>
  return
}
