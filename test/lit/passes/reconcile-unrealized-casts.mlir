// RUN: tsmlir-opt %s --allow-unregistered-dialect --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: func.func @chain(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> (i32, i64) {
// CHECK-NEXT:    %[[V0:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i32 to i64
// CHECK-NEXT:    return %[[ARG0]], %[[V0]] : i32, i64
// CHECK-NEXT:  }
func.func @chain(%a: i32) -> (i32, i64) {
  %0 = builtin.unrealized_conversion_cast %a : i32 to i64
  %1 = builtin.unrealized_conversion_cast %0 : i64 to i16
  %2 = builtin.unrealized_conversion_cast %1 : i16 to i32
  %3 = builtin.unrealized_conversion_cast %1 : i16 to i64
  return %2, %3 : i32, i64
}

// CHECK-LABEL: func.func @swapped(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:    %[[V0:.*]]:2 = builtin.unrealized_conversion_cast %[[ARG0]], %[[ARG1]] : i32, i32 to i64, i64
// CHECK-NEXT:    %[[V1:.*]]:2 = builtin.unrealized_conversion_cast %[[V0]]#1, %[[V0]]#0 : i64, i64 to i32, i32
// CHECK-NEXT:    return %[[V1]]#0, %[[V1]]#1 : i32, i32
// CHECK-NEXT:  }
func.func @swapped(%a: i32, %b: i32) -> (i32, i32) {
  %0:2 = builtin.unrealized_conversion_cast %a, %b : i32, i32 to i64, i64
  %1:2 = builtin.unrealized_conversion_cast %0#1, %0#0 : i64, i64 to i32, i32
  return %1#0, %1#1 : i32, i32
}
