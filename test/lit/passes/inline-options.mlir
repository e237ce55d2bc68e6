// RUN: tsmlir-opt %s --inline='default-pipeline=' | FileCheck %s --check-prefix=RAW
// RUN: tsmlir-opt %s --inline='op-pipelines=func.func(cse)' | FileCheck %s --check-prefix=CSE
// RUN: tsmlir-opt %s --inline='op-pipelines=gpu.func(cse)' | FileCheck %s --check-prefix=DEFAULT
// RUN: tsmlir-opt %s --inline='inlining-threshold=0' | FileCheck %s --check-prefix=NONE
// RUN: tsmlir-opt %s --inline='default-pipeline=' --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC
// RUN: not tsmlir-opt %s --inline='op-pipelines=cse'

// RAW-LABEL:     func.func @main
// RAW-COUNT-2:     arith.muli %arg0, %arg0
// RAW-NEXT:        arith.subi %0, %1

// CSE-LABEL:     func.func @main
// CSE-NEXT:        arith.muli %arg0, %arg0
// CSE-NEXT:        arith.subi %0, %0

// DEFAULT-LABEL: func.func @main
// DEFAULT-COUNT-2: arith.muli %arg0, %arg0
// DEFAULT-NEXT:    arith.subi %0, %1
// DEFAULT-NEXT:    return

// NONE-COUNT-2:    call @square

// LOC:             arith.muli {{.*}} loc(callsite("product" at "first"))
// LOC-NEXT:        arith.muli {{.*}} loc(callsite("product" at "second"))
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32 loc("product")
  return %y : i32
}
func.func @main(%x: i32) -> i32 {
  %a = call @square(%x) : (i32) -> i32 loc("first")
  %b = call @square(%x) : (i32) -> i32 loc("second")
  %r = arith.subi %a, %b : i32
  %unused = arith.addi %r, %r : i32
  return %r : i32
}
