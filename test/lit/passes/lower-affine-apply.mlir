// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --lower-affine-apply --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @sequences(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index) {
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.muli %[[ARG0]], %[[C3]] overflow<nsw> : index
// CHECK-NEXT:    %[[V1:.*]] = arith.addi %[[V0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.remsi %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V3:.*]] = arith.cmpi slt, %[[V2]], %[[C0]] : index
// CHECK-NEXT:    %[[V4:.*]] = arith.addi %[[V2]], %[[ARG1]] : index
// CHECK-NEXT:    %[[V5:.*]] = arith.select %[[V3]], %[[V4]], %[[V2]] : index
// CHECK-NEXT:    %[[C0_0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[V6:.*]] = arith.cmpi slt, %[[ARG0]], %[[C0_0]] : index
// CHECK-NEXT:    %[[V7:.*]] = arith.subi %[[CM1]], %[[ARG0]] : index
// CHECK-NEXT:    %[[V8:.*]] = arith.select %[[V6]], %[[V7]], %[[ARG0]] : index
// CHECK-NEXT:    %[[V9:.*]] = arith.divsi %[[V8]], %[[ARG1]] : index
// CHECK-NEXT:    %[[V10:.*]] = arith.subi %[[CM1]], %[[V9]] : index
// CHECK-NEXT:    %[[V11:.*]] = arith.select %[[V6]], %[[V10]], %[[V9]] : index
// CHECK-NEXT:    %[[C0_1:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V12:.*]] = arith.cmpi sle, %[[ARG0]], %[[C0_1]] : index
// CHECK-NEXT:    %[[V13:.*]] = arith.subi %[[C0_1]], %[[ARG0]] : index
// CHECK-NEXT:    %[[V14:.*]] = arith.subi %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:    %[[V15:.*]] = arith.select %[[V12]], %[[V13]], %[[V14]] : index
// CHECK-NEXT:    %[[V16:.*]] = arith.divui %[[V15]], %[[ARG1]] : index
// CHECK-NEXT:    %[[V17:.*]] = arith.subi %[[C0_1]], %[[V16]] : index
// CHECK-NEXT:    %[[V18:.*]] = arith.addi %[[V16]], %[[C1]] : index
// CHECK-NEXT:    %[[V19:.*]] = arith.select %[[V12]], %[[V17]], %[[V18]] : index
// CHECK-NEXT:    return %[[V1]], %[[V5]], %[[V11]], %[[V19]] : index, index, index, index
// CHECK-NEXT:  }
func.func @sequences(%a: index, %b: index) -> (index, index, index, index) {
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + s0)>(%a)[%b]
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%a)[%b]
  %2 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%a)[%b]
  %3 = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%a)[%b]
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: func.func @constants() -> index {
// CHECK-NEXT:    %[[CM7:.*]] = arith.constant -7 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    return %[[C1]] : index
// CHECK-NEXT:  }
func.func @constants() -> index {
  %c = arith.constant -7 : index
  %0 = affine.apply affine_map<(d0) -> (d0 mod 4)>(%c)
  return %0 : index
}

// CHECK-LABEL: func.func @original_name(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.addi %[[ARG0]], %[[C1]] : index
// CHECK-NEXT:    return %[[ARG0]], %[[V0]] : index, index
// CHECK-NEXT:  }
func.func @original_name(%a: index) -> (index, index) {
  %0:2 = "affine_apply"(%a) {map = affine_map<(d0) -> (d0, d0 + 1)>} : (index) -> (index, index)
  return %0#0, %0#1 : index, index
}

// CHECK-LABEL: func.func @composed(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:      %[[V0:.*]] = arith.addi %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:      %[[V1:.*]] = affine.load %[[ARG0]][(%[[ARG2]] + 1) floordiv 2] : memref<8xf32>
// CHECK-NEXT:      memref.store %[[V1]], %[[ARG0]][%[[V0]]] : memref<8xf32>
// CHECK-NEXT:      affine.for %[[ARG3:.*]] = affine_map<(d0) -> (d0 + 1)>(%[[ARG2]]) to affine_map<()[s0] -> (s0 mod 4)>()[%[[ARG1]]] {
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.if affine_set<(d0) : ((d0 + 1) floordiv 2 - 2 == 0)>(%[[ARG2]]) {
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.parallel (%[[ARG3:.*]]) = ((%[[ARG2]] + 1) floordiv 2) to (symbol(%[[ARG1]]) mod 4) {
// CHECK-NEXT:      }
// CHECK-NEXT:      affine.dma_start %[[ARG0]][(%[[ARG2]] + 1) floordiv 2], %[[ARG0]][symbol(%[[ARG1]]) mod 4], %[[ARG0]][%[[ARG2]] + 1], %[[ARG1]] : memref<8xf32>, memref<8xf32>, memref<8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @composed(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %half = affine.apply affine_map<(d0) -> (d0 floordiv 2)>(%next)
    %limit = affine.apply affine_map<()[s0] -> (s0 mod 4)>()[%n]
    %0 = affine.load %m[%half] : memref<8xf32>
    memref.store %0, %m[%next] : memref<8xf32>
    affine.for %j = affine_map<(d0) -> (d0)>(%next) to %limit {}
    affine.if affine_set<(d0) : (d0 == 2)>(%half) {}
    affine.parallel (%j) = (%half) to (symbol(%limit)) {}
    affine.dma_start %m[%half], %m[%limit], %m[%next], %n : memref<8xf32>, memref<8xf32>, memref<8xf32>
  }
  return
}

// CHECK-LABEL: func.func @composed_through_other_ops(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8x8xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = 0 to 8 {
// CHECK-NEXT:      %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:      %[[V0:.*]] = arith.addi %[[ARG2]], %[[C1]] : index
// CHECK-NEXT:      %[[V1:.*]]:2 = affine.delinearize_index %[[V0]] into (4) : index, index
// CHECK-NEXT:      %[[V2:.*]] = affine.linearize_index [%[[V1]]#1, %[[ARG2]]] by (8) : index
// CHECK-NEXT:      %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:      %[[V3:.*]] = arith.remsi %[[ARG1]], %[[C4]] : index
// CHECK-NEXT:      %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:      %[[V4:.*]] = arith.cmpi slt, %[[V3]], %[[C0]] : index
// CHECK-NEXT:      %[[V5:.*]] = arith.addi %[[V3]], %[[C4]] : index
// CHECK-NEXT:      %[[V6:.*]] = arith.select %[[V4]], %[[V5]], %[[V3]] : index
// CHECK-NEXT:      %[[V7:.*]] = arith.addi %[[V6]], %[[ARG1]] : index
// CHECK-NEXT:      %[[V8:.*]] = affine.load %[[ARG0]][((%[[ARG2]] + 1) mod 4) * 8 + %[[ARG2]], symbol(%[[ARG1]]) mod 4 + symbol(%[[ARG1]])] : memref<8x8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @composed_through_other_ops(%m: memref<8x8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %digits:2 = affine.delinearize_index %next into (4) : index, index
    %joined = affine.linearize_index [%digits#1, %i] by (8) : index
    %rest = affine.apply affine_map<()[s0] -> (s0 mod 4)>()[%n]
    %sum = arith.addi %rest, %n : index
    %0 = affine.load %m[%joined, symbol(%sum)] : memref<8x8xf32>
  }
  return
}

// CHECK-LABEL: func.func @still_symbols(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8x8xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.addi %[[ARG1]], %[[C2]] : index
// CHECK-NEXT:    affine.for %[[ARG2:.*]] = 0 to %[[V0]] {
// CHECK-NEXT:      %[[C2_0:.*]] = arith.constant 2 : index
// CHECK-NEXT:      %[[V1:.*]] = arith.muli %[[ARG1]], %[[C2_0]] overflow<nsw> : index
// CHECK-NEXT:      %[[V2:.*]] = affine.load %[[ARG0]][%[[V0]], symbol(%[[V1]])] : memref<8x8xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @still_symbols(%m: memref<8x8xf32>, %n: index) {
  %top = affine.apply affine_map<(d0) -> (d0 + 2)>(%n)
  affine.for %i = 0 to %top {
    %twice = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%n]
    %0 = affine.load %m[%top, symbol(%twice)] : memref<8x8xf32>
  }
  return
}
