// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

func.func @same_type(%x: i32) -> i32 {
  %a = builtin.unrealized_conversion_cast %x : i32 to i32
  return %a : i32
}
func.func @round_trip(%x: i32) -> i32 {
  %a:2 = builtin.unrealized_conversion_cast %x : i32 to i8, i8
  %b = builtin.unrealized_conversion_cast %a#0, %a#1 : i8, i8 to i32
  return %b : i32
}
func.func @swapped_on_the_way_stays(%x: i32) -> i32 {
  %a:2 = builtin.unrealized_conversion_cast %x : i32 to i8, i8
  %b = builtin.unrealized_conversion_cast %a#1, %a#0 : i8, i8 to i32
  return %b : i32
}
