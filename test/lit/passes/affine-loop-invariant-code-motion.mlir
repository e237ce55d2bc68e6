// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --affine-loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: func.func @hoists(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc() : memref<8xf32>
// CHECK-NEXT:    %[[ALLOC_0:.*]] = memref.alloc() : memref<8xf32>
// CHECK-NEXT:    %[[V0:.*]] = arith.addf %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:    affine.if affine_set<()[s0] : (s0 >= 0)>()[%[[ARG2]]] {
// CHECK-NEXT:      affine.store %[[V0]], %[[ALLOC_0]][0] : memref<8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    affine.for %[[ARG3:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[V1:.*]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<8xf32>
// CHECK-NEXT:      affine.for %[[ARG4:.*]] = 0 to 8 {
// CHECK-NEXT:        affine.store %[[V1]], %[[ALLOC]][%[[ARG4]]] : memref<8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @hoists(%a: memref<8xf32>, %v: f32, %n: index) {
  %b = memref.alloc() : memref<8xf32>
  %c = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      %0 = affine.load %a[%i] : memref<8xf32>
      %1 = arith.addf %v, %v : f32
      affine.store %0, %b[%j] : memref<8xf32>
      affine.if affine_set<()[s0] : (s0 >= 0)>()[%n] {
        affine.store %1, %c[0] : memref<8xf32>
      }
    }
  }
  return
}

// CHECK-LABEL: func.func @reduction_stays(
// CHECK-SAME:      %[[ARG0:.*]]: memref<f32>, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[V0:.*]] = affine.load %[[ARG0]][] : memref<f32>
// CHECK-NEXT:      %[[V1:.*]] = arith.addf %[[V0]], %[[ARG1]] : f32
// CHECK-NEXT:      affine.store %[[V1]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @reduction_stays(%a: memref<f32>, %v: f32) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[] : memref<f32>
    %1 = arith.addf %0, %v : f32
    affine.store %1, %a[] : memref<f32>
  }
  return
}

// CHECK-LABEL: func.func @private_buffer_is_safe_from_unknown_ops(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc() : memref<8xf32>
// CHECK-NEXT:    %[[V0:.*]] = affine.load %[[ALLOC]][7] : memref<8xf32>
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 0 to %[[ARG0]] {
// CHECK-NEXT:      "t.use"(%[[V0]]) : (f32) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @private_buffer_is_safe_from_unknown_ops(%n: index) {
  %a = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to %n {
    %0 = affine.load %a[7] : memref<8xf32>
    "t.use"(%0) : (f32) -> ()
  }
  return
}
