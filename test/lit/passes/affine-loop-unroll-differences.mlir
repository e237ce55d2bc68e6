// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-unroll=unroll-factor=2 | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func @bound_may_be_negative(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 0 to affine_map<()[s0] -> ((s0 floordiv 2) * 2)>()[%[[ARG0]]] step 2 {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:      %[[V0:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>(%[[ARG1]])
// CHECK-NEXT:      "t.use"(%[[V0]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = max affine_map<()[s0] -> ((s0 floordiv 2) * 2, 0)>()[%[[ARG0]]] to %[[ARG0]] {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @bound_may_be_negative(%n: index) {
  affine.for %i = 0 to %n {
    "t.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @bounds_are_reversed(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = %[[ARG0]] to affine_map<()[s0] -> (s0 - 3)>()[%[[ARG0]]] {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @bounds_are_reversed(%n: index) {
  affine.for %i = %n to affine_map<()[s0] -> (s0 - 3)>()[%n] {
    "t.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @yields_its_index_and_swaps(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]]:2 = affine.for %[[ARG1:.*]] = 0 to 4 step 2 iter_args(%[[ARG2:.*]] = %[[ARG0]], %[[ARG3:.*]] = %[[ARG0]]) -> (index, index) {
// CHECK-NEXT:      "t.use"(%[[ARG2]], %[[ARG3]]) : (index, index) -> ()
// CHECK-NEXT:      %[[V1:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>(%[[ARG1]])
// CHECK-NEXT:      "t.use"(%[[ARG1]], %[[ARG2]]) : (index, index) -> ()
// CHECK-NEXT:      affine.yield %[[V1]], %[[ARG1]] : index, index
// CHECK-NEXT:    }
// CHECK-NEXT:    "t.use"(%[[V0]]#0, %[[V0]]#1) : (index, index) -> ()
// CHECK-NEXT:    return %[[C4]], %[[V0]]#0 : index, index
// CHECK-NEXT:  }
func.func @yields_its_index_and_swaps(%a: index) -> (index, index) {
  %0:2 = affine.for %i = 0 to 5 iter_args(%x = %a, %y = %a) -> (index, index) {
    "t.use"(%x, %y) : (index, index) -> ()
    affine.yield %i, %x : index, index
  }
  return %0#0, %0#1 : index, index
}
