// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @negated_condition_swaps_two_regions_only(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i1) {
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      "my.b"() : () -> ()
// CHECK-NEXT:    } else {
// CHECK-NEXT:      "my.a"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.if %[[ARG1]] {
// CHECK-NEXT:    } else {
// CHECK-NEXT:      "my.c"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @negated_condition_swaps_two_regions_only(%c: i1, %d: i1) {
  %t = arith.constant true
  %nc = arith.xori %c, %t : i1
  scf.if %nc { "my.a"() : () -> () } else { "my.b"() : () -> () }
  %nd = arith.xori %d, %t : i1
  scf.if %nd { "my.c"() : () -> () } else {}
  return
}
// CHECK-LABEL: func.func @adjacent(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i1) {
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      %[[V0:.*]] = "my.a"() : () -> i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      %[[V0:.*]] = "my.b"() : () -> i32
// CHECK-NEXT:      "my.use"(%[[V0]]) : (i32) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.if %[[ARG1]] {
// CHECK-NEXT:      "my.other"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @adjacent(%c: i1, %d: i1) {
  %t = arith.constant true
  %not = arith.xori %c, %t : i1
  %r = scf.if %c -> i32 { %a = "my.a"() : () -> i32  scf.yield %a : i32 } else { %b = "my.b"() : () -> i32  scf.yield %b : i32 }
  scf.if %not { "my.use"(%r) : (i32) -> () }
  scf.if %d { "my.other"() : () -> () }
  return
}
// CHECK-LABEL: func.func @nested(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i1, %[[ARG2:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = arith.andi %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:    %[[V1:.*]] = scf.if %[[V0]] -> (i32) {
// CHECK-NEXT:      %[[V2:.*]] = "my.a"() : () -> i32
// CHECK-NEXT:      scf.yield %[[V2]] : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[ARG2]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V1]] : i32
// CHECK-NEXT:  }
func.func @nested(%c: i1, %d: i1, %x: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %s = scf.if %d -> i32 { %a = "my.a"() : () -> i32  scf.yield %a : i32 } else { scf.yield %x : i32 }
    scf.yield %s : i32
  } else { scf.yield %x : i32 }
  return %r : i32
}
// CHECK-LABEL: func.func @nested_with_different_elses_stay(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i1, %[[ARG2:.*]]: i32, %[[ARG3:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:      %[[V1:.*]] = scf.if %[[ARG1]] -> (i32) {
// CHECK-NEXT:        %[[V2:.*]] = "my.a"() : () -> i32
// CHECK-NEXT:        scf.yield %[[V2]] : i32
// CHECK-NEXT:      } else {
// CHECK-NEXT:        scf.yield %[[ARG3]] : i32
// CHECK-NEXT:      }
// CHECK-NEXT:      scf.yield %[[V1]] : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[ARG2]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : i32
// CHECK-NEXT:  }
func.func @nested_with_different_elses_stay(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %s = scf.if %d -> i32 { %a = "my.a"() : () -> i32  scf.yield %a : i32 } else { scf.yield %y : i32 }
    scf.yield %s : i32
  } else { scf.yield %x : i32 }
  return %r : i32
}
// CHECK-LABEL: func.func @condition_is_known_inside_only(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      "my.use"(%[[TRUE]]) : (i1) -> ()
// CHECK-NEXT:    } else {
// CHECK-NEXT:      "my.use"(%[[FALSE]]) : (i1) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[ARG0]] : i1
// CHECK-NEXT:  }
func.func @condition_is_known_inside_only(%c: i1) -> i1 {
  scf.if %c { "my.use"(%c) : (i1) -> () } else { "my.use"(%c) : (i1) -> () }
  return %c : i1
}
// CHECK-LABEL: func.func @outer_values_become_selects(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32, %[[ARG2:.*]]: i32) -> (i32, i32) {
// CHECK-NEXT:    %[[V0:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i32
// CHECK-NEXT:    %[[V1:.*]] = scf.if %[[ARG0]] -> (i32) {
// CHECK-NEXT:      %[[V2:.*]] = "my.a"() : () -> i32
// CHECK-NEXT:      scf.yield %[[V2]] : i32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[ARG2]] : i32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]], %[[V1]] : i32, i32
// CHECK-NEXT:  }
func.func @outer_values_become_selects(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  %r:2 = scf.if %c -> (i32, i32) { %a = "my.a"() : () -> i32  scf.yield %x, %a : i32, i32 } else { scf.yield %y, %y : i32, i32 }
  return %r#0, %r#1 : i32, i32
}
// CHECK-LABEL: func.func @constant_selectors(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    "my.always"() : () -> ()
// CHECK-NEXT:    return %[[ARG0]] : index
// CHECK-NEXT:  }
func.func @constant_selectors(%x: index) -> index {
  %f = arith.constant false
  %two = arith.constant 2 : index
  scf.if %f { "my.never"() : () -> () }
  scf.if %f { "my.never"() : () -> () } else { "my.always"() : () -> () }
  %r = scf.index_switch %two -> index case 1 { scf.yield %two : index } case 2 { scf.yield %x : index } default { scf.yield %two : index }
  return %r : index
}
// CHECK-LABEL: func.func @unknown_selector_loses_only_idle_results(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index) {
// CHECK-NEXT:    %[[V0:.*]] = scf.index_switch %[[ARG0]] -> index
// CHECK-NEXT:    case 1 {
// CHECK-NEXT:      scf.yield %[[ARG0]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    default {
// CHECK-NEXT:      scf.yield %[[ARG1]] : index
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]], %[[V0]], %[[ARG1]] : index, index, index
// CHECK-NEXT:  }
func.func @unknown_selector_loses_only_idle_results(%x: index, %y: index) -> (index, index, index) {
  %r:4 = scf.index_switch %x -> index, index, index, index
  case 1 { scf.yield %x, %x, %y, %y : index, index, index, index }
  default { scf.yield %y, %y, %y, %x : index, index, index, index }
  return %r#0, %r#1, %r#2 : index, index, index
}
// CHECK-LABEL: func.func @execute_region(
// CHECK-SAME:      %[[ARG0:.*]]: i1, %[[ARG1:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[V0:.*]] = "my.a"() : () -> i32
// CHECK-NEXT:    scf.execute_region no_inline {
// CHECK-NEXT:      "my.kept"() : () -> ()
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2(%[[ARG1]] : i32)
// CHECK-NEXT:  ^bb1:  // pred: ^bb0
// CHECK-NEXT:    "my.work"() : () -> ()
// CHECK-NEXT:    cf.br ^bb2(%[[V0]] : i32)
// CHECK-NEXT:  ^bb2(%[[V1:.*]]: i32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:    return %[[V1]] : i32
// CHECK-NEXT:  }
func.func @execute_region(%c: i1, %x: i32) -> i32 {
  %a = scf.execute_region -> i32 { %v = "my.a"() : () -> i32  scf.yield %v : i32 }
  scf.execute_region no_inline { "my.kept"() : () -> ()  scf.yield }
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^work, ^skip
  ^work:
    "my.work"() : () -> ()
    scf.yield %a : i32
  ^skip:
    scf.yield %x : i32
  }
  return %r : i32
}
// CHECK-LABEL: func.func @many_blocks_stay_inside_an_if(
// CHECK-SAME:      %[[ARG0:.*]]: i1) {
// CHECK-NEXT:    scf.if %[[ARG0]] {
// CHECK-NEXT:      scf.execute_region {
// CHECK-NEXT:        cf.br ^bb1
// CHECK-NEXT:      ^bb1:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:        "my.work"() : () -> ()
// CHECK-NEXT:        cf.br ^bb1
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @many_blocks_stay_inside_an_if(%c: i1) {
  scf.if %c { scf.execute_region { cf.br ^spin ^spin: "my.work"() : () -> ()  cf.br ^spin } }
  return
}
