// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// Constants are merged and hoisted, but not out of an opaque op.
// CHECK-LABEL: func @constants
// CHECK-NEXT:    %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:    "t.use"() :
// CHECK-NEXT:    "t.use"(%c1_i32, %c1_i32)
// CHECK-NEXT:    "t.holder"
// CHECK-NEXT:      %c1_i32_0 = arith.constant 1 : i32
func.func @constants() {
  "t.use"() : () -> ()
  %a = arith.constant 1 : i32
  %b = arith.constant 1 : i32
  "t.use"(%a, %b) : (i32, i32) -> ()
  "t.holder"() ({
    %c = arith.constant 1 : i32
    "t.use"(%c) : (i32) -> ()
  }) : () -> ()
  return
}

// A value that only feeds itself around a loop goes, and so do unreachable blocks. An opaque op stays.
// CHECK-LABEL: func @dead_cycle
// CHECK-NEXT:    cf.br ^bb1{{$}}
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    "t.more"
// CHECK-NEXT:    "t.unused"
// CHECK-NEXT:    cf.cond_br %0, ^bb1, ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @dead_cycle(%start: i32) {
  cf.br ^loop(%start : i32)
^loop(%i: i32):
  %next = arith.muli %i, %i : i32
  %more = "t.more"() : () -> i1
  %unused = "t.unused"() : () -> i1
  cf.cond_br %more, ^loop(%next : i32), ^exit
^exit:
  return
^unreachable:
  "t.effect"() : () -> ()
  cf.br ^unreachable
}
