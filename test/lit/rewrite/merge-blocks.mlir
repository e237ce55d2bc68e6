// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize=region-simplify=aggressive | FileCheck %s

// CHECK-LABEL: func.func @operands(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:    %[[V1:.*]] = arith.muli %[[V0]], %[[V0]] : i32
// CHECK-NEXT:    return %[[V1]] : i32
// CHECK-NEXT:  }
func.func @operands(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^left, ^right
^left:
  %x = arith.muli %a, %a : i32
  return %x : i32
^right:
  %y = arith.muli %b, %b : i32
  return %y : i32
}

// CHECK-LABEL: func.func @chains(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:    %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:    "demo.first"(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:    "demo.jump"()[^bb1] : () -> ()
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    "demo.end"() : () -> ()
// CHECK-NEXT:  }
func.func @chains(%c: i1, %a: i32, %b: i32) {
  cf.cond_br %c, ^left, ^right
^left:
  "demo.first"(%a) : (i32) -> ()
  "demo.jump"()[^leftEnd] : () -> ()
^right:
  "demo.first"(%b) : (i32) -> ()
  "demo.jump"()[^rightEnd] : () -> ()
^leftEnd:
  "demo.end"() : () -> ()
^rightEnd:
  "demo.end"() : () -> ()
}

// CHECK-LABEL: func.func @unknown_branch_passes_nothing(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    "demo.choose"()[^bb1, ^bb2] : () -> ()
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  ^bb2:  // pred: ^bb0
// CHECK-NEXT:    return %[[ARG1]] : i32
// CHECK-NEXT:  }
func.func @unknown_branch_passes_nothing(%a: i32, %b: i32) -> i32 {
  "demo.choose"()[^left, ^right] : () -> ()
^left:
  return %a : i32
^right:
  return %b : i32
}

// CHECK-LABEL: func.func @different_attributes(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    "demo.end"() {side = 0 : i64} : () -> ()
// CHECK-NEXT:  ^bb2:  // pred: ^bb0
// CHECK-NEXT:    "demo.end"() {side = 1 : i64} : () -> ()
// CHECK-NEXT:  }
func.func @different_attributes(%c: i1) {
  cf.cond_br %c, ^left, ^right
^left:
  "demo.end"() {side = 0} : () -> ()
^right:
  "demo.end"() {side = 1} : () -> ()
}

// CHECK-LABEL: func.func @redundant_argument(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2(%[[ARG1]] : i32)
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    "demo.effect"() : () -> ()
// CHECK-NEXT:    cf.br ^bb2(%[[ARG2]] : i32)
// CHECK-NEXT:  ^bb2(%[[V0:.*]]: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:    return %[[ARG1]], %[[V0]] : i32, i32
// CHECK-NEXT:  }
func.func @redundant_argument(%c: i1, %a: i32, %b: i32) -> (i32, i32) {
  cf.cond_br %c, ^left, ^join(%a, %a : i32, i32)
^left:
  "demo.effect"() : () -> ()
  cf.br ^join(%a, %b : i32, i32)
^join(%same: i32, %varying: i32):
  return %same, %varying : i32, i32
}
