// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --lower-affine | FileCheck %s

// CHECK-LABEL: func.func @no_infinity(
// CHECK-SAME:      %[[ARG0:.*]]: f8E4M3FN) -> f8E4M3FN {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 4.480000e+02 : f8E4M3FN
// CHECK-NEXT:    %[[V0:.*]] = scf.parallel (%[[ARG1:.*]]) = (%[[C0]]) to (%[[C3]]) step (%[[C1]]) init (%[[CST]]) -> f8E4M3FN {
// CHECK-NEXT:      scf.reduce(%[[ARG0]] : f8E4M3FN) {
// CHECK-NEXT:      ^bb0(%[[ARG2:.*]]: f8E4M3FN, %[[ARG3:.*]]: f8E4M3FN):
// CHECK-NEXT:        %[[V1:.*]] = arith.minimumf %[[ARG2]], %[[ARG3]] : f8E4M3FN
// CHECK-NEXT:        scf.reduce.return %[[V1]] : f8E4M3FN
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : f8E4M3FN
// CHECK-NEXT:  }
func.func @no_infinity(%x: f8E4M3FN) -> f8E4M3FN {
  %r = affine.parallel (%i) = (0) to (3) reduce ("minimumf") -> f8E4M3FN {
    affine.yield %x : f8E4M3FN
  }
  return %r : f8E4M3FN
}

// CHECK-LABEL: func.func @vectors(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[V0:.*]] = "vector.load"(%[[ARG0]], %[[ARG1]]) : (memref<?xf32>, index) -> vector<4xf32>
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    "vector.store"(%[[V0]], %[[ARG0]], %[[C0]]) : (vector<4xf32>, memref<?xf32>, index) -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @vectors(%m: memref<?xf32>, %i: index) {
  %v = affine.vector_load %m[%i] : memref<?xf32>, vector<4xf32>
  affine.vector_store %v, %m[0] : memref<?xf32>, vector<4xf32>
  return
}
