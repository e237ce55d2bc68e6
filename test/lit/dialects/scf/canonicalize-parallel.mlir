// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @parallel_dimensions(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    scf.parallel (%[[ARG2:.*]]) = (%[[C0]]) to (%[[ARG0]]) step (%[[C1]]) {
// CHECK-NEXT:      "my.use"(%[[C0]], %[[ARG2]]) : (index, index) -> ()
// CHECK-NEXT:      scf.reduce
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V0:.*]] = "my.once"(%[[C0]]) : (index) -> f32
// CHECK-NEXT:    %[[V1:.*]] = arith.subf %[[ARG1]], %[[V0]] : f32
// CHECK-NEXT:    return %[[V1]] : f32
// CHECK-NEXT:  }
func.func @parallel_dimensions(%n: index, %x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i, %j) = (%c0, %c1) to (%n, %c0) step (%c1, %c1) { "my.never"() : () -> () }
  scf.parallel (%i, %j) = (%c0, %c0) to (%c1, %n) step (%c1, %c1) { "my.use"(%i, %j) : (index, index) -> () }
  %r = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%x) -> f32 {
    %v = "my.once"(%i) : (index) -> f32
    scf.reduce(%v : f32) { ^bb0(%a: f32, %b: f32): %s = arith.subf %a, %b : f32  scf.reduce.return %s : f32 }
  }
  return %r : f32
}
// CHECK-LABEL: func.func @only_independent_nests_merge(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    scf.parallel (%[[ARG2:.*]], %[[ARG3:.*]]) = (%[[ARG0]], %[[ARG0]]) to (%[[ARG1]], %[[ARG1]]) step (%[[ARG0]], %[[ARG1]]) {
// CHECK-NEXT:      "my.use"(%[[ARG2]], %[[ARG3]]) : (index, index) -> ()
// CHECK-NEXT:      scf.reduce
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.parallel (%[[ARG2:.*]]) = (%[[ARG0]]) to (%[[ARG1]]) step (%[[ARG0]]) {
// CHECK-NEXT:      scf.parallel (%[[ARG3:.*]]) = (%[[ARG2]]) to (%[[ARG1]]) step (%[[ARG1]]) {
// CHECK-NEXT:        "my.use"(%[[ARG2]], %[[ARG3]]) : (index, index) -> ()
// CHECK-NEXT:        scf.reduce
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.reduce
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @only_independent_nests_merge(%m: index, %n: index) {
  scf.parallel (%i) = (%m) to (%n) step (%m) { scf.parallel (%j) = (%m) to (%n) step (%n) { "my.use"(%i, %j) : (index, index) -> () } }
  scf.parallel (%i) = (%m) to (%n) step (%m) { scf.parallel (%j) = (%i) to (%n) step (%n) { "my.use"(%i, %j) : (index, index) -> () } }
  return
}
// CHECK-LABEL: func.func @forall_dimensions(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    scf.forall (%[[ARG1:.*]], %[[ARG2:.*]]) in (8, %[[ARG0]]) {
// CHECK-NEXT:      "my.use"(%[[C0]], %[[ARG1]], %[[ARG2]]) : (index, index, index) -> ()
// CHECK-NEXT:    } {note}
// CHECK-NEXT:    scf.forall (%[[ARG1:.*]], %[[ARG2:.*]]) in (1, %[[ARG0]]) {
// CHECK-NEXT:      "my.use"(%[[C0]], %[[ARG2]]) : (index, index) -> ()
// CHECK-NEXT:    } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @forall_dimensions(%n: index) {
  %c8 = arith.constant 8 : index
  scf.forall (%i, %j) in (%n, 0) { "my.never"() : () -> () }
  scf.forall (%i, %j, %k) in (1, %c8, %n) { "my.use"(%i, %j, %k) : (index, index, index) -> () } {note}
  scf.forall (%i, %j) in (1, %n) { "my.use"(%i, %j) : (index, index) -> () } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}
// CHECK-LABEL: func.func @forall_of_one_point(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<1xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG1]] into %[[ARG0]][2] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @forall_of_one_point(%t: tensor<4xf32>, %s: tensor<1xf32>) -> tensor<4xf32> {
  %r = scf.forall (%i) = (2) to (3) step (1) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel { tensor.parallel_insert_slice %s into %o[2] [1] [1] : tensor<1xf32> into tensor<4xf32> }
  }
  return %r : tensor<4xf32>
}
// CHECK-LABEL: func.func @forall_outputs(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xf32>, %[[ARG1:.*]]: tensor<?xf32>, %[[ARG2:.*]]: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V0:.*]] = scf.forall (%[[ARG3:.*]]) in (4) shared_outs(%[[ARG4:.*]] = %[[ARG0]]) -> (tensor<?xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG2]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?xf32>
// CHECK-NEXT:    return %[[ARG1]], %[[V0]], %[[DIM]] : tensor<?xf32>, tensor<?xf32>, index
// CHECK-NEXT:  }
func.func @forall_outputs(%t: tensor<?xf32>, %u: tensor<?xf32>, %s: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
  %r:3 = scf.forall (%i) in (4) shared_outs(%idle = %u, %o = %t, %unused = %u) -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %s into %unused[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  %c0 = arith.constant 0 : index
  %size = tensor.dim %r#1, %c0 : tensor<?xf32>
  return %r#0, %r#1, %size : tensor<?xf32>, tensor<?xf32>, index
}
// CHECK-LABEL: func.func @only_a_widening_cast_moves_into_forall(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<?xf32>, %[[ARG2:.*]]: tensor<1xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[V0:.*]]:2 = scf.forall (%[[ARG3:.*]]) in (4) shared_outs(%[[ARG4:.*]] = %[[ARG0]], %[[ARG5:.*]] = %[[CAST]]) -> (tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG2]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG2]] into %[[ARG5]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[V0]]#0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST_0]], %[[V0]]#1 : tensor<?xf32>, tensor<4xf32>
// CHECK-NEXT:  }
func.func @only_a_widening_cast_moves_into_forall(%t: tensor<4xf32>, %u: tensor<?xf32>, %s: tensor<1xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
  %wide = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %narrow = tensor.cast %u : tensor<?xf32> to tensor<4xf32>
  %r:2 = scf.forall (%i) in (4) shared_outs(%a = %wide, %b = %narrow) -> (tensor<?xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %s into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %s into %b[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r#0, %r#1 : tensor<?xf32>, tensor<4xf32>
}
