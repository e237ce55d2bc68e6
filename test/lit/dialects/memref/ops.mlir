// RUN: tsmlir-opt %s | FileCheck %s
// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @allocation(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc() : memref<4xf32>
// CHECK-NEXT:    %[[ALLOC_0:.*]] = memref.alloc(%[[ARG0]])[%[[ARG1]]] {alignment = 64 : i64} : memref<?x4xf32, strided<[4, 1], offset: ?>, 1>
// CHECK-NEXT:    %[[ALLOCA:.*]] = memref.alloca(%[[ARG0]]) {alignment = 8 : i64, tag} : memref<?xi8>
// CHECK-NEXT:    %[[V0:.*]] = memref.realloc %[[ALLOC]](%[[ARG0]]) {alignment = 16 : i64} : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:    %[[V1:.*]] = memref.realloc %[[V0]] : memref<?xf32> to memref<8xf32>
// CHECK-NEXT:    memref.dealloc %[[V1]] : memref<8xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @allocation(%n: index, %s: index) {
  %0 = memref.alloc() : memref<4xf32>
  %1 = memref.alloc(%n)[%s] {alignment = 64} : memref<?x4xf32, strided<[4, 1], offset: ?>, 1>
  %2 = memref.alloca(%n) {alignment = 8, tag} : memref<?xi8>
  %3 = memref.realloc %0(%n) {alignment = 16} : memref<4xf32> to memref<?xf32>
  %4 = memref.realloc %3 : memref<?xf32> to memref<8xf32>
  memref.dealloc %4 : memref<8xf32>
  return
}

// CHECK-LABEL: func.func @scopes(
// CHECK-SAME:      %[[ARG0:.*]]: f32) {
// CHECK-NEXT:    memref.alloca_scope  {
// CHECK-NEXT:      %[[ALLOCA:.*]] = memref.alloca() : memref<f32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V0:.*]] = memref.alloca_scope  -> (f32) {
// CHECK-NEXT:      memref.alloca_scope.return %[[ARG0]] : f32
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @scopes(%x: f32) {
  memref.alloca_scope {
    %0 = memref.alloca() : memref<f32>
  }
  %1 = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %x : f32
  } {tag}
  return
}

// CHECK-LABEL: memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 32 : i64}
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 32}
// CHECK-LABEL: memref.global @blank : memref<3xf32> = uninitialized
memref.global @blank : memref<3xf32> = uninitialized
// CHECK-LABEL: memref.global "private" @external : memref<f32>
memref.global "private" @external : memref<f32>
// CHECK-LABEL: func.func @globals() {
// CHECK-NEXT:    %[[V0:.*]] = memref.get_global @table : memref<2xi32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @globals() {
  %0 = memref.get_global @table : memref<2xi32>
  return
}

// CHECK-LABEL: func.func @access(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x?xf32>, %[[ARG1:.*]]: memref<*xf32>, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[V0:.*]] = memref.load %[[ARG0]][%[[ARG2]], %[[ARG2]]] {nontemporal = true} : memref<4x?xf32>
// CHECK-NEXT:    memref.store %[[V0]], %[[ARG0]][%[[ARG2]], %[[ARG2]]] {alignment = 4 : i64} : memref<4x?xf32>
// CHECK-NEXT:    memref.copy %[[ARG0]], %[[ARG1]] : memref<4x?xf32> to memref<*xf32>
// CHECK-NEXT:    memref.prefetch %[[ARG0]][%[[ARG2]], %[[ARG2]]], read, locality<3>, data : memref<4x?xf32>
// CHECK-NEXT:    memref.prefetch %[[ARG0]][%[[ARG2]], %[[ARG2]]], write, locality<0>, instr : memref<4x?xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @access(%m: memref<4x?xf32>, %any: memref<*xf32>, %i: index) {
  %0 = memref.load %m[%i, %i] {nontemporal = true} : memref<4x?xf32>
  memref.store %0, %m[%i, %i] {alignment = 4, nontemporal = false} : memref<4x?xf32>
  memref.copy %m, %any : memref<4x?xf32> to memref<*xf32>
  memref.prefetch %m[%i, %i], read, locality<3>, data : memref<4x?xf32>
  memref.prefetch %m[%i, %i], write, locality<0>, instr : memref<4x?xf32>
  return
}

// CHECK-LABEL: func.func @atomics(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[V0:.*]] = memref.atomic_rmw addf %[[ARG1]], %[[ARG0]][%[[ARG2]]] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT:    %[[V1:.*]] = memref.generic_atomic_rmw %[[ARG0]][%[[ARG2]]] : memref<4xf32> {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: f32):
// CHECK-NEXT:      %[[V2:.*]] = arith.mulf %[[ARG3]], %[[ARG1]] : f32
// CHECK-NEXT:      memref.atomic_yield %[[V2]] : f32
// CHECK-NEXT:    } {tag}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @atomics(%m: memref<4xf32>, %x: f32, %i: index) {
  %0 = memref.atomic_rmw addf %x, %m[%i] : (f32, memref<4xf32>) -> f32
  %1 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %x : f32
    memref.atomic_yield %new : f32
  } {tag}
  return
}

// CHECK-LABEL: func.func @transfers(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x4xf32>, %[[ARG1:.*]]: memref<16xf32, 1>, %[[ARG2:.*]]: memref<1xi32>, %[[ARG3:.*]]: index, %[[ARG4:.*]]: index) {
// CHECK-NEXT:    memref.dma_start %[[ARG0]][%[[ARG3]], %[[ARG3]]], %[[ARG1]][%[[ARG3]]], %[[ARG4]], %[[ARG2]][%[[ARG3]]] : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
// CHECK-NEXT:    memref.dma_start %[[ARG1]][%[[ARG3]]], %[[ARG0]][%[[ARG3]], %[[ARG3]]], %[[ARG4]], %[[ARG2]][%[[ARG3]]], %[[ARG4]], %[[ARG3]] : memref<16xf32, 1>, memref<4x4xf32>, memref<1xi32>
// CHECK-NEXT:    memref.dma_wait %[[ARG2]][%[[ARG3]]], %[[ARG4]] : memref<1xi32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @transfers(%a: memref<4x4xf32>, %b: memref<16xf32, 1>, %tag: memref<1xi32>, %i: index, %n: index) {
  memref.dma_start %a[%i, %i], %b[%i], %n, %tag[%i] : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
  memref.dma_start %b[%i], %a[%i, %i], %n, %tag[%i], %n, %i : memref<16xf32, 1>, memref<4x4xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %n : memref<1xi32>
  return
}

// CHECK-LABEL: func.func @queries(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x?xf32>, %[[ARG1:.*]]: memref<*xf32>, %[[ARG2:.*]]: memref<f32>, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[DIM:.*]] = memref.dim %[[ARG0]], %[[ARG3]] : memref<4x?xf32>
// CHECK-NEXT:    %[[V0:.*]] = memref.rank %[[ARG1]] : memref<*xf32>
// CHECK-NEXT:    %[[INTPTR:.*]] = memref.extract_aligned_pointer_as_index %[[ARG0]] : memref<4x?xf32> -> index
// CHECK-NEXT:    %[[BASE_BUFFER:.*]], %[[OFFSET:.*]], %[[SIZES:.*]]:2, %[[STRIDES:.*]]:2 = memref.extract_strided_metadata %[[ARG0]] : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:    %[[BASE_BUFFER_0:.*]], %[[OFFSET_1:.*]] = memref.extract_strided_metadata %[[ARG2]] : memref<f32> -> memref<f32>, index
// CHECK-NEXT:    %[[ASSUME_ALIGN:.*]] = memref.assume_alignment %[[ARG0]], 16 : memref<4x?xf32>
// CHECK-NEXT:    %[[V1:.*]]:2 = memref.distinct_objects %[[ARG0]], %[[ARG2]] : memref<4x?xf32>, memref<f32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @queries(%m: memref<4x?xf32>, %any: memref<*xf32>, %scalar: memref<f32>, %i: index) {
  %0 = memref.dim %m, %i : memref<4x?xf32>
  %1 = memref.rank %any : memref<*xf32>
  %2 = memref.extract_aligned_pointer_as_index %m : memref<4x?xf32> -> index
  %3:6 = memref.extract_strided_metadata %m : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
  %4:2 = memref.extract_strided_metadata %scalar : memref<f32> -> memref<f32>, index
  %5 = memref.assume_alignment %m, 16 : memref<4x?xf32>
  %6:2 = memref.distinct_objects %m, %scalar : memref<4x?xf32>, memref<f32>
  return
}

// CHECK-LABEL: func.func @casts(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x8xf32>, %[[ARG1:.*]]: memref<256xi8>, %[[ARG2:.*]]: memref<1xi32>, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<4x8xf32> to memref<?x8xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT:    %[[CAST_0:.*]] = memref.cast %[[ARG0]] : memref<4x8xf32> to memref<*xf32>
// CHECK-NEXT:    %[[MEMSPACECAST:.*]] = memref.memory_space_cast %[[ARG0]] : memref<4x8xf32> to memref<4x8xf32, 3>
// CHECK-NEXT:    %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ARG0]] to offset: [%[[ARG3]]], sizes: [2, %[[ARG3]]], strides: [%[[ARG3]], 1] : memref<4x8xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT:    %[[RESHAPE:.*]] = memref.reshape %[[ARG0]](%[[ARG2]]) : (memref<4x8xf32>, memref<1xi32>) -> memref<32xf32>
// CHECK-NEXT:    %[[VIEW:.*]] = memref.view %[[ARG1]][%[[ARG3]]][%[[ARG3]]] : memref<256xi8> to memref<?x4xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @casts(%m: memref<4x8xf32>, %bytes: memref<256xi8>, %shape: memref<1xi32>, %i: index) {
  %0 = memref.cast %m : memref<4x8xf32> to memref<?x8xf32, strided<[?, 1], offset: ?>>
  %1 = memref.cast %m : memref<4x8xf32> to memref<*xf32>
  %2 = memref.memory_space_cast %m : memref<4x8xf32> to memref<4x8xf32, 3>
  %3 = memref.reinterpret_cast %m to offset: [%i], sizes: [2, %i], strides: [%i, 1] : memref<4x8xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
  %4 = memref.reshape %m(%shape) : (memref<4x8xf32>, memref<1xi32>) -> memref<32xf32>
  %5 = memref.view %bytes[%i][%i] : memref<256xi8> to memref<?x4xf32>
  return
}

// CHECK-LABEL: func.func @strided_views(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x8xf32>, %[[ARG1:.*]]: memref<?x6xf32, strided<[12, 2], offset: 3>>, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][1, 2] [2, 3] [1, 2] : memref<4x8xf32> to memref<2x3xf32, strided<[8, 2], offset: 10>>
// CHECK-NEXT:    %[[SUBVIEW_0:.*]] = memref.subview %[[ARG0]][%[[ARG2]], 0] [1, %[[ARG2]]] [1, 1] : memref<4x8xf32> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT:    %[[SUBVIEW_1:.*]] = memref.subview %[[ARG0]][0, 0] [1, 1] [1, 1] : memref<4x8xf32> to memref<1xf32>
// CHECK-NEXT:    %[[EXPAND_SHAPE:.*]] = memref.expand_shape %[[ARG1]] {{\[\[}}0, 1], [2, 3]] output_shape [%[[ARG2]], 2, 2, 3] : memref<?x6xf32, strided<[12, 2], offset: 3>> into memref<?x2x2x3xf32, strided<[24, 12, 6, 2], offset: 3>>
// CHECK-NEXT:    %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[ARG1]] {{\[\[}}0, 1]] : memref<?x6xf32, strided<[12, 2], offset: 3>> into memref<?xf32, strided<[2], offset: 3>>
// CHECK-NEXT:    %[[COLLAPSE_SHAPE_2:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : memref<4x8xf32> into memref<32xf32>
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = memref.transpose %[[ARG0]] (d0, d1) -> (d1, d0) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @strided_views(%m: memref<4x8xf32>, %s: memref<?x6xf32, strided<[12, 2], offset: 3>>, %i: index) {
  %0 = memref.subview %m[1, 2] [2, 3] [1, 2] : memref<4x8xf32> to memref<2x3xf32, strided<[8, 2], offset: 10>>
  %1 = memref.subview %m[%i, 0] [1, %i] [1, 1] : memref<4x8xf32> to memref<?xf32, strided<[1], offset: ?>>
  %2 = memref.subview %m[0, 0] [1, 1] [1, 1] : memref<4x8xf32> to memref<1xf32>
  %3 = memref.expand_shape %s [[0, 1], [2, 3]] output_shape [%i, 2, 2, 3] : memref<?x6xf32, strided<[12, 2], offset: 3>> into memref<?x2x2x3xf32, strided<[24, 12, 6, 2], offset: 3>>
  %4 = memref.collapse_shape %s [[0, 1]] : memref<?x6xf32, strided<[12, 2], offset: 3>> into memref<?xf32, strided<[2], offset: 3>>
  %5 = memref.collapse_shape %m [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  %6 = memref.transpose %m (i, j) -> (j, i) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
  return
}
