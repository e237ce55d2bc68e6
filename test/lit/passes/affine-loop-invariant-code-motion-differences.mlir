// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-invariant-code-motion | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func @may_not_run(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?xi32>, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc() : memref<i32>
// CHECK-NEXT:    affine.for %[[ARG3:.*]] = 0 to %[[ARG2]] {
// CHECK-NEXT:      %[[V0:.*]] = affine.load %[[ARG0]][0] : memref<?xi32>
// CHECK-NEXT:      %[[V1:.*]] = arith.divsi %[[ARG1]], %[[ARG1]] : i32
// CHECK-NEXT:      affine.store %[[ARG1]], %[[ALLOC]][] : memref<i32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @may_not_run(%a: memref<?xi32>, %v: i32, %n: index) {
  %b = memref.alloc() : memref<i32>
  affine.for %i = 0 to %n {
    %0 = affine.load %a[0] : memref<?xi32>
    %1 = arith.divsi %v, %v : i32
    affine.store %v, %b[] : memref<i32>
  }
  return
}

// CHECK-LABEL: func.func @arguments_may_overlap(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: memref<8xf32>, %[[ARG2:.*]]: f32) {
// CHECK-NEXT:    affine.for %[[ARG3:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[V0:.*]] = affine.load %[[ARG0]][0] : memref<8xf32>
// CHECK-NEXT:      %[[V1:.*]] = arith.addf %[[V0]], %[[ARG2]] : f32
// CHECK-NEXT:      affine.store %[[V1]], %[[ARG1]][%[[ARG3]]] : memref<8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @arguments_may_overlap(%a: memref<8xf32>, %b: memref<8xf32>, %v: f32) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[0] : memref<8xf32>
    %1 = arith.addf %0, %v : f32
    affine.store %1, %b[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func.func @written_through_a_view(
// CHECK-SAME:      %[[ARG0:.*]]: f32) {
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc() : memref<8xf32>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ALLOC]] : memref<8xf32> to memref<?xf32>
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[V0:.*]] = affine.load %[[ALLOC]][0] : memref<8xf32>
// CHECK-NEXT:      affine.store %[[ARG0]], %[[CAST]][%[[ARG1]]] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @written_through_a_view(%v: f32) {
  %a = memref.alloc() : memref<8xf32>
  %view = memref.cast %a : memref<8xf32> to memref<?xf32>
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[0] : memref<8xf32>
    affine.store %v, %view[%i] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func.func @written_by_an_unknown_op() {
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc() : memref<8xf32>
// CHECK-NEXT:    affine.for %[[ARG0:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[V0:.*]] = affine.load %[[ALLOC]][0] : memref<8xf32>
// CHECK-NEXT:      "t.fill"(%[[ALLOC]]) : (memref<8xf32>) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @written_by_an_unknown_op() {
  %a = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[0] : memref<8xf32>
    "t.fill"(%a) : (memref<8xf32>) -> ()
  }
  return
}

// CHECK-LABEL: func.func @region_uses_the_index(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[V0:.*]] = scf.if %[[ARG0]] -> (index) {
// CHECK-NEXT:        scf.yield %[[ARG2]] : index
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG1]] : index
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @region_uses_the_index(%c: i1, %n: index) {
  affine.for %i = 0 to 8 {
    %0 = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %n : index
    }
  }
  return
}
