// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics --lower-affine --convert-scf-to-cf --arith-expand

func.func @assign(%v: i32) -> i32 {
  // expected-error @+1 {{cannot lower the reduction "assign" of 'i32'}}
  %r = affine.parallel (%i) = (0) to (3) reduce ("assign") -> i32 {
    affine.yield %v : i32
  }
  return %r : i32
}

// -----

func.func @outputs(%t: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{failed to legalize operation 'scf.forall'}}
  %r = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
  }
  return %r : tensor<4xf32>
}

// -----

func.func @dynamic_shape(%a: tensor<?xi32>, %b: tensor<?xi32>) -> tensor<?xi32> {
  // expected-error @+1 {{failed to legalize operation 'arith.floordivsi'}}
  %r = arith.floordivsi %a, %b : tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

func.func @bad_divisor(%x: index) -> index {
  // expected-warning @+1 {{division or modulo by a non-positive value cannot be lowered}}
  %r = affine.apply affine_map<()[s] -> (s mod 0)>()[%x]
  return %r : index
}
