// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --pass-pipeline='builtin.module(func.func(affine-loop-normalize{promote-single-iter}))' | FileCheck %s

// CHECK-LABEL: func.func @shifted_and_scaled(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = 0 to min affine_map<()[s0, s1] -> ((s0 - s1) ceildiv 4, (-s1 + 64) ceildiv 4)>()[%[[ARG1]], %[[ARG0]]] {
// CHECK-NEXT:      %[[V0:.*]] = affine.apply affine_map<(d0)[s0] -> (d0 * 4 + s0)>(%[[ARG2]])[%[[ARG0]]]
// CHECK-NEXT:      "t.use"(%[[V0]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    affine.parallel (%[[ARG2:.*]], %[[ARG3:.*]]) = (0, 0) to (3, symbol(%[[ARG1]]) - symbol(%[[ARG0]])) {
// CHECK-NEXT:      %[[V0:.*]] = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + 2)>(%[[ARG2]])[%[[ARG0]]]
// CHECK-NEXT:      %[[V1:.*]] = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%[[ARG3]])[%[[ARG0]]]
// CHECK-NEXT:      "t.use"(%[[V0]], %[[V1]]) : (index, index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @shifted_and_scaled(%a: index, %n: index) {
  affine.for %i = %a to min affine_map<()[s0] -> (s0, 64)>()[%n] step 4 {
    "t.use"(%i) : (index) -> ()
  }
  affine.parallel (%i, %j) = (2, symbol(%a)) to (10, symbol(%n)) step (3, 1) {
    "t.use"(%i, %j) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @runs_once() {
// CHECK-NEXT:    %[[C5:.*]] = arith.constant 5 : index
// CHECK-NEXT:    "t.use"(%[[C5]]) : (index) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @runs_once() {
  affine.for %i = 5 to 7 step 2 {
    "t.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @left_alone(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = max affine_map<()[s0] -> (s0, 1)>()[%[[ARG0]]] to 9 {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    affine.parallel (%[[ARG1:.*]]) = (1) to (min(symbol(%[[ARG0]]), 9)) {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @left_alone(%n: index) {
  affine.for %i = max affine_map<()[s0] -> (s0, 1)>()[%n] to 9 {
    "t.use"(%i) : (index) -> ()
  }
  affine.parallel (%i) = (1) to (min(symbol(%n), 9)) {
    "t.use"(%i) : (index) -> ()
  }
  return
}
