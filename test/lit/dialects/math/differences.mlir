// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @angle_of_the_origin(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst : f32
func.func @angle_of_the_origin() -> f32 {
  %k0 = arith.constant 0.0 : f32
  %a = math.atan2 %k0, %k0 : f32
  return %a : f32
}

// CHECK-LABEL: @correctly_rounded(
// CHECK-NEXT: %cst = arith.constant 1.71828187 : f32
// CHECK-NEXT: return %cst : f32
func.func @correctly_rounded() -> f32 {
  %k0 = arith.constant 1.0 : f32
  %a = math.expm1 %k0 : f32
  return %a : f32
}
