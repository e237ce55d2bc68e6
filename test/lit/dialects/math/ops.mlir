// RUN: tsmlir-opt %s | FileCheck %s
// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @ops
func.func @ops(%i: i32, %j: i32, %f: f32, %g: f32, %t: tensor<?xf32>) {
  // CHECK-NEXT: = math.absi %arg0 : i32
  math.absi %i : i32
  // CHECK-NEXT: = math.ctlz %arg0 : i32
  math.ctlz %i : i32
  // CHECK-NEXT: = math.cttz %arg0 : i32
  math.cttz %i : i32
  // CHECK-NEXT: = math.ctpop %arg0 : i32
  math.ctpop %i : i32
  // CHECK-NEXT: = math.absf %arg2 : f32
  math.absf %f : f32
  // CHECK-NEXT: = math.ceil %arg2 : f32
  math.ceil %f : f32
  // CHECK-NEXT: = math.floor %arg2 : f32
  math.floor %f : f32
  // CHECK-NEXT: = math.trunc %arg2 : f32
  math.trunc %f : f32
  // CHECK-NEXT: = math.round %arg2 : f32
  math.round %f : f32
  // CHECK-NEXT: = math.roundeven %arg2 : f32
  math.roundeven %f : f32
  // CHECK-NEXT: = math.sqrt %arg2 : f32
  math.sqrt %f : f32
  // CHECK-NEXT: = math.rsqrt %arg2 : f32
  math.rsqrt %f : f32
  // CHECK-NEXT: = math.cbrt %arg2 : f32
  math.cbrt %f : f32
  // CHECK-NEXT: = math.exp %arg2 : f32
  math.exp %f : f32
  // CHECK-NEXT: = math.exp2 %arg2 : f32
  math.exp2 %f : f32
  // CHECK-NEXT: = math.expm1 %arg2 : f32
  math.expm1 %f : f32
  // CHECK-NEXT: = math.log %arg2 : f32
  math.log %f : f32
  // CHECK-NEXT: = math.log2 %arg2 : f32
  math.log2 %f : f32
  // CHECK-NEXT: = math.log10 %arg2 : f32
  math.log10 %f : f32
  // CHECK-NEXT: = math.log1p %arg2 : f32
  math.log1p %f : f32
  // CHECK-NEXT: = math.erf %arg2 : f32
  math.erf %f : f32
  // CHECK-NEXT: = math.erfc %arg2 : f32
  math.erfc %f : f32
  // CHECK-NEXT: = math.sin %arg2 : f32
  math.sin %f : f32
  // CHECK-NEXT: = math.cos %arg2 : f32
  math.cos %f : f32
  // CHECK-NEXT: = math.tan %arg2 : f32
  math.tan %f : f32
  // CHECK-NEXT: = math.asin %arg2 : f32
  math.asin %f : f32
  // CHECK-NEXT: = math.acos %arg2 : f32
  math.acos %f : f32
  // CHECK-NEXT: = math.atan %arg2 : f32
  math.atan %f : f32
  // CHECK-NEXT: = math.sinh %arg2 : f32
  math.sinh %f : f32
  // CHECK-NEXT: = math.cosh %arg2 : f32
  math.cosh %f : f32
  // CHECK-NEXT: = math.tanh %arg2 : f32
  math.tanh %f : f32
  // CHECK-NEXT: = math.asinh %arg2 : f32
  math.asinh %f : f32
  // CHECK-NEXT: = math.acosh %arg2 : f32
  math.acosh %f : f32
  // CHECK-NEXT: = math.atanh %arg2 : f32
  math.atanh %f : f32
  // CHECK-NEXT: = math.isfinite %arg2 : f32
  math.isfinite %f : f32
  // CHECK-NEXT: = math.isinf %arg2 : f32
  math.isinf %f : f32
  // CHECK-NEXT: = math.isnan %arg2 : f32
  math.isnan %f : f32
  // CHECK-NEXT: = math.isnormal %arg2 : f32
  math.isnormal %f : f32
  // CHECK-NEXT: = math.copysign %arg2, %arg3 : f32
  math.copysign %f, %g : f32
  // CHECK-NEXT: = math.powf %arg2, %arg3 : f32
  math.powf %f, %g : f32
  // CHECK-NEXT: = math.atan2 %arg2, %arg3 : f32
  math.atan2 %f, %g : f32
  // CHECK-NEXT: = math.exp %arg4 fastmath<fast> : tensor<?xf32>
  math.exp %t fastmath<fast> : tensor<?xf32>
  // CHECK-NEXT: = math.isnan %arg4 {fastmath = #arith.fastmath<ninf>} : tensor<?xf32>
  math.isnan %t {fastmath = #arith.fastmath<ninf>} : tensor<?xf32>
  // CHECK-NEXT: = math.ipowi %arg0, %arg1 : i32
  math.ipowi %i, %j : i32
  // CHECK-NEXT: = math.fpowi %arg2, %arg0 : f32, i32
  math.fpowi %f, %i : f32, i32
  // CHECK-NEXT: = math.fma %arg2, %arg3, %arg2 : f32
  math.fma %f, %g, %f : f32
  // CHECK-NEXT: = math.clampf %arg2 to [%arg3, %arg2] : f32
  math.clampf %f to [%g, %f] : f32
  // CHECK-NEXT: %sin, %cos = math.sincos %arg2 : f32
  math.sincos %f : f32
  return
}
