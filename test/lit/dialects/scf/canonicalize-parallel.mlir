// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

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
func.func @only_independent_nests_merge(%m: index, %n: index) {
  scf.parallel (%i) = (%m) to (%n) step (%m) { scf.parallel (%j) = (%m) to (%n) step (%n) { "my.use"(%i, %j) : (index, index) -> () } }
  scf.parallel (%i) = (%m) to (%n) step (%m) { scf.parallel (%j) = (%i) to (%n) step (%n) { "my.use"(%i, %j) : (index, index) -> () } }
  return
}
func.func @forall_dimensions(%n: index) {
  %c8 = arith.constant 8 : index
  scf.forall (%i, %j) in (%n, 0) { "my.never"() : () -> () }
  scf.forall (%i, %j, %k) in (1, %c8, %n) { "my.use"(%i, %j, %k) : (index, index, index) -> () } {note}
  scf.forall (%i, %j) in (1, %n) { "my.use"(%i, %j) : (index, index) -> () } {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}
func.func @forall_of_one_point(%t: tensor<4xf32>, %s: tensor<1xf32>) -> tensor<4xf32> {
  %r = scf.forall (%i) = (2) to (3) step (1) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel { tensor.parallel_insert_slice %s into %o[2] [1] [1] : tensor<1xf32> into tensor<4xf32> }
  }
  return %r : tensor<4xf32>
}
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
