// RUN: tsmlir-opt %s | FileCheck %s
// REQUIRES: tsmlir

func.func @kept(%c: i1, %n: index) {
  scf.for %i = %n to %n step %n { scf.yield {note} }
  scf.if %c { scf.yield {note} }
  scf.forall (%i) in (4) { scf.forall.in_parallel {} {note} }
  return
}
