// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

func.func @for(%n: index, %x: i32) -> i32 {
  scf.for %i = %n to %n step %n {} {note}
  %r = scf.for unsigned %i = %x to %x step %x iter_args(%a = %x) -> i32 : i32 { scf.yield %a : i32 }
  return %r : i32
}
func.func @if(%c: i1, %x: i32) -> i32 {
  scf.if %c {}
  %r = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %x : i32 } {note}
  return %r : i32
}
func.func @while(%c: i1, %x: i32) -> i1 {
  %r = scf.while (%a = %x) : (i32) -> i1 { scf.condition(%c) %c : i1 } do { ^bb0(%b: i1): scf.yield %x : i32 } attributes {note}
  return %r : i1
}
func.func @index_switch(%n: index) -> index {
  scf.index_switch %n default { scf.yield }
  %r = scf.index_switch %n -> index case -2 { scf.yield %n : index } default { scf.yield %n : index }
  return %r : index
}
func.func @execute_region(%x: i32) -> i32 {
  %r = scf.execute_region -> i32 no_inline { cf.br ^next ^next: scf.yield %x : i32 }
  return %r : i32
}
func.func @parallel(%n: index, %x: f32) -> f32 {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) { ^bb0(%a: f32, %b: f32): scf.reduce.return %a : f32 }
  }
  return %r : f32
}
func.func @forall(%n: index, %t: tensor<4xf32>, %s: tensor<1xf32>) -> tensor<4xf32> {
  scf.forall (%i, %j) in (%n, 4) {}
  %r = scf.forall (%i) = (1) to (4) step (%n) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel { tensor.parallel_insert_slice %s into %o[%i] [1] [1] : tensor<1xf32> into tensor<4xf32> }
  } {mapping = [#gpu.thread<x>]}
  return %r : tensor<4xf32>
}
