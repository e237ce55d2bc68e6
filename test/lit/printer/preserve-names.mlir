// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --preserve-names --canonicalize | tsmlir-opt --preserve-names --allow-unregistered-dialect | FileCheck %s

// The new constant avoids the name that the author gave to something else.
// CHECK-LABEL: func.func @f(%c3_i32: i32, %flag: i1) -> i32 {
// CHECK-NEXT:    %c3_i32_0 = arith.constant 3 : i32
// CHECK-NEXT:    %low, %high = arith.mului_extended %c3_i32, %c3_i32_0 : i32
// CHECK-NEXT:    cf.cond_br %flag, ^left, ^right
// CHECK-NEXT:  ^left:  // pred: ^bb0
// CHECK-NEXT:    return %low : i32
func.func @f(%c3_i32: i32, %flag: i1) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %three = arith.addi %one, %two : i32
  %low, %high = arith.mului_extended %c3_i32, %three : i32
  cf.cond_br %flag, ^left, ^right
^left:
  return %low : i32
^right:
  return %high : i32
}
