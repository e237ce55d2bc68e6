// RUN: tsmlir-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: func.func @constant_sizes(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
// CHECK-NEXT:    %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc(%[[ARG0]]) {alignment = 8 : i64} : memref<4x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ALLOC]] : memref<4x?xf32> to memref<?x?xf32>
// CHECK-NEXT:    %[[ALLOCA:.*]] = memref.alloca() : memref<4xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = memref.cast %[[ALLOCA]] : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:    %[[ALLOC_1:.*]] = memref.alloc(%[[CM1]]) : memref<?xf32>
// CHECK-NEXT:    return %[[CAST]], %[[CAST_0]], %[[ALLOC_1]] : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
// CHECK-NEXT:  }
func.func @constant_sizes(%n: index) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
  %c-1 = arith.constant -1 : index
  %c4 = arith.constant 4 : index
  %0 = memref.alloc(%c4, %n) {alignment = 8} : memref<?x?xf32>
  %1 = memref.alloca(%c4) : memref<?xf32>
  %negative = memref.alloc(%c-1) : memref<?xf32>
  return %0, %1, %negative : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
}

// CHECK-LABEL: func.func @dead_allocations(
// CHECK-SAME:      %[[ARG0:.*]]: f32, %[[ARG1:.*]]: memref<memref<f32>>, %[[ARG2:.*]]: memref<4xf32>) {
// CHECK-NEXT:    %[[ALLOC:.*]] = memref.alloc() : memref<f32>
// CHECK-NEXT:    memref.store %[[ALLOC]], %[[ARG1]][] : memref<memref<f32>>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @dead_allocations(%x: f32, %slot: memref<memref<f32>>, %m: memref<4xf32>) {
  %dead = memref.alloc() : memref<f32>
  memref.store %x, %dead[] : memref<f32>
  memref.dealloc %dead : memref<f32>
  %grown = memref.realloc %m : memref<4xf32> to memref<8xf32>
  memref.dealloc %grown : memref<8xf32>
  %escapes = memref.alloc() : memref<f32>
  memref.store %escapes, %slot[] : memref<memref<f32>>
  return
}

// CHECK-LABEL: func.func @scopes(
// CHECK-SAME:      %[[ARG0:.*]]: memref<f32>, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:    memref.store %[[ARG1]], %[[ARG0]][] : memref<f32>
// CHECK-NEXT:    memref.alloca_scope  {
// CHECK-NEXT:      %[[ALLOCA_0:.*]] = memref.alloca() : memref<f32>
// CHECK-NEXT:      "demo.use"(%[[ALLOCA_0]]) : (memref<f32>) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[ALLOCA:.*]] = memref.alloca() : memref<i32>
// CHECK-NEXT:    "demo.use"(%[[ALLOCA]]) : (memref<i32>) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @scopes(%m: memref<f32>, %x: f32) {
  memref.alloca_scope {
    memref.store %x, %m[] : memref<f32>
  }
  memref.alloca_scope {
    %kept = memref.alloca() : memref<f32>
    "demo.use"(%kept) : (memref<f32>) -> ()
  }
  memref.alloca_scope {
    %last = memref.alloca() : memref<i32>
    "demo.use"(%last) : (memref<i32>) -> ()
  }
  return
}

// CHECK-LABEL: func.func @hoisting(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[ALLOCA:.*]] = memref.alloca(%[[ARG1]]) : memref<?xf32>
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      memref.alloca_scope  {
// CHECK-NEXT:        %[[V0:.*]] = "demo.size"(%[[ALLOCA]]) : (memref<?xf32>) -> index
// CHECK-NEXT:        %[[ALLOCA_0:.*]] = memref.alloca(%[[V0]]) : memref<?xi8>
// CHECK-NEXT:        "demo.use"(%[[ALLOCA_0]]) : (memref<?xi8>) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @hoisting(%if: i1, %n: index) {
  scf.if %if {
    memref.alloca_scope {
      %hoisted = memref.alloca(%n) : memref<?xf32>
      %size = "demo.size"(%hoisted) : (memref<?xf32>) -> index
      %kept = memref.alloca(%size) : memref<?xi8>
      "demo.use"(%kept) : (memref<?xi8>) -> ()
    }
  }
  return
}

// CHECK-LABEL: func.func @accesses_through_casts(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: memref<*xf32>, %[[ARG2:.*]]: index) -> f32 {
// CHECK-NEXT:    %[[V0:.*]] = memref.load %[[ARG0]][%[[ARG2]]] : memref<4xf32>
// CHECK-NEXT:    memref.store %[[V0]], %[[ARG0]][%[[ARG2]]] : memref<4xf32>
// CHECK-NEXT:    memref.prefetch %[[ARG0]][%[[ARG2]]], read, locality<1>, data : memref<4xf32>
// CHECK-NEXT:    %[[V1:.*]] = memref.atomic_rmw addf %[[V0]], %[[ARG0]][%[[ARG2]]] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT:    memref.dma_start %[[ARG0]][%[[ARG2]]], %[[ARG0]][%[[ARG2]]], %[[ARG2]], %[[ARG0]][%[[ARG2]]] : memref<4xf32>, memref<4xf32>, memref<4xf32>
// CHECK-NEXT:    memref.dma_wait %[[ARG0]][%[[ARG2]]], %[[ARG2]] : memref<4xf32>
// CHECK-NEXT:    memref.dealloc %[[ARG0]] : memref<4xf32>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG1]] : memref<*xf32> to memref<?xf32>
// CHECK-NEXT:    %[[V2:.*]] = memref.load %[[CAST]][%[[ARG2]]] : memref<?xf32>
// CHECK-NEXT:    return %[[V2]] : f32
// CHECK-NEXT:  }
func.func @accesses_through_casts(%m: memref<4xf32>, %any: memref<*xf32>, %i: index) -> f32 {
  %cast = memref.cast %m : memref<4xf32> to memref<?xf32>
  %0 = memref.load %cast[%i] : memref<?xf32>
  memref.store %0, %cast[%i] : memref<?xf32>
  memref.prefetch %cast[%i], read, locality<1>, data : memref<?xf32>
  %1 = memref.atomic_rmw addf %0, %cast[%i] : (f32, memref<?xf32>) -> f32
  memref.dma_start %cast[%i], %cast[%i], %i, %cast[%i] : memref<?xf32>, memref<?xf32>, memref<?xf32>
  memref.dma_wait %cast[%i], %i : memref<?xf32>
  memref.dealloc %cast : memref<?xf32>
  %ranked = memref.cast %any : memref<*xf32> to memref<?xf32>
  %2 = memref.load %ranked[%i] : memref<?xf32>
  return %2 : f32
}

// CHECK-LABEL: func.func @copies(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: memref<?xf32>, %[[ARG2:.*]]: memref<0xf32>) {
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG1]] : memref<?xf32> to memref<4xf32>
// CHECK-NEXT:    memref.copy %[[ARG0]], %[[CAST]] : memref<4xf32> to memref<4xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @copies(%a: memref<4xf32>, %b: memref<?xf32>, %none: memref<0xf32>) {
  memref.copy %a, %a : memref<4xf32> to memref<4xf32>
  memref.copy %none, %b : memref<0xf32> to memref<?xf32>
  %vague = memref.cast %a : memref<4xf32> to memref<?xf32>
  %precise = memref.cast %b : memref<?xf32> to memref<4xf32>
  memref.copy %vague, %precise : memref<?xf32> to memref<4xf32>
  return
}

// CHECK-LABEL: func.func @cast_chains(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>) -> (memref<4xf32>, memref<4xf32, 2>, memref<4xf32>) {
// CHECK-NEXT:    %[[MEMSPACECAST:.*]] = memref.memory_space_cast %[[ARG0]] : memref<4xf32> to memref<4xf32, 2>
// CHECK-NEXT:    %[[ASSUME_ALIGN:.*]] = memref.assume_alignment %[[ARG0]], 16 : memref<4xf32>
// CHECK-NEXT:    %[[ASSUME_ALIGN_0:.*]] = memref.assume_alignment %[[ASSUME_ALIGN]], 32 : memref<4xf32>
// CHECK-NEXT:    return %[[ARG0]], %[[MEMSPACECAST]], %[[ASSUME_ALIGN_0]] : memref<4xf32>, memref<4xf32, 2>, memref<4xf32>
// CHECK-NEXT:  }
func.func @cast_chains(%m: memref<4xf32>) -> (memref<4xf32>, memref<4xf32, 2>, memref<4xf32>) {
  %0 = memref.cast %m : memref<4xf32> to memref<?xf32>
  %1 = memref.cast %0 : memref<?xf32> to memref<4xf32>
  %2 = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %3 = memref.memory_space_cast %2 : memref<4xf32, 1> to memref<4xf32, 2>
  %4 = memref.assume_alignment %m, 16 : memref<4xf32>
  %same = memref.assume_alignment %4, 16 : memref<4xf32>
  %other = memref.assume_alignment %same, 32 : memref<4xf32>
  return %1, %3, %other : memref<4xf32>, memref<4xf32, 2>, memref<4xf32>
}

// CHECK-LABEL: func.func @dims(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x?xf32>, %[[ARG1:.*]]: memref<*xf32>, %[[ARG2:.*]]: index) -> (index, index, index, index, index, index, index) {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[DIM:.*]] = memref.dim %[[ARG0]], %[[C1]] : memref<4x?xf32>
// CHECK-NEXT:    %[[DIM_0:.*]] = memref.dim %[[ARG0]], %[[C2]] : memref<4x?xf32>
// CHECK-NEXT:    %[[V0:.*]] = memref.rank %[[ARG1]] : memref<*xf32>
// CHECK-NEXT:    return %[[C4]], %[[DIM]], %[[DIM_0]], %[[ARG2]], %[[ARG2]], %[[C2]], %[[V0]] : index, index, index, index, index, index, index
// CHECK-NEXT:  }
func.func @dims(%m: memref<4x?xf32>, %any: memref<*xf32>, %n: index) -> (index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %static = memref.dim %m, %c0 : memref<4x?xf32>
  %unknown = memref.dim %m, %c1 : memref<4x?xf32>
  %beyond = memref.dim %m, %c2 : memref<4x?xf32>
  %buffer = memref.alloc(%n) : memref<2x?xf32>
  %given = memref.dim %buffer, %c1 : memref<2x?xf32>
  %row = memref.subview %m[0, 0] [1, %n] [1, 1] : memref<4x?xf32> to memref<?xf32, strided<[1]>>
  %length = memref.dim %row, %c0 : memref<?xf32, strided<[1]>>
  %rank = memref.rank %m : memref<4x?xf32>
  %unranked = memref.rank %any : memref<*xf32>
  return %static, %unknown, %beyond, %given, %length, %rank, %unranked : index, index, index, index, index, index, index
}

// CHECK-LABEL: func.func @dim_of_reshape(
// CHECK-SAME:      %[[ARG0:.*]]: memref<*xf32>, %[[ARG1:.*]]: memref<?xi32>, %[[ARG2:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[RESHAPE:.*]] = memref.reshape %[[ARG0]](%[[ARG1]]) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
// CHECK-NEXT:    %[[V0:.*]] = memref.load %[[ARG1]][%[[ARG2]]] : memref<?xi32>
// CHECK-NEXT:    %[[V1:.*]] = arith.index_cast %[[V0]] : i32 to index
// CHECK-NEXT:    %[[V2:.*]] = "demo.index"() : () -> index
// CHECK-NEXT:    %[[DIM:.*]] = memref.dim %[[RESHAPE]], %[[V2]] : memref<*xf32>
// CHECK-NEXT:    return %[[V1]], %[[DIM]] : index, index
// CHECK-NEXT:  }
func.func @dim_of_reshape(%m: memref<*xf32>, %shape: memref<?xi32>, %i: index) -> (index, index) {
  %0 = memref.reshape %m(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  %later = "demo.index"() : () -> index
  %read = memref.dim %0, %i : memref<*xf32>
  %kept = memref.dim %0, %later : memref<*xf32>
  return %read, %kept : index, index
}

// CHECK-LABEL: func.func @metadata(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x?xf32>) -> (index, index, index, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[BASE_BUFFER:.*]], %[[OFFSET:.*]], %[[SIZES:.*]]:2, %[[STRIDES:.*]]:2 = memref.extract_strided_metadata %[[ARG0]] : memref<4x?xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:    return %[[C0]], %[[C4]], %[[SIZES]]#1, %[[C1]] : index, index, index, index
// CHECK-NEXT:  }
func.func @metadata(%m: memref<4x?xf32>) -> (index, index, index, index) {
  %cast = memref.cast %m : memref<4x?xf32> to memref<?x?xf32>
  %0:6 = memref.extract_strided_metadata %cast : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  return %0#1, %0#2, %0#3, %0#5 : index, index, index, index
}

// CHECK-LABEL: func.func @reinterpret_of_base(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index) -> (memref<?xf32>, memref<?xf32>) {
// CHECK-NEXT:    %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [%[[ARG1]]], strides: [1] : memref<?xf32> to memref<?xf32>
// CHECK-NEXT:    return %[[ARG0]], %[[REINTERPRET_CAST]] : memref<?xf32>, memref<?xf32>
// CHECK-NEXT:  }
func.func @reinterpret_of_base(%m: memref<?xf32>, %i: index) -> (memref<?xf32>, memref<?xf32>) {
  %0:4 = memref.extract_strided_metadata %m : memref<?xf32> -> memref<f32>, index, index, index
  %same = memref.reinterpret_cast %0#0 to offset: [0], sizes: [%0#2], strides: [1] : memref<f32> to memref<?xf32>
  %other = memref.reinterpret_cast %0#0 to offset: [0], sizes: [%i], strides: [1] : memref<f32> to memref<?xf32>
  return %same, %other : memref<?xf32>, memref<?xf32>
}

// CHECK-LABEL: func.func @reinterpret(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8xf32>) -> (memref<8xf32>, memref<?xf32>, memref<2xf32>) {
// CHECK-NEXT:    %[[REINTERPRET_CAST:.*]] = memref.reinterpret_cast %[[ARG0]] to offset: [0], sizes: [2], strides: [1] : memref<8xf32> to memref<2xf32, strided<[1]>>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[REINTERPRET_CAST]] : memref<2xf32, strided<[1]>> to memref<?xf32>
// CHECK-NEXT:    %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][4] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 4>>
// CHECK-NEXT:    %[[REINTERPRET_CAST_0:.*]] = memref.reinterpret_cast %[[SUBVIEW]] to offset: [0], sizes: [2], strides: [1] : memref<4xf32, strided<[1], offset: 4>> to memref<2xf32>
// CHECK-NEXT:    return %[[ARG0]], %[[CAST]], %[[REINTERPRET_CAST_0]] : memref<8xf32>, memref<?xf32>, memref<2xf32>
// CHECK-NEXT:  }
func.func @reinterpret(%m: memref<8xf32>) -> (memref<8xf32>, memref<?xf32>, memref<2xf32>) {
  %c2 = arith.constant 2 : index
  %same = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<8xf32> to memref<8xf32>
  %front = memref.subview %m[0] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1]>>
  %0 = memref.reinterpret_cast %front to offset: [0], sizes: [%c2], strides: [1] : memref<4xf32, strided<[1]>> to memref<?xf32>
  %back = memref.subview %m[4] [4] [1] : memref<8xf32> to memref<4xf32, strided<[1], offset: 4>>
  %1 = memref.reinterpret_cast %back to offset: [0], sizes: [2], strides: [1] : memref<4xf32, strided<[1], offset: 4>> to memref<2xf32>
  return %same, %0, %1 : memref<8xf32>, memref<?xf32>, memref<2xf32>
}

// CHECK-LABEL: func.func @subviews(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4x8xf32>, %[[ARG1:.*]]: index) -> (memref<?xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[?]>>, memref<4x8xf32, strided<[8, 1]>>, memref<2x?xf32, strided<[?, 1]>>) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[SUBVIEW:.*]] = memref.subview %[[ARG0]][1, 0] [1, 4] [1, 1] : memref<4x8xf32> to memref<4xf32, strided<[1], offset: 8>>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[SUBVIEW]] : memref<4xf32, strided<[1], offset: 8>> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT:    %[[SUBVIEW_0:.*]] = memref.subview %[[ARG0]][%[[C4]], 0] [1, 4] [1, 1] : memref<4x8xf32> to memref<4xf32, strided<[1], offset: ?>>
// CHECK-NEXT:    %[[SUBVIEW_1:.*]] = memref.subview %[[ARG0]][0, 0] [1, 4] [1, %[[C0]]] : memref<4x8xf32> to memref<4xf32, strided<[?]>>
// CHECK-NEXT:    %[[CAST_2:.*]] = memref.cast %[[ARG0]] : memref<4x8xf32> to memref<4x8xf32, strided<[8, 1]>>
// CHECK-NEXT:    %[[SUBVIEW_3:.*]] = memref.subview %[[ARG0]][0, 0] [2, %[[ARG1]]] [1, 1] : memref<4x8xf32> to memref<2x?xf32, strided<[8, 1]>>
// CHECK-NEXT:    %[[CAST_4:.*]] = memref.cast %[[SUBVIEW_3]] : memref<2x?xf32, strided<[8, 1]>> to memref<2x?xf32, strided<[?, 1]>>
// CHECK-NEXT:    return %[[CAST]], %[[SUBVIEW_0]], %[[SUBVIEW_1]], %[[CAST_2]], %[[CAST_4]] : memref<?xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[?]>>, memref<4x8xf32, strided<[8, 1]>>, memref<2x?xf32, strided<[?, 1]>>
// CHECK-NEXT:  }
func.func @subviews(%m: memref<4x8xf32>, %n: index) -> (memref<?xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[?]>>, memref<4x8xf32, strided<[8, 1]>>, memref<2x?xf32, strided<[?, 1]>>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %literal = memref.subview %m[%c1, 0] [1, %c4] [1, 1] : memref<4x8xf32> to memref<?xf32, strided<[1], offset: ?>>
  %outside = memref.subview %m[%c4, 0] [1, 4] [1, 1] : memref<4x8xf32> to memref<4xf32, strided<[1], offset: ?>>
  %still = memref.subview %m[0, 0] [1, 4] [1, %c0] : memref<4x8xf32> to memref<4xf32, strided<[?]>>
  %whole = memref.subview %m[0, 0] [4, 8] [1, 1] : memref<4x8xf32> to memref<4x8xf32, strided<[8, 1]>>
  %cast = memref.cast %m : memref<4x8xf32> to memref<?x?xf32>
  %0 = memref.subview %cast[0, 0] [2, %n] [1, 1] : memref<?x?xf32> to memref<2x?xf32, strided<[?, 1]>>
  %again = memref.subview %0[0, 0] [2, %n] [1, 1] : memref<2x?xf32, strided<[?, 1]>> to memref<2x?xf32, strided<[?, 1]>>
  return %literal, %outside, %still, %whole, %again : memref<?xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[1], offset: ?>>, memref<4xf32, strided<[?]>>, memref<4x8xf32, strided<[8, 1]>>, memref<2x?xf32, strided<[?, 1]>>
}

// CHECK-LABEL: func.func @views(
// CHECK-SAME:      %[[ARG0:.*]]: memref<64xi8>, %[[ARG1:.*]]: index) -> (memref<?x?xf32>, memref<64xi8>, memref<64xi8>) {
// CHECK-NEXT:    %[[VIEW:.*]] = memref.view %[[ARG0]][%[[ARG1]]][%[[ARG1]]] : memref<64xi8> to memref<2x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[VIEW]] : memref<2x?xf32> to memref<?x?xf32>
// CHECK-NEXT:    %[[VIEW_0:.*]] = memref.view %[[ARG0]][%[[ARG1]]][] : memref<64xi8> to memref<64xi8>
// CHECK-NEXT:    return %[[CAST]], %[[ARG0]], %[[VIEW_0]] : memref<?x?xf32>, memref<64xi8>, memref<64xi8>
// CHECK-NEXT:  }
func.func @views(%bytes: memref<64xi8>, %i: index) -> (memref<?x?xf32>, memref<64xi8>, memref<64xi8>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %cast = memref.cast %bytes : memref<64xi8> to memref<?xi8>
  %0 = memref.view %cast[%i][%c2, %i] : memref<?xi8> to memref<?x?xf32>
  %same = memref.view %bytes[%c0][] : memref<64xi8> to memref<64xi8>
  %shifted = memref.view %bytes[%i][] : memref<64xi8> to memref<64xi8>
  return %0, %same, %shifted : memref<?x?xf32>, memref<64xi8>, memref<64xi8>
}

// CHECK-LABEL: func.func @transposes(
// CHECK-SAME:      %[[ARG0:.*]]: memref<2x3x4xf32>) -> (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>) {
// CHECK-NEXT:    %[[TRANSPOSE:.*]] = memref.transpose %[[ARG0]] (d0, d1, d2) -> (d2, d1, d0) : memref<2x3x4xf32> to memref<4x3x2xf32, strided<[1, 4, 12]>>
// CHECK-NEXT:    return %[[TRANSPOSE]], %[[ARG0]] : memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>
// CHECK-NEXT:  }
func.func @transposes(%m: memref<2x3x4xf32>) -> (memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>) {
  %0 = memref.transpose %m (i, j, k) -> (j, k, i) : memref<2x3x4xf32> to memref<3x4x2xf32, strided<[4, 1, 12]>>
  %1 = memref.transpose %0 (i, j, k) -> (j, i, k) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<4x3x2xf32, strided<[1, 4, 12]>>
  %back = memref.transpose %0 (i, j, k) -> (k, i, j) : memref<3x4x2xf32, strided<[4, 1, 12]>> to memref<2x3x4xf32>
  return %1, %back : memref<4x3x2xf32, strided<[1, 4, 12]>>, memref<2x3x4xf32>
}

// CHECK-LABEL: func.func @reshape_chains(
// CHECK-SAME:      %[[ARG0:.*]]: memref<2x3x4xf32>, %[[ARG1:.*]]: memref<2x3x4xf32, strided<[24, 8, 2]>>) -> (memref<24xf32>, memref<2x3x4xf32>, memref<24xf32, strided<[2]>>) {
// CHECK-NEXT:    %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1, 2]] : memref<2x3x4xf32> into memref<24xf32>
// CHECK-NEXT:    %[[COLLAPSE_SHAPE_0:.*]] = memref.collapse_shape %[[ARG1]] {{\[\[}}0, 1], [2]] : memref<2x3x4xf32, strided<[24, 8, 2]>> into memref<6x4xf32, strided<[8, 2]>>
// CHECK-NEXT:    %[[COLLAPSE_SHAPE_1:.*]] = memref.collapse_shape %[[COLLAPSE_SHAPE_0]] {{\[\[}}0, 1]] : memref<6x4xf32, strided<[8, 2]>> into memref<24xf32, strided<[2]>>
// CHECK-NEXT:    return %[[COLLAPSE_SHAPE]], %[[ARG0]], %[[COLLAPSE_SHAPE_1]] : memref<24xf32>, memref<2x3x4xf32>, memref<24xf32, strided<[2]>>
// CHECK-NEXT:  }
func.func @reshape_chains(%m: memref<2x3x4xf32>, %s: memref<2x3x4xf32, strided<[24, 8, 2]>>) -> (memref<24xf32>, memref<2x3x4xf32>, memref<24xf32, strided<[2]>>) {
  %0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %flat = memref.collapse_shape %0 [[0, 1]] : memref<6x4xf32> into memref<24xf32>
  %back = memref.expand_shape %0 [[0, 1], [2]] output_shape [2, 3, 4] : memref<6x4xf32> into memref<2x3x4xf32>
  %1 = memref.collapse_shape %s [[0, 1], [2]] : memref<2x3x4xf32, strided<[24, 8, 2]>> into memref<6x4xf32, strided<[8, 2]>>
  %strided = memref.collapse_shape %1 [[0, 1]] : memref<6x4xf32, strided<[8, 2]>> into memref<24xf32, strided<[2]>>
  return %flat, %back, %strided : memref<24xf32>, memref<2x3x4xf32>, memref<24xf32, strided<[2]>>
}

// CHECK-LABEL: func.func @reshapes_of_casts(
// CHECK-SAME:      %[[ARG0:.*]]: memref<2x6xf32>, %[[ARG1:.*]]: index) -> (memref<?xf32>, memref<2x?x3xf32>, memref<2x?x3xf32>) {
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG0]] : memref<2x6xf32> to memref<2x?xf32>
// CHECK-NEXT:    %[[COLLAPSE_SHAPE:.*]] = memref.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : memref<2x6xf32> into memref<12xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = memref.cast %[[COLLAPSE_SHAPE]] : memref<12xf32> to memref<?xf32>
// CHECK-NEXT:    %[[EXPAND_SHAPE:.*]] = memref.expand_shape %[[ARG0]] {{\[\[}}0], [1, 2]] output_shape [2, 2, 3] : memref<2x6xf32> into memref<2x2x3xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = memref.cast %[[EXPAND_SHAPE]] : memref<2x2x3xf32> to memref<2x?x3xf32>
// CHECK-NEXT:    %[[EXPAND_SHAPE_2:.*]] = memref.expand_shape %[[CAST]] {{\[\[}}0], [1, 2]] output_shape [2, %[[ARG1]], 3] : memref<2x?xf32> into memref<2x?x3xf32>
// CHECK-NEXT:    return %[[CAST_0]], %[[CAST_1]], %[[EXPAND_SHAPE_2]] : memref<?xf32>, memref<2x?x3xf32>, memref<2x?x3xf32>
// CHECK-NEXT:  }
func.func @reshapes_of_casts(%m: memref<2x6xf32>, %n: index) -> (memref<?xf32>, memref<2x?x3xf32>, memref<2x?x3xf32>) {
  %c2 = arith.constant 2 : index
  %cast = memref.cast %m : memref<2x6xf32> to memref<2x?xf32>
  %0 = memref.collapse_shape %cast [[0, 1]] : memref<2x?xf32> into memref<?xf32>
  %1 = memref.expand_shape %cast [[0], [1, 2]] output_shape [2, %c2, 3] : memref<2x?xf32> into memref<2x?x3xf32>
  %kept = memref.expand_shape %cast [[0], [1, 2]] output_shape [2, %n, 3] : memref<2x?xf32> into memref<2x?x3xf32>
  return %0, %1, %kept : memref<?xf32>, memref<2x?x3xf32>, memref<2x?x3xf32>
}
