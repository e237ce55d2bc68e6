// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --convert-scf-to-cf | FileCheck %s

// CHECK-LABEL: func.func @wide_switch(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    %[[V0:.*]] = arith.index_cast %[[ARG0]] : index to i64
// CHECK-NEXT:    cf.switch %[[V0]] : i64, [
// CHECK-NEXT:      default: ^bb2,
// CHECK-NEXT:      5: ^bb1
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    cf.br ^bb3
// CHECK-NEXT:  ^bb2:  // pred: ^bb0
// CHECK-NEXT:    cf.br ^bb3
// CHECK-NEXT:  ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @wide_switch(%k: index) {
  scf.index_switch %k
  case 5 {
    scf.yield
  }
  default {
  }
  return
}

// CHECK-LABEL: func.func @last_step_wraps() {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[CM1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[C2_I8:.*]] = arith.constant 2 : i8
// CHECK-NEXT:    cf.br ^bb1(%[[C0_I8]] : i8)
// CHECK-NEXT:  ^bb1(%[[V0:.*]]: i8):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:    %[[V1:.*]] = arith.cmpi ult, %[[V0]], %[[CM1_I8]] : i8
// CHECK-NEXT:    cf.cond_br %[[V1]], ^bb2, ^bb3
// CHECK-NEXT:  ^bb2:  // pred: ^bb1
// CHECK-NEXT:    %[[V2:.*]] = arith.addi %[[V0]], %[[C2_I8]] : i8
// CHECK-NEXT:    %[[CM2_I8:.*]] = arith.constant -2 : i8
// CHECK-NEXT:    %[[V3:.*]] = arith.cmpi eq, %[[V0]], %[[CM2_I8]] : i8
// CHECK-NEXT:    %[[V4:.*]] = arith.select %[[V3]], %[[CM1_I8]], %[[V2]] : i8
// CHECK-NEXT:    cf.br ^bb1(%[[V4]] : i8)
// CHECK-NEXT:  ^bb3:  // pred: ^bb1
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @last_step_wraps() {
  %c0 = arith.constant 0 : i8
  %c255 = arith.constant 255 : i8
  %c2 = arith.constant 2 : i8
  scf.for unsigned %i = %c0 to %c255 step %c2 : i8 {
  }
  return
}
