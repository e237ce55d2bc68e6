// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: func.func private @callee(i32)
func.func private @callee(i32)
// CHECK-LABEL: func.func @only_a_constant_callee_becomes_direct(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: (i32) -> ()) {
// CHECK-NEXT:    call @callee(%[[ARG0]]) : (i32) -> ()
// CHECK-NEXT:    call_indirect %[[ARG1]](%[[ARG0]]) : (i32) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @only_a_constant_callee_becomes_direct(%x: i32, %g: (i32) -> ()) {
  %f = constant @callee : (i32) -> ()
  call_indirect %f(%x) : (i32) -> ()
  call_indirect %g(%x) : (i32) -> ()
  return
}
