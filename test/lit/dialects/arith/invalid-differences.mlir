// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --verify-diagnostics

func.func @scalars_on_a_vector_condition(%c: vector<2xi1>, %x: i32) {
  // expected-error @+1 {{condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %x, %x : vector<2xi1>, i32
  return
}
