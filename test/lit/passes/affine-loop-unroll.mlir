// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=2}))' | FileCheck %s

// CHECK-LABEL: func.func @with_a_rest(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[C12:.*]] = arith.constant 12 : index
// CHECK-NEXT:    %[[V0:.*]] = affine.for %[[ARG1:.*]] = 0 to 12 step 6 iter_args(%[[ARG2:.*]] = %[[ARG0]]) -> (f32) {
// CHECK-NEXT:      %[[V2:.*]] = "t.next"(%[[ARG1]], %[[ARG2]]) : (index, f32) -> f32
// CHECK-NEXT:      %[[V3:.*]] = affine.apply affine_map<(d0) -> (d0 + 3)>(%[[ARG1]])
// CHECK-NEXT:      %[[V4:.*]] = "t.next"(%[[V3]], %[[V2]]) : (index, f32) -> f32
// CHECK-NEXT:      affine.yield %[[V4]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V1:.*]] = "t.next"(%[[C12]], %[[V0]]) : (index, f32) -> f32
// CHECK-NEXT:    return %[[V1]] : f32
// CHECK-NEXT:  }
func.func @with_a_rest(%a: f32) -> f32 {
  %0 = affine.for %i = 0 to 15 step 3 iter_args(%x = %a) -> f32 {
    %y = "t.next"(%i, %x) : (index, f32) -> f32
    affine.yield %y : f32
  }
  return %0 : f32
}

// CHECK-LABEL: func.func @only_innermost(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 0 to %[[ARG0]] {
// CHECK-NEXT:      affine.for %[[ARG2:.*]] = 0 to affine_map<()[s0] -> ((s0 floordiv 2) * 2)>()[%[[ARG0]]] step 2 {
// CHECK-NEXT:        "t.use"(%[[ARG2]]) : (index) -> ()
// CHECK-NEXT:        %[[V0:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>(%[[ARG2]])
// CHECK-NEXT:        "t.use"(%[[V0]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.for %[[ARG2:.*]] = affine_map<()[s0] -> ((s0 floordiv 2) * 2)>()[%[[ARG0]]] to %[[ARG0]] {
// CHECK-NEXT:        "t.use"(%[[ARG2]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @only_innermost(%n: index) {
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      "t.use"(%j) : (index) -> ()
    }
  }
  return
}

// CHECK-LABEL: func.func @left_alone(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 0 to 1 {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 0 to min affine_map<()[s0] -> (s0, 8)>()[%[[ARG0]]] {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @left_alone(%n: index) {
  affine.for %i = 0 to 1 {
    "t.use"(%i) : (index) -> ()
  }
  affine.for %i = 0 to min affine_map<()[s0] -> (s0, 8)>()[%n] {
    "t.use"(%i) : (index) -> ()
  }
  return
}
