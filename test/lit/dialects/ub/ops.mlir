// RUN: tsmlir-opt %s | FileCheck %s
// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @ops
func.func @ops() {
  // CHECK-NEXT: = ub.poison : tensor<?xf32>
  ub.poison : tensor<?xf32>
  // CHECK-NEXT: = ub.poison : i32
  ub.poison <#ub.poison> : i32
  // CHECK-NEXT: ub.unreachable
  ub.unreachable
}
