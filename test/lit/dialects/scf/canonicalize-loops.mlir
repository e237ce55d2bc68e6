// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @trip_counts(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    "my.once"(%[[ARG0]]) : (index) -> ()
// CHECK-NEXT:    %[[V0:.*]] = arith.addi %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:    scf.for %[[ARG3:.*]] = %[[ARG0]] to %[[V0]] step %[[C4]] {
// CHECK-NEXT:      "my.perhaps"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V1:.*]] = scf.for %[[ARG3:.*]] = %[[C1]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG4:.*]] = %[[ARG1]]) -> (i32) {
// CHECK-NEXT:      scf.yield %[[ARG2]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[ARG2]], %[[V1]] : i32, i32
// CHECK-NEXT:  }
func.func @trip_counts(%n: index, %x: i32, %y: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %n to %n step %c1 { "my.never"() : () -> () }
  %end = arith.addi %n, %c4 overflow<nsw> : index
  scf.for %i = %n to %end step %c4 { "my.once"(%i) : (index) -> () }
  %wraps = arith.addi %n, %c1 : index
  scf.for %i = %n to %wraps step %c4 { "my.perhaps"() : () -> () }
  %sure = scf.for %i = %c1 to %c4 step %c1 iter_args(%a = %x) -> i32 { scf.yield %y : i32 }
  %unsure = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x) -> i32 { scf.yield %y : i32 }
  return %sure, %unsure : i32, i32
}
// CHECK-LABEL: func.func @carried_values(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: i32, %[[ARG3:.*]]: i32) -> (i32, i32, i32) {
// CHECK-NEXT:    %[[V0:.*]] = scf.for %[[ARG4:.*]] = %[[ARG1]] to %[[ARG0]] step %[[ARG0]] iter_args(%[[ARG5:.*]] = %[[ARG3]]) -> (i32) {
// CHECK-NEXT:      %[[V1:.*]] = "my.next"(%[[ARG2]], %[[ARG5]], %[[ARG5]]) : (i32, i32, i32) -> i32
// CHECK-NEXT:      scf.yield %[[V1]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[ARG2]], %[[V0]], %[[V0]] : i32, i32, i32
// CHECK-NEXT:  }
func.func @carried_values(%n: index, %m: index, %x: i32, %y: i32) -> (i32, i32, i32) {
  %r:4 = scf.for %i = %m to %n step %n iter_args(%same = %x, %a = %y, %twin = %y, %idle = %x) -> (i32, i32, i32, i32) {
    %next = "my.next"(%same, %a, %twin) : (i32, i32, i32) -> i32
    scf.yield %same, %next, %next, %next : i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}
// CHECK-LABEL: func.func @cast_moves_into_for(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: tensor<4xf32>, %[[ARG3:.*]]: f32) -> tensor<?xf32> {
// CHECK-NEXT:    %[[V0:.*]] = scf.for %[[ARG4:.*]] = %[[ARG1]] to %[[ARG0]] step %[[ARG0]] iter_args(%[[ARG5:.*]] = %[[ARG2]]) -> (tensor<4xf32>) {
// CHECK-NEXT:      %[[INSERTED:.*]] = tensor.insert %[[ARG3]] into %[[ARG5]][%[[ARG4]]] : tensor<4xf32>
// CHECK-NEXT:      scf.yield %[[INSERTED]] : tensor<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[V0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @cast_moves_into_for(%n: index, %m: index, %t: tensor<4xf32>, %v: f32) -> tensor<?xf32> {
  %wide = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %m to %n step %n iter_args(%a = %wide) -> tensor<?xf32> {
    %b = tensor.insert %v into %a[%i] : tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
// CHECK-LABEL: func.func @while_knows_its_condition(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[V0:.*]] = scf.while (%[[ARG2:.*]] = %[[ARG0]]) : (i32) -> i32 {
// CHECK-NEXT:      %[[V1:.*]] = arith.cmpi slt, %[[ARG2]], %[[ARG1]] : i32
// CHECK-NEXT:      scf.condition(%[[V1]]) %[[ARG2]] : i32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: i32):
// CHECK-NEXT:      %[[V1:.*]] = arith.cmpi ult, %[[ARG2]], %[[ARG1]] : i32
// CHECK-NEXT:      %[[V2:.*]] = "my.next"(%[[TRUE]], %[[FALSE]], %[[V1]]) : (i1, i1, i1) -> i32
// CHECK-NEXT:      scf.yield %[[V2]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @while_knows_its_condition(%x: i32, %limit: i32) {
  %r:2 = scf.while (%a = %x) : (i32) -> (i1, i32) {
    %c = arith.cmpi slt, %a, %limit : i32
    scf.condition(%c) %c, %a : i1, i32
  } do {
  ^bb0(%c: i1, %b: i32):
    %inverse = arith.cmpi sge, %b, %limit : i32
    %other = arith.cmpi ult, %b, %limit : i32
    %next = "my.next"(%c, %inverse, %other) : (i1, i1, i1) -> i32
    scf.yield %next : i32
  }
  return
}
// CHECK-LABEL: func.func @while_aligns_arguments(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: f32) -> (f32, i32) {
// CHECK-NEXT:    %[[V0:.*]]:2 = scf.while (%[[ARG2:.*]] = %[[ARG0]], %[[ARG3:.*]] = %[[ARG1]]) : (i32, f32) -> (i32, f32) {
// CHECK-NEXT:      %[[V1:.*]] = "my.test"() : () -> i1
// CHECK-NEXT:      scf.condition(%[[V1]]) %[[ARG2]], %[[ARG3]] : i32, f32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: i32, %[[ARG3:.*]]: f32):
// CHECK-NEXT:      %[[V1:.*]]:2 = "my.next"(%[[ARG2]], %[[ARG3]]) : (i32, f32) -> (i32, f32)
// CHECK-NEXT:      scf.yield %[[V1]]#0, %[[V1]]#1 : i32, f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]]#1, %[[V0]]#0 : f32, i32
// CHECK-NEXT:  }
func.func @while_aligns_arguments(%x: i32, %y: f32) -> (f32, i32) {
  %r:2 = scf.while (%a = %x, %b = %y) : (i32, f32) -> (f32, i32) {
    %c = "my.test"() : () -> i1
    scf.condition(%c) %b, %a : f32, i32
  } do {
  ^bb0(%b: f32, %a: i32):
    %next:2 = "my.next"(%a, %b) : (i32, f32) -> (i32, f32)
    scf.yield %next#0, %next#1 : i32, f32
  }
  return %r#0, %r#1 : f32, i32
}
// CHECK-LABEL: func.func @while_moves_if_down(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = scf.while : () -> f32 {
// CHECK-NEXT:      %[[V1:.*]]:2 = "my.test"() : () -> (i1, f32)
// CHECK-NEXT:      scf.condition(%[[V1]]#0) %[[V1]]#1 : f32
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG1:.*]]: f32):
// CHECK-NEXT:      %[[V1:.*]] = "my.a"(%[[ARG1]]) : (f32) -> i32
// CHECK-NEXT:      "my.use"(%[[V1]]) : (i32) -> ()
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func @while_moves_if_down(%x: i32) -> i32 {
  %r = scf.while : () -> i32 {
    %c, %v = "my.test"() : () -> (i1, f32)
    %s = scf.if %c -> i32 { %a = "my.a"(%v) : (f32) -> i32  scf.yield %a : i32 } else { scf.yield %x : i32 }
    scf.condition(%c) %s : i32
  } do {
  ^bb0(%b: i32):
    "my.use"(%b) : (i32) -> ()
    scf.yield
  }
  return %r : i32
}
// CHECK-LABEL: func.func @if_on_another_condition_stays_up(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    scf.while : () -> () {
// CHECK-NEXT:      %[[V0:.*]] = "my.test"() : () -> i1
// CHECK-NEXT:      scf.if %[[ARG0]] {
// CHECK-NEXT:        "my.a"() : () -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.condition(%[[V0]])
// CHECK-NEXT:    } do {
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @if_on_another_condition_stays_up(%d: i1) {
  scf.while : () -> () {
    %c = "my.test"() : () -> i1
    scf.if %d { "my.a"() : () -> () }
    scf.condition(%c)
  } do { scf.yield }
  return
}
