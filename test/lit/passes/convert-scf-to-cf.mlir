// RUN: tsmlir-opt %s --allow-unregistered-dialect --convert-scf-to-cf | FileCheck %s

// CHECK-LABEL: func.func @for_and_if(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i1) -> i32 {
// CHECK-NEXT:    cf.br ^bb1(%[[ARG0]], %[[ARG0]] : i32, i32)
// CHECK-NEXT:  ^bb1(%[[V0:.*]]: i32, %[[V1:.*]]: i32):  // 2 preds: ^bb0, ^bb6
// CHECK-NEXT:    %[[V2:.*]] = arith.cmpi ult, %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:    cf.cond_br %[[V2]], ^bb2, ^bb7
// CHECK-NEXT:  ^bb2:  // pred: ^bb1
// CHECK-NEXT:    cf.cond_br %[[ARG1]], ^bb3, ^bb4
// CHECK-NEXT:  ^bb3:  // pred: ^bb2
// CHECK-NEXT:    cf.br ^bb5(%[[V0]] : i32)
// CHECK-NEXT:  ^bb4:  // pred: ^bb2
// CHECK-NEXT:    cf.br ^bb5(%[[V1]] : i32)
// CHECK-NEXT:  ^bb5(%[[V3:.*]]: i32):  // 2 preds: ^bb3, ^bb4
// CHECK-NEXT:    cf.br ^bb6
// CHECK-NEXT:  ^bb6:  // pred: ^bb5
// CHECK-NEXT:    %[[V4:.*]] = arith.addi %[[V0]], %[[ARG0]] : i32
// CHECK-NEXT:    cf.br ^bb1(%[[V4]], %[[V3]] : i32, i32)
// CHECK-NEXT:  ^bb7:  // pred: ^bb1
// CHECK-NEXT:    return %[[V1]] : i32
// CHECK-NEXT:  }
func.func @for_and_if(%n: i32, %c: i1) -> i32 {
  %r = scf.for unsigned %i = %n to %n step %n iter_args(%x = %n) -> i32 : i32 {
    %y = scf.if %c -> i32 {
      scf.yield %i : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %y : i32
  }
  return %r : i32
}

// CHECK-LABEL: func.func @whiles(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i1) -> i32 {
// CHECK-NEXT:    cf.br ^bb1(%[[ARG0]] : i32)
// CHECK-NEXT:  ^bb1(%[[V0:.*]]: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:    cf.cond_br %[[ARG1]], ^bb1(%[[V0]] : i32), ^bb2
// CHECK-NEXT:  ^bb2:  // pred: ^bb1
// CHECK-NEXT:    cf.br ^bb3(%[[V0]] : i32)
// CHECK-NEXT:  ^bb3(%[[V1:.*]]: i32):  // 2 preds: ^bb2, ^bb4
// CHECK-NEXT:    cf.cond_br %[[ARG1]], ^bb4(%[[V1]] : i32), ^bb5
// CHECK-NEXT:  ^bb4(%[[V2:.*]]: i32):  // pred: ^bb3
// CHECK-NEXT:    cf.br ^bb3(%[[ARG0]] : i32)
// CHECK-NEXT:  ^bb5:  // pred: ^bb3
// CHECK-NEXT:    return %[[V1]] : i32
// CHECK-NEXT:  }
func.func @whiles(%n: i32, %c: i1) -> i32 {
  %a = scf.while (%x = %n) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %y : i32
  }
  %b = scf.while (%x = %a) : (i32) -> i32 {
    scf.condition(%c) %x : i32
  } do {
  ^bb0(%y: i32):
    scf.yield %n : i32
  }
  return %b : i32
}

// CHECK-LABEL: func.func @parallel_in_region(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) -> f32 {
// CHECK-NEXT:    cf.br ^bb1
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    cf.br ^bb2(%[[ARG0]], %[[ARG1]] : index, f32)
// CHECK-NEXT:  ^bb2(%[[V0:.*]]: index, %[[V1:.*]]: f32):  // 2 preds: ^bb1, ^bb3
// CHECK-NEXT:    %[[V2:.*]] = arith.cmpi slt, %[[V0]], %[[ARG0]] : index
// CHECK-NEXT:    cf.cond_br %[[V2]], ^bb3, ^bb4
// CHECK-NEXT:  ^bb3:  // pred: ^bb2
// CHECK-NEXT:    %[[V3:.*]] = arith.addf %[[V1]], %[[ARG1]] : f32
// CHECK-NEXT:    %[[V4:.*]] = arith.addi %[[V0]], %[[ARG0]] : index
// CHECK-NEXT:    cf.br ^bb2(%[[V4]], %[[V3]] : index, f32)
// CHECK-NEXT:  ^bb4:  // pred: ^bb2
// CHECK-NEXT:    cf.br ^bb5(%[[V1]] : f32)
// CHECK-NEXT:  ^bb5(%[[V5:.*]]: f32):  // pred: ^bb4
// CHECK-NEXT:    return %[[V5]] : f32
// CHECK-NEXT:  }
func.func @parallel_in_region(%n: index, %x: f32) -> f32 {
  %r = scf.execute_region -> f32 {
    %sum = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
      scf.reduce(%x : f32) {
      ^bb0(%a: f32, %b: f32):
        %s = arith.addf %a, %b : f32
        scf.reduce.return %s : f32
      }
    }
    scf.yield %sum : f32
  }
  return %r : f32
}
