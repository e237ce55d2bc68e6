// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func @hidden_case_stays_hidden(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func @hidden_case_stays_hidden(%k: i32, %x: i32) -> i32 {
  cf.switch %k : i32, [default: ^exit(%k : i32), 1: ^exit(%k : i32), 1: ^exit(%x : i32)]
^exit(%r: i32):
  return %r : i32
}
// CHECK-LABEL: func.func @loop_that_is_cut_off(
// CHECK-SAME:      %[[ARG0:.*]]: i64) -> i64 {
// CHECK-NEXT:    return %[[ARG0]] : i64
// CHECK-NEXT:  }
func.func @loop_that_is_cut_off(%x: i64) -> i64 {
  %never = arith.constant false
  %nine = arith.constant 9 : i64
  cf.cond_br %never, ^head(%nine : i64), ^exit
^head(%k: i64):
  %more = arith.cmpi ne, %k, %x : i64
  cf.cond_br %more, ^step, ^exit
^step:
  %half = arith.addi %k, %nine : i64
  %next = arith.addi %half, %nine : i64
  cf.br ^head(%next : i64)
^exit:
  return %x : i64
}
