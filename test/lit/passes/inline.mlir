// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --inline | FileCheck %s

// The caller is simplified afterwards, and the private callee goes.
// CHECK-NOT:   @square
// CHECK-LABEL: func.func @folds_afterwards
// CHECK-NEXT:    %[[NINE:.*]] = arith.constant 9 : i32
// CHECK-NEXT:    return %[[NINE]]
// CHECK-NOT:   @square
func.func private @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}
func.func @folds_afterwards() -> i32 {
  %three = arith.constant 3 : i32
  %r = call @square(%three) : (i32) -> i32
  return %r : i32
}

// -----

// CHECK-LABEL: func.func @public_callee
// CHECK-LABEL: func.func private @still_named
// CHECK-LABEL: func.func @keeps_callees(%arg0: i32)
// CHECK-NEXT:    %[[F:.*]] = constant @still_named
// CHECK-NEXT:    return %arg0, %[[F]]
func.func @public_callee(%x: i32) -> i32 {
  return %x : i32
}
func.func private @still_named(%x: i32) -> i32 {
  return %x : i32
}
func.func @keeps_callees(%x: i32) -> (i32, (i32) -> i32) {
  %f = constant @still_named : (i32) -> i32
  %a = call @public_callee(%x) : (i32) -> i32
  %b = call_indirect %f(%a) : (i32) -> i32
  return %b, %f : i32, (i32) -> i32
}

// -----

func.func @choose(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^same, ^double
^same:
  return %x : i32
^double:
  %y = arith.addi %x, %x : i32
  return %y : i32
}

// CHECK-LABEL: func.func @returns_become_branches
// CHECK-NEXT:    cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    %[[Y:.*]] = arith.addi %arg1, %arg1
// CHECK-NEXT:    cf.br ^bb2(%[[Y]] : i32)
// CHECK-NEXT:  ^bb2(%[[R:.*]]: i32):
// CHECK-NEXT:    return %[[R]]
func.func @returns_become_branches(%c: i1, %x: i32) -> i32 {
  %r = call @choose(%c, %x) : (i1, i32) -> i32
  return %r : i32
}

// -----

func.func private @declared()
func.func @recursive() {
  call @recursive() : () -> ()
  return
}
func.func @refuses() attributes {no_inline} {
  return
}
func.func @willing() {
  return
}
func.func @holds_unknown_op() {
  "t.op"() : () -> ()
  return
}

// CHECK-LABEL: func.func @calls_that_stay
// CHECK-NEXT:    call @declared
// CHECK-NEXT:    call @recursive
// CHECK-NEXT:    call @refuses
// CHECK-NEXT:    call @willing() {no_inline}
// CHECK-NEXT:    call @holds_unknown_op
// CHECK-NEXT:    return
func.func @calls_that_stay() {
  call @declared() : () -> ()
  call @recursive() : () -> ()
  call @refuses() : () -> ()
  call @willing() {no_inline} : () -> ()
  call @holds_unknown_op() : () -> ()
  return
}
