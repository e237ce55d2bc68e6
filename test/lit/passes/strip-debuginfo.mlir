// RUN: tsmlir-opt %s --strip-debuginfo --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// A location in an attribute is data, and stays.
// CHECK:      func.func @f(%arg0: i32 loc(unknown)) attributes {origin = loc("kept")} {
// CHECK-NEXT:   cf.br ^bb1(%arg0 : i32) loc(unknown)
// CHECK-NEXT: ^bb1(%0: i32 loc(unknown)):
// CHECK-NEXT:   return loc(unknown)
// CHECK-NEXT: } loc(unknown)
func.func @f(%a: i32 loc("a")) attributes {origin = loc("kept")} {
  cf.br ^next(%a : i32) loc("a.c":1:2)
^next(%b: i32):
  return
}
