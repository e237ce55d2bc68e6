// REQUIRES: tsmlir
// RUN: not tsmlir-opt %s --split-input-file 2>&1 | FileCheck %s --implicit-check-not='note: did you mean'

// Suggestions are not diagnostics that a test has to expect.
// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @outer_scope(%value: i32, %c: i1) {
  scf.if %c {
    // CHECK: note: did you mean '%value'?
    // expected-error @+1 {{undeclared SSA value}}
    %0 = arith.addi %valeu, %value : i32
  }
  return
}

// -----

func.func private @elsewhere(%value: i32) {
  return
}
func.func @out_of_scope() -> i32 {
  // expected-error @+1 {{undeclared SSA value}}
  return %valeu : i32
}

// -----

// CHECK: note: did you mean 'arith.constant'?
// expected-error @+1 {{is unknown}}
%0 = arith.constnt 1

// -----

// CHECK: note: did you mean 'arith.constant'?
// expected-error @+1 {{is unknown}}
%0 = constant 1

// -----

// CHECK: note: did you mean 'func.return'?
// expected-error @+1 {{unregistered operation}}
"func.retrun"() : () -> ()
