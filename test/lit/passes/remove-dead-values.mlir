// RUN: tsmlir-opt %s --remove-dead-values | FileCheck %s
// RUN: tsmlir-opt %s --remove-dead-values=canonicalize=false | FileCheck %s --check-prefix=RAW

// CHECK-LABEL: func @dead_iteration_argument
// CHECK:         scf.for {{.*}} -> (i32) {
// CHECK-NEXT:      %[[SUM:.*]] = arith.addi
// CHECK-NOT:       arith.muli
// CHECK:           scf.yield %[[SUM]] : i32
// RAW-LABEL:   func @dead_iteration_argument
// RAW-NEXT:      %0 = ub.poison : i32
// RAW-NEXT:      scf.for {{.*}} = %0) -> (i32, i32) {
// RAW-NOT:         arith.muli
func.func @dead_iteration_argument(%a: i32, %n: index, %m: index) -> i32 {
  %r:2 = scf.for %i = %n to %m step %n iter_args(%x = %a, %y = %a) -> (i32, i32) {
    %p = arith.addi %x, %x : i32
    %q = arith.muli %y, %y : i32
    scf.yield %p, %q : i32, i32
  }
  return %r#0 : i32
}

// CHECK-LABEL: func private @callee(%arg0: i32 {t.kept}) -> (i32 {t.kept})
// CHECK-NEXT:    return %arg0 : i32
func.func private @callee(%a: i32 {t.lost}, %b: i32 {t.kept}) -> (i32 {t.lost}, i32 {t.kept}) {
  return %a, %b : i32, i32
}

// CHECK-LABEL: func @caller
// CHECK-NEXT:    %0 = call @callee(%arg1) : (i32) -> i32
func.func @caller(%a: i32, %b: i32) -> i32 {
  %r:2 = call @callee(%a, %b) : (i32, i32) -> (i32, i32)
  return %r#1 : i32
}

// CHECK-LABEL: func @switch
// CHECK-NEXT:    cf.switch
// CHECK-NEXT:      default: ^bb1(%arg0 : i32),
// CHECK-NEXT:      1: ^bb1(%arg2 : i32)
func.func @switch(%a: i32, %dead: i32, %b: i32) -> i32 {
  cf.switch %a : i32, [default: ^end(%dead, %a : i32, i32), 1: ^end(%dead, %b : i32, i32)]
^end(%x: i32, %y: i32):
  return %y : i32
}
