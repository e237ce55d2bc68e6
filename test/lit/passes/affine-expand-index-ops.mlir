// RUN: tsmlir-opt %s --allow-unregistered-dialect --affine-expand-index-ops | FileCheck %s

// CHECK-LABEL: func.func @delinearize(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V0:.*]] = arith.floordivsi %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[V1:.*]] = arith.remsi %[[ARG0]], %[[ARG1]] : index
// CHECK-NEXT:    %[[V2:.*]] = arith.cmpi slt, %[[V1]], %[[C0]] : index
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[V1]], %[[ARG1]] overflow<nsw> : index
// CHECK-NEXT:    %[[V4:.*]] = arith.select %[[V2]], %[[V3]], %[[V1]] : index
// CHECK-NEXT:    return %[[V0]], %[[V4]] : index, index
// CHECK-NEXT:  }
func.func @delinearize(%x: index, %n: index) -> (index, index) {
  %r:2 = affine.delinearize_index %x into (3, %n) : index, index
  return %r#0, %r#1 : index, index
}

// CHECK-LABEL: func.func @invariant_terms_first(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[C7:.*]] = arith.constant 7 : index
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 0 to 4 {
// CHECK-NEXT:      %[[V0:.*]] = arith.muli %[[ARG0]], %[[C7]] overflow<nsw, nuw> : index
// CHECK-NEXT:      %[[V1:.*]] = arith.muli %[[ARG1]], %[[V0]] overflow<nsw> : index
// CHECK-NEXT:      %[[V2:.*]] = arith.muli %[[ARG0]], %[[C7]] overflow<nsw> : index
// CHECK-NEXT:      %[[V3:.*]] = arith.addi %[[V2]], %[[ARG0]] overflow<nsw> : index
// CHECK-NEXT:      %[[V4:.*]] = arith.addi %[[V3]], %[[V1]] overflow<nsw> : index
// CHECK-NEXT:      "demo.use"(%[[V4]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @invariant_terms_first(%n: index) {
  affine.for %i = 0 to 4 {
    %r = affine.linearize_index disjoint [%i, %n, %n] by (%n, 7) : index
    "demo.use"(%r) : (index) -> ()
  }
  return
}
