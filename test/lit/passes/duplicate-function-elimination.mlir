// RUN: tsmlir-opt %s --duplicate-function-elimination | FileCheck %s --implicit-check-not=@copy

// CHECK: func.func @original
func.func @original(%x: i32, %y: i32) -> i32 {
  %r = arith.subi %x, %y : i32
  return %r : i32
}
func.func @copy(%a: i32, %b: i32) -> i32 {
  %d = arith.subi %a, %b : i32 loc("elsewhere")
  return %d : i32
}

// CHECK: func.func @other_operands
func.func @other_operands(%x: i32, %y: i32) -> i32 {
  %r = arith.subi %y, %x : i32
  return %r : i32
}

// CHECK: func.func @other_flags
func.func @other_flags(%x: i32, %y: i32) -> i32 {
  %r = arith.subi %x, %y overflow<nsw> : i32
  return %r : i32
}

// CHECK: func.func @other_attributes
func.func @other_attributes(%x: i32, %y: i32) -> i32 attributes {hot} {
  %r = arith.subi %x, %y : i32
  return %r : i32
}

// CHECK: func.func private @declared
// CHECK: func.func private @also_declared
func.func private @declared()
func.func private @also_declared()

// CHECK-LABEL: func.func @user
// CHECK-NEXT:    constant @original
// CHECK-NEXT:    call @original
func.func @user(%x: i32) -> i32 {
  %f = constant @copy : (i32, i32) -> i32
  %r = call @copy(%x, %x) : (i32, i32) -> i32
  return %r : i32
}
