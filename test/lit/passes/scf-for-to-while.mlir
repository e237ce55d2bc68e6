// RUN: tsmlir-opt %s --allow-unregistered-dialect --scf-for-to-while | FileCheck %s

// CHECK-LABEL: func.func @carried(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]]:2 = scf.while (%[[ARG2:.*]] = %[[ARG1]], %[[ARG3:.*]] = %[[ARG1]]) : (i32, i32) -> (i32, i32) {
// CHECK-NEXT:      %[[V1:.*]] = arith.cmpi ult, %[[ARG2]], %[[ARG0]] : i32
// CHECK-NEXT:      scf.condition(%[[V1]]) %[[ARG2]], %[[ARG3]] : i32, i32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: i32, %[[ARG3:.*]]: i32):
// CHECK-NEXT:      %[[V1:.*]] = arith.addi %[[ARG2]], %[[ARG0]] : i32
// CHECK-NEXT:      %[[V2:.*]] = arith.muli %[[ARG3]], %[[ARG2]] : i32
// CHECK-NEXT:      scf.yield %[[V1]], %[[V2]] : i32, i32
// CHECK-NEXT:    } attributes {demo.mark, unsignedCmp}
// CHECK-NEXT:    return %[[V0]]#1 : i32
// CHECK-NEXT:  }
func.func @carried(%n: i32, %x: i32) -> i32 {
  %r = scf.for unsigned %i = %x to %n step %n iter_args(%sum = %x) -> i32 : i32 {
    %next = arith.muli %sum, %i : i32
    scf.yield %next : i32
  } {demo.mark}
  return %r : i32
}
