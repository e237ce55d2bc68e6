// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @functions(
// CHECK-NEXT: %cst = arith.constant 0.70710678118654757 : f64
// CHECK-NEXT: %cst_0 = arith.constant 1.6487212707001282 : f64
// CHECK-NEXT: %cst_1 = arith.constant 1.4142135623730951 : f64
// CHECK-NEXT: %cst_2 = arith.constant 0.64872127070012819 : f64
// CHECK-NEXT: %cst_3 = arith.constant -0.69314718055994529 : f64
// CHECK-NEXT: %cst_4 = arith.constant -1.000000e+00 : f64
// CHECK-NEXT: %cst_5 = arith.constant -0.3010299956639812 : f64
// CHECK-NEXT: %cst_6 = arith.constant 0.40546510810816438 : f64
// CHECK-NEXT: %cst_7 = arith.constant 0.52049987781304652 : f64
// CHECK-NEXT: %cst_8 = arith.constant 0.47950012218695348 : f64
// CHECK-NEXT: %cst_9 = arith.constant 0.47942553860420301 : f64
// CHECK-NEXT: %cst_10 = arith.constant 0.87758256189037276 : f64
// CHECK-NEXT: %cst_11 = arith.constant 0.54630248984379048 : f64
// CHECK-NEXT: %cst_12 = arith.constant 0.52359877559829893 : f64
// CHECK-NEXT: %cst_13 = arith.constant 1.0471975511965979 : f64
// CHECK-NEXT: %cst_14 = arith.constant 0.46364760900080609 : f64
// CHECK-NEXT: %cst_15 = arith.constant 0.52109530549374738 : f64
// CHECK-NEXT: %cst_16 = arith.constant 1.1276259652063807 : f64
// CHECK-NEXT: %cst_17 = arith.constant 0.46211715726000974 : f64
// CHECK-NEXT: %cst_18 = arith.constant 0.48121182505960347 : f64
// CHECK-NEXT: %cst_19 = arith.constant 0.54930614433405478 : f64
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8, %cst_9, %cst_10, %cst_11, %cst_12, %cst_13, %cst_14, %cst_15, %cst_16, %cst_17, %cst_18, %cst_19 : f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64
func.func @functions() -> (f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) {
  %k0 = arith.constant 0.5 : f64
  %sqrt = math.sqrt %k0 : f64
  %exp = math.exp %k0 : f64
  %exp2 = math.exp2 %k0 : f64
  %expm1 = math.expm1 %k0 : f64
  %log = math.log %k0 : f64
  %log2 = math.log2 %k0 : f64
  %log10 = math.log10 %k0 : f64
  %log1p = math.log1p %k0 : f64
  %erf = math.erf %k0 : f64
  %erfc = math.erfc %k0 : f64
  %sin = math.sin %k0 : f64
  %cos = math.cos %k0 : f64
  %tan = math.tan %k0 : f64
  %asin = math.asin %k0 : f64
  %acos = math.acos %k0 : f64
  %atan = math.atan %k0 : f64
  %sinh = math.sinh %k0 : f64
  %cosh = math.cosh %k0 : f64
  %tanh = math.tanh %k0 : f64
  %asinh = math.asinh %k0 : f64
  %atanh = math.atanh %k0 : f64
  return %sqrt, %exp, %exp2, %expm1, %log, %log2, %log10, %log1p, %erf, %erfc, %sin, %cos, %tan, %asin, %acos, %atan, %sinh, %cosh, %tanh, %asinh, %atanh : f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64
}

// CHECK-LABEL: @rounding(
// CHECK-NEXT: %cst = arith.constant 2.500000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant -3.000000e+00 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_0, %cst_1, %cst_0 : f32, f32, f32, f32, f32, f32
func.func @rounding() -> (f32, f32, f32, f32, f32, f32) {
  %k0 = arith.constant -2.5 : f32
  %absf = math.absf %k0 : f32
  %ceil = math.ceil %k0 : f32
  %floor = math.floor %k0 : f32
  %trunc = math.trunc %k0 : f32
  %round = math.round %k0 : f32
  %roundeven = math.roundeven %k0 : f32
  return %absf, %ceil, %floor, %trunc, %round, %roundeven : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @bits(
// CHECK-NEXT: %c12_i8 = arith.constant 12 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT: return %c12_i8, %c0_i8, %c2_i8, %c5_i8 : i8, i8, i8, i8
func.func @bits() -> (i8, i8, i8, i8) {
  %k0 = arith.constant -12 : i8
  %absi = math.absi %k0 : i8
  %ctlz = math.ctlz %k0 : i8
  %cttz = math.cttz %k0 : i8
  %ctpop = math.ctpop %k0 : i8
  return %absi, %ctlz, %cttz, %ctpop : i8, i8, i8, i8
}

// CHECK-LABEL: @classes(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %false, %true, %false, %false : i1, i1, i1, i1
func.func @classes() -> (i1, i1, i1, i1) {
  %k0 = arith.constant 0x7F800000 : f32
  %isfinite = math.isfinite %k0 : f32
  %isinf = math.isinf %k0 : f32
  %isnan = math.isnan %k0 : f32
  %isnormal = math.isnormal %k0 : f32
  return %isfinite, %isinf, %isnan, %isnormal : i1, i1, i1, i1
}

// CHECK-LABEL: @powers(
// CHECK-NEXT: %cst = arith.constant 1.024000e+03 : f32
// CHECK-NEXT: %c-13_i8 = arith.constant -13 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %cst_0 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: return %cst, %c-13_i8, %c-1_i8, %cst_0 : f32, i8, i8, f32
func.func @powers() -> (f32, i8, i8, f32) {
  %k0 = arith.constant 2.0 : f32
  %k1 = arith.constant 10.0 : f32
  %k2 = arith.constant 3 : i8
  %k3 = arith.constant 5 : i8
  %k4 = arith.constant -1 : i8
  %k5 = arith.constant -3 : i8
  %k6 = arith.constant -0.0 : f32
  %a = math.powf %k0, %k1 : f32
  %b = math.ipowi %k2, %k3 : i8
  %c = math.ipowi %k4, %k5 : i8
  %d = math.copysign %k0, %k6 : f32
  return %a, %b, %c, %d : f32, i8, i8, f32
}

// CHECK-LABEL: @unfolded(
// CHECK-NEXT: %cst = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.000000e+00 : f16
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %0 = math.log %cst : f32
// CHECK-NEXT: %1 = math.exp %cst_0 : f16
// CHECK-NEXT: %2 = math.ipowi %c0_i8, %c-1_i8 : i8
// CHECK-NEXT: return %0, %1, %2 : f32, f16, i8
func.func @unfolded() -> (f32, f16, i8) {
  %k0 = arith.constant -1.0 : f32
  %k1 = arith.constant 1.0 : f16
  %k2 = arith.constant 0 : i8
  %k3 = arith.constant -1 : i8
  %a = math.log %k0 : f32
  %b = math.exp %k1 : f16
  %c = math.ipowi %k2, %k3 : i8
  return %a, %b, %c : f32, f16, i8
}
