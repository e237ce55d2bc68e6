// RUN: tsmlir-opt %s --canonicalize=enable-patterns=ReplaceIfYieldWithConditionOrValue | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func @boolean_results(
// CHECK-SAME:    %[[C:.*]]: i1, %{{.*}}: i1)
// CHECK:         %[[NOT:.*]] = arith.xori %[[C]], %true
// CHECK:         %[[R:.*]]:3 = scf.if %[[C]]
// CHECK:         return %[[C]], %[[NOT]], %[[R]]#2
func.func @boolean_results(%c: i1, %d: i1) -> (i1, i1, i1) {
  %t = arith.constant true
  %f = arith.constant false
  %r:3 = scf.if %c -> (i1, i1, i1) { scf.yield %t, %f, %t : i1, i1, i1 } else { scf.yield %f, %t, %d : i1, i1, i1 }
  return %r#0, %r#1, %r#2 : i1, i1, i1
}
