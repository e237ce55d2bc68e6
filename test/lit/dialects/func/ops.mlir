// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

func.func private @declared(i32 {my.in}, f32) -> (i32 {my.out = 1 : i8})
func.func nested @returns_function() -> ((i32) -> i32) attributes {no_inline}
func.func @identity(%x: i32 {my.in}) -> i32 attributes {note = "kept"} {
  return {last} %x : i32
}
func.func @calls(%x: i32) -> (i32, i32) {
  %a = call @identity(%x) {arg_attrs = [{my.in}], no_inline} : (i32) -> i32
  %f = constant @identity : (i32) -> i32
  %b = call_indirect %f(%a) : (i32) -> i32
  return %a, %b : i32, i32
}
