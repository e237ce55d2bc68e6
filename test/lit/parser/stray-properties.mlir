// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: arith.constant {stray = 2 : i64} 1 : i64
%0 = "arith.constant"() <{value = 1, stray = 2}> : () -> i64

// -----
func.func @f(%c: i1) {
  // expected-error @+1 {{operand group starting at #0 requires 1 element, but found 0}}
  "cf.cond_br"(%c)[^a, ^b] <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i1) -> ()
^a(%x: i1):
  return
^b:
  return
}
