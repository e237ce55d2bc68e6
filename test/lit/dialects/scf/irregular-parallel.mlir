// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// RUN: not tsmlir-opt %s --allow-unregistered-dialect --convert-scf-to-cf 2>&1 | FileCheck %s --check-prefix=LOWER

// LOWER: error: 'scf.parallel' op needs as many lower and upper bounds as steps

// CHECK: "scf.parallel"({{.*}}) <{operandSegmentSizes = array<i32: 2, 2, 1, 0>}>
func.func @more_bounds_than_steps() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  "scf.parallel"(%c0, %c0, %c1, %c1, %c1) <{operandSegmentSizes = array<i32: 2, 2, 1, 0>}> ({
  ^bb0(%i: index):
    "t.use"(%i) : (index) -> ()
    scf.reduce
  }) : (index, index, index, index, index) -> ()
  return
}

// CHECK: "scf.reduce"() {note} : () -> ()
func.func @attributes_on_bare_reduce(%a: index, %n: index) {
  scf.parallel (%i) = (%a) to (%n) step (%n) {
    "t.use"(%i) : (index) -> ()
    "scf.reduce"() {note} : () -> ()
  }
  return
}
