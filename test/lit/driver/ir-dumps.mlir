// RUN: tsmlir-opt %s -o %t --mlir-disable-threading --pass-pipeline='builtin.module(func.func(canonicalize))' \
// RUN:   --mlir-print-ir-before-all --mlir-print-ir-after=canonicalize --mlir-print-ir-after-change 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='IR Dump'
// RUN: tsmlir-opt %s -o %t --mlir-disable-threading --pass-pipeline='builtin.module(func.func(canonicalize))' \
// RUN:   --mlir-print-ir-after-all --mlir-print-ir-module-scope --verify-roundtrip 2>&1 | FileCheck %s --check-prefix=SCOPE

// CHECK:      IR Dump Before Canonicalizer (canonicalize)
// CHECK-NEXT: func.func @changes
// CHECK-NEXT:   arith.constant
// CHECK:      IR Dump After Canonicalizer (canonicalize)
// CHECK-NEXT: func.func @changes
// CHECK-NEXT:   return
// CHECK:      IR Dump Before Canonicalizer (canonicalize)
// CHECK-NEXT: func.func @stays

// SCOPE:      IR Dump After Canonicalizer (canonicalize) ('func.func' operation: @changes)
// SCOPE-NEXT: module {
func.func @changes() {
  %0 = arith.constant 1 : i32
  return
}
func.func @stays() {
  return
}
