// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @only_a_true_assertion_goes(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    cf.assert %[[FALSE]], "false"
// CHECK-NEXT:    cf.assert %[[ARG0]], "unknown"
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @only_a_true_assertion_goes(%c: i1) {
  %t = arith.constant true
  %f = arith.constant false
  cf.assert %t, "true"
  cf.assert %f, "false"
  cf.assert %c, "unknown"
  return
}
// CHECK-LABEL: func.func @constant_condition_then_merge(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG1]] : i32
// CHECK-NEXT:  }
func.func @constant_condition_then_merge(%x: i32, %y: i32) -> i32 {
  %f = arith.constant false
  cf.cond_br %f, ^exit(%x : i32), ^exit(%y : i32)
^exit(%r: i32):
  return %r : i32
}
// CHECK-LABEL: func.func @pass_through_keeps_weights(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:    cf.cond_br %[[ARG0]] weights([3, 1]), ^bb2(%[[ARG1]] : i32), ^bb1
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    "my.work"() : () -> ()
// CHECK-NEXT:    cf.br ^bb2(%[[ARG2]] : i32)
// CHECK-NEXT:  ^bb2(%[[V0:.*]]: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @pass_through_keeps_weights(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c weights([3, 1]), ^pass(%x : i32), ^work
^work:
  "my.work"() : () -> ()
  cf.br ^pass(%y : i32)
^pass(%p: i32):
  cf.br ^exit(%p : i32)
^exit(%r: i32):
  return %r : i32
}
// CHECK-LABEL: func.func @pass_through_into_endless_loop_stays(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb3
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    cf.br ^bb2
// CHECK-NEXT:  ^bb2:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:    cf.br ^bb2
// CHECK-NEXT:  ^bb3:  // pred: ^bb0
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @pass_through_into_endless_loop_stays(%c: i1) {
  cf.cond_br %c, ^pass, ^exit
^pass:
  cf.br ^spin
^spin:
  cf.br ^spin
^exit:
  return
}
// CHECK-LABEL: func.func @identical_successors(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @identical_successors(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^exit(%x : i32), ^exit(%y : i32)
^exit(%r: i32):
  return %r : i32
}
// CHECK-LABEL: func.func @identical_successors_with_another_way_in_stay(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1(%[[ARG1]] : i32), ^bb1(%[[ARG2]] : i32)
// CHECK-NEXT:  ^bb1(%[[V0:.*]]: i32):  // 3 preds: ^bb0, ^bb0, ^bb1
// CHECK-NEXT:    "my.use"(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:    cf.br ^bb1(%[[ARG1]] : i32)
// CHECK-NEXT:  }
func.func @identical_successors_with_another_way_in_stay(%c: i1, %x: i32, %y: i32) {
  cf.cond_br %c, ^loop(%x : i32), ^loop(%y : i32)
^loop(%r: i32):
  "my.use"(%r) : (i32) -> ()
  cf.br ^loop(%x : i32)
}
// CHECK-LABEL: func.func @condition_is_known_on_one_edge_only(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    "my.use"(%[[TRUE]]) : (i1) -> ()
// CHECK-NEXT:    cf.br ^bb2
// CHECK-NEXT:  ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:    return %[[ARG0]] : i1
// CHECK-NEXT:  }
func.func @condition_is_known_on_one_edge_only(%c: i1) -> i1 {
  cf.cond_br %c, ^then, ^join
^then:
  "my.use"(%c) : (i1) -> ()
  cf.cond_br %c, ^join, ^never
^never:
  "my.never"() : () -> ()
  cf.br ^join
^join:
  return %c : i1
}
// CHECK-LABEL: func.func @unreachable_edge(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @unreachable_edge(%c: i1) {
  cf.cond_br %c, ^never, ^exit
^never:
  ub.unreachable
^exit:
  return
}
// CHECK-LABEL: func.func @edge_that_works_before_unreachable_stays(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    "my.abort"() : () -> ()
// CHECK-NEXT:    ub.unreachable
// CHECK-NEXT:  ^bb2:  // pred: ^bb0
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @edge_that_works_before_unreachable_stays(%c: i1) {
  cf.cond_br %c, ^abort, ^exit
^abort:
  "my.abort"() : () -> ()
  ub.unreachable
^exit:
  return
}
// CHECK-LABEL: func.func @switch_cases_like_default(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    cf.switch %[[ARG0]] : i32, [
// CHECK-NEXT:      default: ^bb1(%[[ARG0]] : i32),
// CHECK-NEXT:      2: ^bb1(%[[ARG1]] : i32)
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1(%[[V0:.*]]: i32):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @switch_cases_like_default(%k: i32, %x: i32) -> i32 {
  cf.switch %k : i32, [default: ^exit(%k : i32), 1: ^pass, 2: ^exit(%x : i32)]
^pass:
  cf.br ^exit(%k : i32)
^exit(%r: i32):
  return %r : i32
}
// CHECK-LABEL: func.func @switch_on_constant(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG1]] : i32
// CHECK-NEXT:  }
func.func @switch_on_constant(%x: i32, %y: i32) -> i32 {
  %k = arith.constant -1 : i8
  cf.switch %k : i8, [default: ^next(%x : i32), 255: ^next(%y : i32)]
^next(%r: i32):
  cf.switch %r : i32, [default: ^exit]
^exit:
  return %r : i32
}
// CHECK-LABEL: func.func @switch_on_same_flag(
// CHECK-SAME:      %[[ARG0:.*]]: i32, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32, %[[ARG3:.*]]: i32) -> i32 {
// CHECK-NEXT:    cf.switch %[[ARG0]] : i32, [
// CHECK-NEXT:      default: ^bb1,
// CHECK-NEXT:      1: ^bb2(%[[ARG2]] : i32)
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    cf.switch %[[ARG0]] : i32, [
// CHECK-NEXT:      default: ^bb2(%[[ARG1]] : i32),
// CHECK-NEXT:      2: ^bb2(%[[ARG3]] : i32)
// CHECK-NEXT:    ]
// CHECK-NEXT:  ^bb2(%[[V0:.*]]: i32):  // 3 preds: ^bb0, ^bb1, ^bb1
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @switch_on_same_flag(%k: i32, %a: i32, %b: i32, %c: i32) -> i32 {
  cf.switch %k : i32, [default: ^other, 1: ^one]
^one:
  cf.switch %k : i32, [default: ^exit(%a : i32), 1: ^exit(%b : i32)]
^other:
  cf.switch %k : i32, [default: ^exit(%a : i32), 1: ^exit(%b : i32), 2: ^exit(%c : i32)]
^exit(%r: i32):
  return %r : i32
}
