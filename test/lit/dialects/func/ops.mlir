// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func private @declared(i32 {my.in}, f32) -> (i32 {my.out = 1 : i8})
func.func private @declared(i32 {my.in}, f32) -> (i32 {my.out = 1 : i8})
// CHECK-LABEL: func.func nested @returns_function() -> ((i32) -> i32) attributes {no_inline}
func.func nested @returns_function() -> ((i32) -> i32) attributes {no_inline}
// CHECK-LABEL: func.func @identity(
// CHECK-SAME:      %[[ARG0:.*]]: i32 {my.in}) -> i32 attributes {note = "kept"} {
// CHECK-NEXT:    return {last} %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func @identity(%x: i32 {my.in}) -> i32 attributes {note = "kept"} {
  return {last} %x : i32
}
// CHECK-LABEL: func.func @calls(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:    %[[V0:.*]] = call @identity(%[[ARG0]]) {arg_attrs = [{my.in}], no_inline} : (i32) -> i32
// CHECK-NEXT:    %[[F:.*]] = constant @identity : (i32) -> i32
// CHECK-NEXT:    %[[V1:.*]] = call_indirect %[[F]](%[[V0]]) : (i32) -> i32
// CHECK-NEXT:    return %[[V0]], %[[V1]] : i32, i32
// CHECK-NEXT:  }
func.func @calls(%x: i32) -> (i32, i32) {
  %a = call @identity(%x) {arg_attrs = [{my.in}], no_inline} : (i32) -> i32
  %f = constant @identity : (i32) -> i32
  %b = call_indirect %f(%a) : (i32) -> i32
  return %a, %b : i32, i32
}
