// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --scf-forall-to-for | FileCheck %s

// CHECK-LABEL: func.func @nest(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C1_1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    scf.for %[[ARG1:.*]] = %[[C0]] to %[[ARG0]] step %[[C1]] {
// CHECK-NEXT:      scf.for %[[ARG2:.*]] = %[[C0_0]] to %[[C4]] step %[[C1_1]] {
// CHECK-NEXT:        "demo.use"(%[[ARG1]], %[[ARG2]]) : (index, index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @nest(%n: index) {
  scf.forall (%i, %j) in (%n, 4) {
    "demo.use"(%i, %j) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @outputs(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<1xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = scf.for %[[ARG2:.*]] = %[[C0]] to %[[C4]] step %[[C1]] iter_args(%[[ARG3:.*]] = %[[ARG0]]) -> (tensor<4xf32>) {
// CHECK-NEXT:      %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG1]] into %[[ARG3]][%[[ARG2]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:      scf.yield %[[INSERTED_SLICE]] : tensor<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @outputs(%t: tensor<4xf32>, %part: tensor<1xf32>) -> tensor<4xf32> {
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r : tensor<4xf32>
}
