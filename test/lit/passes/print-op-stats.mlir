// RUN: tsmlir-opt %s --print-op-stats -o %t 2>&1 | FileCheck %s --strict-whitespace --match-full-lines
// RUN: tsmlir-opt %s --print-op-stats=json -o %t 2>&1 | FileCheck %s --check-prefix=JSON

//      CHECK:    arith.addi   , 2
// CHECK-NEXT:  builtin.module , 1
// CHECK-NEXT:     func.func   , 1
// CHECK-NEXT:     func.return , 1
// JSON:      "arith.addi" : 2,
// JSON:      "func.return" : 1
// JSON-NEXT: }
func.func @f(%a: i32) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %0, %0 : i32
  return
}
