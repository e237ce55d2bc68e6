// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

func.func @negated_condition_swaps_two_regions_only(%c: i1, %d: i1) {
  %t = arith.constant true
  %nc = arith.xori %c, %t : i1
  scf.if %nc { "my.a"() : () -> () } else { "my.b"() : () -> () }
  %nd = arith.xori %d, %t : i1
  scf.if %nd { "my.c"() : () -> () } else {}
  return
}
func.func @adjacent(%c: i1, %d: i1) {
  %t = arith.constant true
  %not = arith.xori %c, %t : i1
  %r = scf.if %c -> i32 { %a = "my.a"() : () -> i32  scf.yield %a : i32 } else { %b = "my.b"() : () -> i32  scf.yield %b : i32 }
  scf.if %not { "my.use"(%r) : (i32) -> () }
  scf.if %d { "my.other"() : () -> () }
  return
}
func.func @nested(%c: i1, %d: i1, %x: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %s = scf.if %d -> i32 { %a = "my.a"() : () -> i32  scf.yield %a : i32 } else { scf.yield %x : i32 }
    scf.yield %s : i32
  } else { scf.yield %x : i32 }
  return %r : i32
}
func.func @nested_with_different_elses_stay(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %s = scf.if %d -> i32 { %a = "my.a"() : () -> i32  scf.yield %a : i32 } else { scf.yield %y : i32 }
    scf.yield %s : i32
  } else { scf.yield %x : i32 }
  return %r : i32
}
func.func @condition_is_known_inside_only(%c: i1) -> i1 {
  scf.if %c { "my.use"(%c) : (i1) -> () } else { "my.use"(%c) : (i1) -> () }
  return %c : i1
}
func.func @outer_values_become_selects(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  %r:2 = scf.if %c -> (i32, i32) { %a = "my.a"() : () -> i32  scf.yield %x, %a : i32, i32 } else { scf.yield %y, %y : i32, i32 }
  return %r#0, %r#1 : i32, i32
}
func.func @constant_selectors(%x: index) -> index {
  %f = arith.constant false
  %two = arith.constant 2 : index
  scf.if %f { "my.never"() : () -> () }
  scf.if %f { "my.never"() : () -> () } else { "my.always"() : () -> () }
  %r = scf.index_switch %two -> index case 1 { scf.yield %two : index } case 2 { scf.yield %x : index } default { scf.yield %two : index }
  return %r : index
}
func.func @unknown_selector_loses_only_idle_results(%x: index, %y: index) -> (index, index, index) {
  %r:4 = scf.index_switch %x -> index, index, index, index
  case 1 { scf.yield %x, %x, %y, %y : index, index, index, index }
  default { scf.yield %y, %y, %y, %x : index, index, index, index }
  return %r#0, %r#1, %r#2 : index, index, index
}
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
func.func @many_blocks_stay_inside_an_if(%c: i1) {
  scf.if %c { scf.execute_region { cf.br ^spin ^spin: "my.work"() : () -> ()  cf.br ^spin } }
  return
}
