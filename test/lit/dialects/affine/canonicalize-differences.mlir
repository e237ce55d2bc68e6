// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s
// REQUIRES: tsmlir

// A remainder wraps to 0 however high the loop starts.
// CHECK-LABEL: func.func @mod_of_loop_index(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 5 to %[[ARG0]] {
// CHECK-NEXT:      %[[V0:.*]] = affine.apply affine_map<(d0) -> ((d0 mod 8) floordiv 4)>(%[[ARG1]])
// CHECK-NEXT:      "t.use"(%[[V0]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @mod_of_loop_index(%n: index) {
  affine.for %i = 5 to %n {
    %0 = affine.apply affine_map<(d0) -> ((d0 mod 8) floordiv 4)>(%i)
    "t.use"(%0) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @mod_of_loop_index_in_a_bound() {
// CHECK-NEXT:    affine.for %[[ARG0:.*]] = 5 to 20 {
// CHECK-NEXT:      affine.for %[[ARG1:.*]] = max affine_map<(d0) -> (d0 mod 8, 3)>(%[[ARG0]]) to 9 {
// CHECK-NEXT:        "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @mod_of_loop_index_in_a_bound() {
  affine.for %i = 5 to 20 {
    affine.for %j = max affine_map<(d0) -> (d0 mod 8, 3)>(%i) to 9 {
      "t.use"(%j) : (index) -> ()
    }
  }
  return
}

// CHECK-LABEL: func.func @product_of_loop_indices() {
// CHECK-NEXT:    affine.for %[[ARG0:.*]] = 0 to 4 {
// CHECK-NEXT:      affine.for %[[ARG1:.*]] = 0 to 4 {
// CHECK-NEXT:        %[[V0:.*]] = affine.min affine_map<(d0)[s0] -> (d0 * s0, 5)>(%[[ARG0]])[%[[ARG1]]]
// CHECK-NEXT:        "t.use"(%[[V0]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @product_of_loop_indices() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 4 {
      %0 = affine.min affine_map<(d0)[s0] -> (d0 * s0, 5)>(%i)[%j]
      "t.use"(%0) : (index) -> ()
    }
  }
  return
}

// CHECK-LABEL: func.func @product_of_scf_indices(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    scf.for %[[ARG1:.*]] = %[[C1]] to %[[ARG0]] step %[[C1]] {
// CHECK-NEXT:      %[[V0:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>(%[[ARG1]])
// CHECK-NEXT:      %[[V1:.*]] = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%[[ARG1]])[%[[V0]]]
// CHECK-NEXT:      "t.use"(%[[V1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @product_of_scf_indices(%n: index) {
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %n step %c1 {
    %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %1 = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%0]
    "t.use"(%1) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @basis_of_zero(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (4, %[[C0]]) : index, index
// CHECK-NEXT:    return %[[V0]]#0, %[[V0]]#1 : index, index
// CHECK-NEXT:  }
func.func @basis_of_zero(%x: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %0:2 = affine.delinearize_index %x into (4, %c0) : index, index
  return %0#0, %0#1 : index, index
}

// CHECK-LABEL: func.func @size_defined_after_the_split(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[V0:.*]]:3 = affine.delinearize_index %[[ARG0]] into (4, 8) : index, index, index
// CHECK-NEXT:    %[[V1:.*]] = "t.size"() : () -> index
// CHECK-NEXT:    %[[V2:.*]] = affine.linearize_index [%[[V0]]#0, %[[V0]]#1] by (%[[V1]], 4) : index
// CHECK-NEXT:    return %[[V2]], %[[V0]]#0 : index, index
// CHECK-NEXT:  }
func.func @size_defined_after_the_split(%x: index) -> (index, index) {
  %0:3 = affine.delinearize_index %x into (4, 8) : index, index, index
  %n = "t.size"() : () -> index
  %1 = affine.linearize_index [%0#0, %0#1] by (%n, 4) : index
  return %1, %0#0 : index, index
}

// CHECK-LABEL: func.func @first_size_is_only_advice(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[V0:.*]]:3 = affine.delinearize_index %[[ARG0]] into (2, 4, 8) : index, index, index
// CHECK-NEXT:    %[[V1:.*]] = affine.linearize_index [%[[V0]]#0, %[[V0]]#1] by (1, 4) : index
// CHECK-NEXT:    return %[[V1]], %[[V0]]#0 : index, index
// CHECK-NEXT:  }
func.func @first_size_is_only_advice(%x: index) -> (index, index) {
  %0:3 = affine.delinearize_index %x into (2, 4, 8) : index, index, index
  %1 = affine.linearize_index [%0#0, %0#1] by (1, 4) : index
  return %1, %0#0 : index, index
}

// CHECK-LABEL: memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>

// CHECK-LABEL: func.func @load_past_a_global() -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = memref.get_global @table : memref<2xi32>
// CHECK-NEXT:    %[[V1:.*]] = affine.load %[[V0]][2] : memref<2xi32>
// CHECK-NEXT:    return %[[V1]] : i32
// CHECK-NEXT:  }
func.func @load_past_a_global() -> i32 {
  %0 = memref.get_global @table : memref<2xi32>
  %1 = affine.load %0[2] : memref<2xi32>
  return %1 : i32
}
