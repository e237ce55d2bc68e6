// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// REQUIRES: tsmlir

func.func private @callee(i8)
func.func @direct_call_keeps_argument_attributes(%x: i8) {
  %f = constant @callee : (i8) -> ()
  call_indirect %f(%x) {arg_attrs = [{llvm.signext}]} : (i8) -> ()
  return
}
