// RUN: tsmlir-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @values(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[V0:.*]] = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%[[ARG0]])[%[[ARG1]]] {note}
// CHECK-NEXT:    %[[V1:.*]] = affine.min affine_map<(d0) -> (d0, 8)>(%[[ARG0]])
// CHECK-NEXT:    %[[V2:.*]] = affine.max affine_map<()[s0] -> (s0, 0)>()[%[[ARG1]]]
// CHECK-NEXT:    %[[V3:.*]]:3 = affine.delinearize_index %[[ARG0]] into (%[[ARG1]], 4) : index, index, index
// CHECK-NEXT:    %[[V4:.*]] = affine.linearize_index disjoint [%[[V3]]#0, %[[V3]]#1] by (2, %[[ARG1]]) : index
// CHECK-NEXT:    %[[V5:.*]] = affine.linearize_index [%[[ARG0]], %[[ARG1]]] by (4) : index
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @values(%i: index, %n: index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%n] {note}
  %1 = affine.min affine_map<(d0) -> (d0, 8)>(%i)
  %2 = affine.max affine_map<()[s0] -> (s0, 0)>()[%n]
  %3:3 = affine.delinearize_index %i into (%n, 4) : index, index, index
  %4 = affine.linearize_index disjoint [%3#0, %3#1] by (2, %n) : index
  %5 = affine.linearize_index [%i, %n] by (4) : index
  return
}

// CHECK-LABEL: func.func @memory(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8x8xf32>, %[[ARG1:.*]]: memref<1xi32>, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[V0:.*]] = affine.load %[[ARG0]][%[[ARG2]] + 1, %[[ARG2]] mod symbol(%[[ARG3]])] : memref<8x8xf32>
// CHECK-NEXT:    affine.store %[[V0]], %[[ARG0]][0, %[[ARG3]] - %[[ARG2]]] {note} : memref<8x8xf32>
// CHECK-NEXT:    %[[V1:.*]] = affine.vector_load %[[ARG0]][%[[ARG2]], 0] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:    affine.vector_store %[[V1]], %[[ARG0]][%[[ARG2]], 4] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:    affine.prefetch %[[ARG0]][%[[ARG2]], %[[ARG2]]], write, locality<2>, instr : memref<8x8xf32>
// CHECK-NEXT:    affine.dma_start %[[ARG0]][%[[ARG2]], 0], %[[ARG0]][0, symbol(%[[ARG3]])], %[[ARG1]][0], %[[ARG3]], %[[ARG2]], %[[ARG3]] : memref<8x8xf32>, memref<8x8xf32>, memref<1xi32>
// CHECK-NEXT:    affine.dma_wait %[[ARG1]][%[[ARG2]]], %[[ARG3]] : memref<1xi32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @memory(%m: memref<8x8xf32>, %t: memref<1xi32>, %i: index, %n: index) {
  %0 = affine.load %m[%i + 1, %i mod symbol(%n)] : memref<8x8xf32>
  affine.store %0, %m[0, %n - %i] {note} : memref<8x8xf32>
  %1 = affine.vector_load %m[%i, 0] : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %1, %m[%i, 4] : memref<8x8xf32>, vector<4xf32>
  affine.prefetch %m[%i, %i], write, locality<2>, instr : memref<8x8xf32>
  affine.dma_start %m[%i, 0], %m[0, symbol(%n)], %t[0], %n, %i, %n : memref<8x8xf32>, memref<8x8xf32>, memref<1xi32>
  affine.dma_wait %t[%i], %n : memref<1xi32>
  return
}

// CHECK-LABEL: func.func @control(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) {
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = -2 to %[[ARG0]] step 3 {
// CHECK-NEXT:      %[[V0:.*]] = affine.for %[[ARG3:.*]] = max affine_map<(d0) -> (d0, 0)>(%[[ARG2]]) to 9 iter_args(%[[ARG4:.*]] = %[[ARG1]]) -> (f32) {
// CHECK-NEXT:        affine.yield %[[ARG4]] : f32
// CHECK-NEXT:      } {note}
// CHECK-NEXT:      affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%[[ARG2]])[%[[ARG0]]] {
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V1:.*]] = affine.if affine_set<(d0) : (d0 == 0)>(%[[ARG2]]) -> f32 {
// CHECK-NEXT:        affine.yield %[[V0]] : f32
// CHECK-NEXT:      } else {
// CHECK-NEXT:        affine.yield %[[ARG1]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[V2:.*]] = affine.parallel (%[[ARG3:.*]], %[[ARG4:.*]]) = (max(%[[ARG2]], 0), %[[ARG2]]) to (min(symbol(%[[ARG0]]), 8), 4) step (1, 2) reduce ("addf") -> (f32) {
// CHECK-NEXT:        affine.yield %[[V1]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @control(%n: index, %x: f32) {
  affine.for %i = -2 to %n step 3 {
    %0 = affine.for %j = max affine_map<(d0) -> (d0, 0)>(%i) to 9 iter_args(%sum = %x) -> f32 {
      affine.yield %sum : f32
    } {note}
    affine.if affine_set<(d0)[s0] : (d0 - s0 >= 0)>(%i)[%n] {
    }
    %1 = affine.if affine_set<(d0) : (d0 == 0)>(%i) -> f32 {
      affine.yield %0 : f32
    } else {
      affine.yield %x : f32
    }
    %2 = affine.parallel (%j, %k) = (max(%i, 0), %i) to (min(symbol(%n), 8), 4) step (1, 2) reduce ("addf") -> f32 {
      affine.yield %1 : f32
    }
  }
  return
}

// CHECK-LABEL: func.func @valid_inputs(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = 0 to 4 {
// CHECK-NEXT:      %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V0:.*]] = arith.addi %[[ARG1]], %[[ARG1]] : index
// CHECK-NEXT:      %[[ALLOC:.*]] = memref.alloc(%[[V0]]) : memref<?xf32>
// CHECK-NEXT:      %[[DIM:.*]] = memref.dim %[[ALLOC]], %[[C0]] : memref<?xf32>
// CHECK-NEXT:      %[[V1:.*]]:2 = affine.delinearize_index %[[ARG2]] into (2) : index, index
// CHECK-NEXT:      %[[V2:.*]] = affine.load %[[ARG0]][%[[V1]]#1 + symbol(%[[DIM]])] : memref<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @valid_inputs(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %sum = arith.addi %n, %n : index
    %local = memref.alloc(%sum) : memref<?xf32>
    %size = memref.dim %local, %c0 : memref<?xf32>
    %digits:2 = affine.delinearize_index %i into (2) : index, index
    %0 = affine.load %m[%digits#1 + symbol(%size)] : memref<?xf32>
  }
  return
}
