// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --lower-affine-apply --split-input-file --verify-diagnostics

func.func @zero_modulus(%a: index) {
  // expected-error @+1 {{modulo by non-positive value is not supported}}
  %0 = affine.apply affine_map<(d0) -> (d0 mod 0)>(%a)
  return
}

// -----

func.func @negative_divisor_in_a_subscript(%m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{division by non-positive value is not supported}}
    %0 = affine.apply affine_map<(d0) -> (d0 ceildiv -2)>(%i)
    %1 = affine.load %m[%0] : memref<8xf32>
  }
  return
}

// -----

func.func @poison() {
  %c = arith.constant 3 : index
  // expected-warning @+1 {{have no defined result}}
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 0)>(%c)
  return
}

// -----

func.func @not_affine(%n: index) {
  affine.for %i = 0 to 8 {
    %0 = affine.apply affine_map<()[s0] -> (s0 mod 4)>()[%n]
    // expected-note @+1 {{the operand is defined here}}
    %1 = arith.maxsi %0, %n : index
    // expected-error @+1 {{cannot be composed; use --lower-affine}}
    affine.for %j = 0 to %1 {}
  }
  return
}

// -----

func.func @original_name(%a: index) {
  // expected-error @+1 {{result count and affine map result count must match}}
  %0 = "affine_apply"(%a) {map = affine_map<(d0) -> (d0, d0)>} : (index) -> index
  return
}
