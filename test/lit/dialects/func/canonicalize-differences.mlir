// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func private @callee(i8)
func.func private @callee(i8)
// CHECK-LABEL: func.func @direct_call_keeps_argument_attributes(
// CHECK-SAME:      %[[ARG0:.*]]: i8) {
// CHECK-NEXT:    call @callee(%[[ARG0]]) {arg_attrs = [{llvm.signext}]} : (i8) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @direct_call_keeps_argument_attributes(%x: i8) {
  %f = constant @callee : (i8) -> ()
  call_indirect %f(%x) {arg_attrs = [{llvm.signext}]} : (i8) -> ()
  return
}
