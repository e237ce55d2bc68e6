// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @branches(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    cf.assert %[[ARG0]], "must \22hold\22"
// CHECK-NEXT:    cf.cond_br %[[ARG0]] weights([9, 1]), ^bb1, ^bb2(%[[ARG1]] : i32) {note}
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    cf.br ^bb2(%[[ARG1]] : i32)
// CHECK-NEXT:  ^bb2(%[[V0:.*]]: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @branches(%c: i1, %x: i32) -> i32 {
  cf.assert %c, "must \22hold\22"
  cf.cond_br %c weights([9, 1]), ^next, ^exit(%x : i32) {note}
^next:
  cf.br ^exit(%x : i32)
^exit(%r: i32):
  return %r : i32
}
// CHECK-LABEL: func.func @switches(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i8 {
// CHECK-NEXT:    cf.switch %[[ARG0]] : i8, [
// CHECK-NEXT:      default: ^bb1]
// CHECK-NEXT:  ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:    cf.switch %[[ARG0]] : i8, [
// CHECK-NEXT:      default: ^bb2(%[[ARG0]] : i8),
// CHECK-NEXT:      255: ^bb1,
// CHECK-NEXT:      7: ^bb2(%[[ARG0]] : i8)
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb2(%[[V0:.*]]: i8):  // 2 preds: ^bb1, ^bb1
// CHECK-NEXT:    return %[[V0]] : i8
// CHECK-NEXT:  }
func.func @switches(%x: i8) -> i8 {
  cf.switch %x : i8, [default: ^cases]
^cases:
  cf.switch %x : i8, [default: ^exit(%x : i8), -1: ^cases, 7: ^exit(%x : i8)]
^exit(%r: i8):
  return %r : i8
}
