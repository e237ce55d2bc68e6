// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @same_type(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func @same_type(%x: i32) -> i32 {
  %a = builtin.unrealized_conversion_cast %x : i32 to i32
  return %a : i32
}
// CHECK-LABEL: func.func @round_trip(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func @round_trip(%x: i32) -> i32 {
  %a:2 = builtin.unrealized_conversion_cast %x : i32 to i8, i8
  %b = builtin.unrealized_conversion_cast %a#0, %a#1 : i8, i8 to i32
  return %b : i32
}
// CHECK-LABEL: func.func @swapped_on_the_way_stays(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]]:2 = builtin.unrealized_conversion_cast %[[ARG0]] : i32 to i8, i8
// CHECK-NEXT:    %[[V1:.*]] = builtin.unrealized_conversion_cast %[[V0]]#1, %[[V0]]#0 : i8, i8 to i32
// CHECK-NEXT:    return %[[V1]] : i32
// CHECK-NEXT:  }
func.func @swapped_on_the_way_stays(%x: i32) -> i32 {
  %a:2 = builtin.unrealized_conversion_cast %x : i32 to i8, i8
  %b = builtin.unrealized_conversion_cast %a#1, %a#0 : i8, i8 to i32
  return %b : i32
}
