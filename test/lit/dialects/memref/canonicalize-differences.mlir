// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// No single cast joins these types.
// CHECK-LABEL: func.func @clashing_casts(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: memref<5xf32>) -> memref<8xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = memref.cast %[[CAST]] : memref<?xf32> to memref<8xf32>
// CHECK-NEXT:    memref.copy %[[CAST]], %[[ARG1]] : memref<?xf32> to memref<5xf32>
// CHECK-NEXT:    return %[[CAST_0]] : memref<8xf32>
// CHECK-NEXT:  }
func.func @clashing_casts(%m: memref<4xf32>, %five: memref<5xf32>) -> memref<8xf32> {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %0 : memref<?xf32> to memref<8xf32>
  memref.copy %0, %five : memref<?xf32> to memref<5xf32>
  return %1 : memref<8xf32>
}

// CHECK-LABEL: func.func @subview_beyond_cast_source(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>) -> memref<8xf32, strided<[1]>> {
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:    %[[SUBVIEW:.*]] = memref.subview %[[CAST]][0] [8] [1] : memref<?xf32> to memref<8xf32, strided<[1]>>
// CHECK-NEXT:    return %[[SUBVIEW]] : memref<8xf32, strided<[1]>>
// CHECK-NEXT:  }
func.func @subview_beyond_cast_source(%m: memref<4xf32>) -> memref<8xf32, strided<[1]>> {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.subview %0[0] [8] [1] : memref<?xf32> to memref<8xf32, strided<[1]>>
  return %1 : memref<8xf32, strided<[1]>>
}

// The last dimension is the one that is dropped, though all strides look alike.
// CHECK-LABEL: func.func @rank_reduction(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?x?x?xf32, strided<[?, ?, ?]>>) -> memref<1x?xf32, strided<[?, ?]>> {
// CHECK-NEXT:    %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][0, 0, 0] [1, 4, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?]>> to memref<1x4xf32, strided<[?, ?]>>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[SUBVIEW]] : memref<1x4xf32, strided<[?, ?]>> to memref<1x?xf32, strided<[?, ?]>>
// CHECK-NEXT:    return %[[CAST]] : memref<1x?xf32, strided<[?, ?]>>
// CHECK-NEXT:  }
func.func @rank_reduction(%m: memref<?x?x?xf32, strided<[?, ?, ?]>>) -> memref<1x?xf32, strided<[?, ?]>> {
  %c4 = arith.constant 4 : index
  %0 = memref.subview %m[0, 0, 0] [1, %c4, 1] [1, 1, 1] : memref<?x?x?xf32, strided<[?, ?, ?]>> to memref<1x?xf32, strided<[?, ?]>>
  return %0 : memref<1x?xf32, strided<[?, ?]>>
}

// The types are equal, and the strides are not.
// CHECK-LABEL: func.func @new_dynamic_stride(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32, strided<[?]>>, %[[ARG1:.*]]: index) -> memref<4xf32, strided<[?]>> {
// CHECK-NEXT:    %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [4], strides: [%[[ARG1]]] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
// CHECK-NEXT:    return %[[REINTERPRET_CAST]] : memref<4xf32, strided<[?]>>
// CHECK-NEXT:  }
func.func @new_dynamic_stride(%m: memref<4xf32, strided<[?]>>, %stride: index) -> memref<4xf32, strided<[?]>> {
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [%stride] : memref<4xf32, strided<[?]>> to memref<4xf32, strided<[?]>>
  return %0 : memref<4xf32, strided<[?]>>
}

// CHECK-LABEL: func.func @negative_offset(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>) -> memref<4xf32, strided<[1], offset: ?>> {
// CHECK-NEXT:    %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ARG0]] to offset: [%[[CM1]]], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT:    return %[[REINTERPRET_CAST]] : memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT:  }
func.func @negative_offset(%m: memref<4xf32>) -> memref<4xf32, strided<[1], offset: ?>> {
  %c-1 = arith.constant -1 : index
  %0 = memref.reinterpret_cast %m to offset: [%c-1], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32, strided<[1], offset: ?>>
  return %0 : memref<4xf32, strided<[1], offset: ?>>
}

// Each thread needs a buffer of its own.
// CHECK-LABEL: func.func @alloca_of_parallel_loop(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      memref.alloca_scope  {
// CHECK-NEXT:        "demo.start"() : () -> ()
// CHECK-NEXT:        scf.forall (%[[ARG2:.*]]) in (%[[ARG1]]) {
// CHECK-NEXT:          %[[ALLOCA:.*]] = memref.alloca() : memref<f32>
// CHECK-NEXT:          "demo.use"(%[[ALLOCA]]) : (memref<f32>) -> ()
// CHECK-NEXT:        }
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @alloca_of_parallel_loop(%if: i1, %n: index) {
  scf.if %if {
    memref.alloca_scope {
      "demo.start"() : () -> ()
      scf.forall (%i) in (%n) {
        %0 = memref.alloca() : memref<f32>
        "demo.use"(%0) : (memref<f32>) -> ()
      }
    }
  }
  return
}

// CHECK-LABEL: func.func @alloca_in_unknown_op() {
// CHECK-NEXT:    "demo.region"() ({
// CHECK-NEXT:      memref.alloca_scope  {
// CHECK-NEXT:        %[[ALLOCA:.*]] = memref.alloca() : memref<f32>
// CHECK-NEXT:        "demo.use"(%[[ALLOCA]]) : (memref<f32>) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:      "demo.end"() : () -> ()
// CHECK-NEXT:    }) : () -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @alloca_in_unknown_op() {
  "demo.region"() ({
    memref.alloca_scope {
      %0 = memref.alloca() : memref<f32>
      "demo.use"(%0) : (memref<f32>) -> ()
    }
    "demo.end"() : () -> ()
  }) : () -> ()
  return
}
