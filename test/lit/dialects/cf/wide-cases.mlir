// RUN: tsmlir-opt %s | tsmlir-opt | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func @negative(
// CHECK-SAME:      %[[ARG0:.*]]: i64, %[[ARG1:.*]]: i128) {
// CHECK-NEXT:    cf.switch %[[ARG0]] : i64, [
// CHECK-NEXT:      default: ^bb1,
// CHECK-NEXT:      -1: ^bb2
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    cf.switch %[[ARG1]] : i128, [
// CHECK-NEXT:      default: ^bb2,
// CHECK-NEXT:      -2: ^bb2,
// CHECK-NEXT:      18446744073709551616: ^bb2
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb2:  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb1
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @negative(%x: i64, %y: i128) {
  cf.switch %x : i64, [default: ^wide, -1: ^exit]
^wide:
  cf.switch %y : i128, [default: ^exit, -2: ^exit, 18446744073709551616: ^exit]
^exit:
  return
}
