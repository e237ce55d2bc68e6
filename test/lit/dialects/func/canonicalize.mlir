// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

func.func private @callee(i32)
func.func @only_a_constant_callee_becomes_direct(%x: i32, %g: (i32) -> ()) {
  %f = constant @callee : (i32) -> ()
  call_indirect %f(%x) : (i32) -> ()
  call_indirect %g(%x) : (i32) -> ()
  return
}
