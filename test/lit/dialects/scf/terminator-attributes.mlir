// RUN: tsmlir-opt %s | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func @kept(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    scf.for %[[ARG2:.*]] = %[[ARG1]] to %[[ARG1]] step %[[ARG1]] {
// CHECK-NEXT:      scf.yield {note}
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      scf.yield {note}
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.forall (%[[ARG2:.*]]) in (4) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:      } {note}
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @kept(%c: i1, %n: index) {
  scf.for %i = %n to %n step %n { scf.yield {note} }
  scf.if %c { scf.yield {note} }
  scf.forall (%i) in (4) { scf.forall.in_parallel {} {note} }
  return
}
