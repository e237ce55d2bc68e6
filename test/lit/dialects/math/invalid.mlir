// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  math.absi %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  math.ctlz %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  math.cttz %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  math.ctpop %f : f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.absf %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.ceil %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.floor %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.trunc %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.round %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.roundeven %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.sqrt %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.rsqrt %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.cbrt %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.exp %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.exp2 %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.expm1 %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.log %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.log2 %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.log10 %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.log1p %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.erf %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.erfc %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.sin %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.cos %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.tan %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.asin %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.acos %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.atan %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.sinh %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.cosh %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.tanh %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.asinh %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.acosh %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.atanh %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.isfinite %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.isinf %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.isnan %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  math.isnormal %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  math.copysign %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  math.powf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  math.atan2 %i, %i : i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  math.ipowi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32, %v: vector<[4]xi32>) {
  // expected-error @+1 {{requires the same shape}}
  math.fpowi %f, %v : f32, vector<[4]xi32>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  math.fma %i, %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  math.clampf %i to [%i, %i] : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  math.sincos %i : i32
  return
}
