// RUN: tsmlir-opt %s --allow-unregistered-dialect --lower-affine | FileCheck %s

// CHECK-LABEL: func.func @loop(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.maxsi %[[C0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[C9:.*]] = arith.constant 9 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[V0]] to %[[C9]] step %[[C2]] {
// CHECK-NEXT:      %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:      %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:      %[[V1:.*]] = arith.addi %[[ARG2]], %[[CM1]] : index
// CHECK-NEXT:      %[[V2:.*]] = arith.cmpi sge, %[[V1]], %[[C0_0]] : index
// CHECK-NEXT:      %[[CM4:.*]] = arith.constant -4 : index
// CHECK-NEXT:      %[[V3:.*]] = arith.addi %[[ARG2]], %[[CM4]] : index
// CHECK-NEXT:      %[[V4:.*]] = arith.cmpi eq, %[[V3]], %[[C0_0]] : index
// CHECK-NEXT:      %[[V5:.*]] = arith.andi %[[V2]], %[[V4]] : i1
// CHECK-NEXT:      scf.if %[[V5]] {
// CHECK-NEXT:        %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:        %[[V6:.*]] = arith.addi %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:        %[[V7:.*]] = memref.load %[[ARG0]][%[[V6]]] : memref<?xf32>
// CHECK-NEXT:        memref.store %[[V7]], %[[ARG0]][%[[ARG2]]] : memref<?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @loop(%m: memref<?xf32>, %n: index) {
  affine.for %i = max affine_map<()[s] -> (0, s)>()[%n] to 9 step 2 {
    affine.if affine_set<(d) : (d - 1 >= 0, d - 4 == 0)>(%i) {
      %x = affine.load %m[%i + 1] : memref<?xf32>
      affine.store %x, %m[%i] : memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @transfers(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: memref<1xi32>, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    memref.prefetch %[[ARG0]][%[[ARG2]]], read, locality<3>, data : memref<?xf32>
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.addi %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    memref.dma_start %[[ARG0]][%[[ARG2]]], %[[ARG0]][%[[V0]]], %[[ARG2]], %[[ARG1]][%[[C0]]] : memref<?xf32>, memref<?xf32>, memref<1xi32>
// CHECK-NEXT:    %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    memref.dma_wait %[[ARG1]][%[[C0_0]]], %[[ARG2]] : memref<1xi32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @transfers(%m: memref<?xf32>, %tag: memref<1xi32>, %n: index) {
  affine.prefetch %m[%n], read, locality<3>, data : memref<?xf32>
  affine.dma_start %m[%n], %m[%n + 1], %tag[0], %n : memref<?xf32>, memref<?xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}

// CHECK-LABEL: func.func @reduction(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:    %[[V0:.*]] = scf.parallel (%[[ARG1:.*]]) = (%[[C0]]) to (%[[C3]]) step (%[[C1]]) init (%[[CST]]) -> f32 {
// CHECK-NEXT:      scf.reduce(%[[ARG0]] : f32) {
// CHECK-NEXT:      ^bb0(%[[ARG2:.*]]: f32, %[[ARG3:.*]]: f32):
// CHECK-NEXT:        %[[V1:.*]] = arith.maximumf %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:        scf.reduce.return %[[V1]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : f32
// CHECK-NEXT:  }
func.func @reduction(%x: f32) -> f32 {
  %r = affine.parallel (%i) = (0) to (3) reduce ("maximumf") -> f32 {
    affine.yield %x : f32
  }
  return %r : f32
}

// CHECK-LABEL: func.func @folds_see_the_input(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index, index) {
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.addi %[[C4]], %[[C1]] : index
// CHECK-NEXT:    %[[V1:.*]] = index.add %[[C3]], %[[C3]]
// CHECK-NEXT:    return %[[V0]], %[[ARG0]], %[[V1]] : index, index, index
// CHECK-NEXT:  }
func.func @folds_see_the_input(%n: index) -> (index, index, index) {
  %c3 = arith.constant 3 : index
  %a = affine.apply affine_map<()[s] -> (s + 1)>()[%c3]
  %b = affine.apply affine_map<()[s] -> (s + 1)>()[%a]
  %same = builtin.unrealized_conversion_cast %n : index to index
  %kept = index.add %c3, %c3
  return %b, %same, %kept : index, index, index
}
