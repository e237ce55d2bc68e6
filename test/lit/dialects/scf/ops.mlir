// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @for(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[ARG0]] to %[[ARG0]] step %[[ARG0]] {
// CHECK-NEXT:    } {note}
// CHECK-NEXT:    %[[V0:.*]] = scf.for unsigned %[[ARG2:.*]] = %[[ARG1]] to %[[ARG1]] step %[[ARG1]] iter_args(%[[ARG3:.*]] = %[[ARG1]]) -> (i32)  : i32 {
// CHECK-NEXT:      scf.yield %[[ARG3]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @for(%n: index, %x: i32) -> i32 {
  scf.for %i = %n to %n step %n {} {note}
  %r = scf.for unsigned %i = %x to %x step %x iter_args(%a = %x) -> i32 : i32 { scf.yield %a : i32 }
  return %r : i32
}
// CHECK-LABEL: func.func @if(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V0:.*]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:      scf.yield %[[ARG1]] : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[ARG1]] : i32
// CHECK-NEXT:    } {note}
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @if(%c: i1, %x: i32) -> i32 {
  scf.if %c {}
  %r = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %x : i32 } {note}
  return %r : i32
}
// CHECK-LABEL: func.func @while(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i1 {
// CHECK-NEXT:    %[[V0:.*]] = scf.while (%[[ARG2:.*]] = %[[ARG1]]) : (i32) -> i1 {
// CHECK-NEXT:      scf.condition(%[[ARG0]]) %[[ARG0]] : i1
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: i1):
// CHECK-NEXT:      scf.yield %[[ARG1]] : i32
// CHECK-NEXT:    } attributes {note}
// CHECK-NEXT:    return %[[V0]] : i1
// CHECK-NEXT:  }
func.func @while(%c: i1, %x: i32) -> i1 {
  %r = scf.while (%a = %x) : (i32) -> i1 { scf.condition(%c) %c : i1 } do { ^bb0(%b: i1): scf.yield %x : i32 } attributes {note}
  return %r : i1
}
// CHECK-LABEL: func.func @index_switch(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    scf.index_switch %[[ARG0]]
// CHECK-NEXT:    default {
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V0:.*]] = scf.index_switch %[[ARG0]] -> index
// CHECK-NEXT:    case -2 {
// CHECK-NEXT:      scf.yield %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    default {
// CHECK-NEXT:      scf.yield %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : index
// CHECK-NEXT:  }
func.func @index_switch(%n: index) -> index {
  scf.index_switch %n default { scf.yield }
  %r = scf.index_switch %n -> index case -2 { scf.yield %n : index } default { scf.yield %n : index }
  return %r : index
}
// CHECK-LABEL: func.func @execute_region(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = scf.execute_region -> i32 no_inline {
// CHECK-NEXT:      cf.br ^bb1
// CHECK-NEXT:    ^bb1:  // pred: ^bb0
// CHECK-NEXT:      scf.yield %[[ARG0]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @execute_region(%x: i32) -> i32 {
  %r = scf.execute_region -> i32 no_inline { cf.br ^next ^next: scf.yield %x : i32 }
  return %r : i32
}
// CHECK-LABEL: func.func @parallel(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) -> f32 {
// CHECK-NEXT:    scf.parallel (%[[ARG2:.*]], %[[ARG3:.*]]) = (%[[ARG0]], %[[ARG0]]) to (%[[ARG0]], %[[ARG0]]) step (%[[ARG0]], %[[ARG0]]) {
// CHECK-NEXT:      scf.reduce
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V0:.*]] = scf.parallel (%[[ARG2:.*]]) = (%[[ARG0]]) to (%[[ARG0]]) step (%[[ARG0]]) init (%[[ARG1]]) -> f32 {
// CHECK-NEXT:      scf.reduce(%[[ARG1]] : f32) {
// CHECK-NEXT:      ^bb0(%[[ARG3:.*]]: f32, %[[ARG4:.*]]: f32):
// CHECK-NEXT:        scf.reduce.return %[[ARG3]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : f32
// CHECK-NEXT:  }
func.func @parallel(%n: index, %x: f32) -> f32 {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) { ^bb0(%a: f32, %b: f32): scf.reduce.return %a : f32 }
  }
  return %r : f32
}
// CHECK-LABEL: func.func @forall(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: tensor<4xf32>, %[[ARG2:.*]]: tensor<1xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    scf.forall (%[[ARG3:.*]], %[[ARG4:.*]]) in (%[[ARG0]], 4) {
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V0:.*]] = scf.forall (%[[ARG3:.*]]) = (1) to (4) step (%[[ARG0]]) shared_outs(%[[ARG4:.*]] = %[[ARG1]]) -> (tensor<4xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG2]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    } {mapping = [#gpu.thread<x>]}
// CHECK-NEXT:    return %[[V0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @forall(%n: index, %t: tensor<4xf32>, %s: tensor<1xf32>) -> tensor<4xf32> {
  scf.forall (%i, %j) in (%n, 4) {}
  %r = scf.forall (%i) = (1) to (4) step (%n) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel { tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32> }
  } {mapping = [#gpu.thread<x>]}
  return %r : tensor<4xf32>
}
