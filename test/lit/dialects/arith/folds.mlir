// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @identities(
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %arg0, %c0_i8, %c0_i8, %c-1_i8, %arg0 : i8, i8, i8, i8, i8
func.func @identities(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %k0 = arith.constant 1 : i8
  %k1 = arith.constant -1 : i8
  %k2 = arith.constant 0 : i8
  %d = arith.subi %x, %y : i8
  %a = arith.addi %y, %d : i8
  %m = arith.muli %k0, %a : i8
  %r = arith.remui %m, %k0 : i8
  %n = arith.xori %x, %k1 : i8
  %z = arith.andi %x, %n : i8
  %o = arith.ori %n, %x : i8
  %g = arith.maxui %x, %k2 : i8
  return %m, %r, %z, %o, %g : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @quotient_of_product(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 overflow<nsw> : i8
// CHECK-NEXT: %1 = arith.divui %0, %arg1 : i8
// CHECK-NEXT: return %arg0, %1 : i8, i8
func.func @quotient_of_product(%x: i8, %y: i8) -> (i8, i8) {
  %m = arith.muli %x, %y overflow<nsw> : i8
  %s = arith.divsi %m, %y : i8
  %u = arith.divui %m, %y : i8
  return %s, %u : i8, i8
}

// CHECK-LABEL: @elements(
// CHECK-NEXT: %cst = arith.constant dense<[-56, 99]> : vector<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[-4, 3]> : vector<2xi8>
// CHECK-NEXT: %cst_1 = arith.constant dense<[-56, 3]> : vector<2xi8>
// CHECK-NEXT: %cst_2 = arith.constant dense<[0, 15]> : tensor<2xi8>
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 : vector<2xi8>, vector<2xi8>, vector<2xi8>, tensor<2xi8>
func.func @elements() -> (vector<2xi8>, vector<2xi8>, vector<2xi8>, tensor<2xi8>) {
  %k0 = arith.constant dense<[100,-1]> : vector<2xi8>
  %k1 = arith.constant dense<100> : vector<2xi8>
  %k2 = arith.constant dense<[-7,7]> : vector<2xi8>
  %k3 = arith.constant dense<2> : vector<2xi8>
  %k4 = arith.constant dense<101> : vector<2xi8>
  %k5 = arith.constant sparse<1,3> : tensor<2xi8>
  %k6 = arith.constant dense<5> : tensor<2xi8>
  %a = arith.addi %k0, %k1 : vector<2xi8>
  %q = arith.floordivsi %k2, %k3 : vector<2xi8>
  %c = arith.cmpi ult, %k0, %k4 : vector<2xi8>
  %s = arith.select %c, %a, %q : vector<2xi1>, vector<2xi8>
  %p = arith.muli %k5, %k6 : tensor<2xi8>
  return %a, %q, %s, %p : vector<2xi8>, vector<2xi8>, vector<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: @undefined_results_stay(
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %cst = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %0 = arith.divui %c1_i8, %c0_i8 : i8
// CHECK-NEXT: %1 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %2 = arith.shli %c1_i8, %c8_i8 : i8
// CHECK-NEXT: %3 = arith.fptoui %cst : f32 to i8
// CHECK-NEXT: return %0, %1, %2, %3 : i8, i8, i8, i8
func.func @undefined_results_stay() -> (i8, i8, i8, i8) {
  %k0 = arith.constant 1 : i8
  %k1 = arith.constant 0 : i8
  %k2 = arith.constant -128 : i8
  %k3 = arith.constant -1 : i8
  %k4 = arith.constant 8 : i8
  %k5 = arith.constant -1.0 : f32
  %a = arith.divui %k0, %k1 : i8
  %b = arith.divsi %k2, %k3 : i8
  %c = arith.shli %k0, %k4 : i8
  %d = arith.fptoui %k5 : f32 to i8
  return %a, %b, %c, %d : i8, i8, i8, i8
}

// CHECK-LABEL: @two_results(
// CHECK-NEXT: %c44_i8 = arith.constant 44 : i8
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: return %c44_i8, %true, %c-128_i8, %c-2_i8, %c1_i8 : i8, i1, i8, i8, i8
func.func @two_results() -> (i8, i1, i8, i8, i8) {
  %k0 = arith.constant 200 : i8
  %k1 = arith.constant 100 : i8
  %k2 = arith.constant -128 : i8
  %k3 = arith.constant 3 : i8
  %s, %c = arith.addui_extended %k0, %k1 : i8, i1
  %l, %h = arith.mulsi_extended %k2, %k3 : i8
  %m, %u = arith.mului_extended %k2, %k3 : i8
  return %s, %c, %l, %h, %u : i8, i1, i8, i8, i8
}

// CHECK-LABEL: @poison(
// CHECK-NEXT: %0 = ub.poison : i8
// CHECK-NEXT: return %0, %arg0 : i8, i8
func.func @poison(%x: i8, %c: i1) -> (i8, i8) {
  %k0 = ub.poison : i8
  %a = arith.addi %x, %k0 : i8
  %s = arith.select %c, %a, %x : i8
  return %a, %s : i8, i8
}

// CHECK-LABEL: @floats(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %cst = arith.constant 3.339840e-01 : bf16
// CHECK-NEXT: %cst_0 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst_0 : f32
// CHECK-NEXT: return %arg0, %0, %cst_0, %cst, %true : f32, f32, f32, bf16, i1
func.func @floats(%x: f32) -> (f32, f32, f32, bf16, i1) {
  %k0 = arith.constant -0.0 : f32
  %k1 = arith.constant 0.0 : f32
  %k2 = arith.constant 1.0 : bf16
  %k3 = arith.constant 3.0 : bf16
  %k4 = arith.constant 0x7FC00000 : f32
  %a = arith.addf %x, %k0 : f32
  %b = arith.addf %x, %k1 : f32
  %m = arith.mulf %x, %k1 fastmath<nnan,nsz> : f32
  %q = arith.divf %k2, %k3 : bf16
  %c = arith.cmpf ult, %x, %k4 : f32
  return %a, %b, %m, %q, %c : f32, f32, f32, bf16, i1
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %c-1073741824_i32 = arith.constant -1073741824 : i32
// CHECK-NEXT: %cst = arith.constant 2.550000e+02 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.000000e-01 : f32
// CHECK-NEXT: %cst_1 = arith.constant 5.000000e-01 : f16
// CHECK-NEXT: %0 = arith.truncf %cst_0 : f32 to f16
// CHECK-NEXT: return %arg0, %cst_1, %0, %cst, %c-1073741824_i32 : f16, f16, f16, f32, i32
func.func @casts(%x: f16) -> (f16, f16, f16, f32, i32) {
  %k0 = arith.constant 0.5 : f32
  %k1 = arith.constant 0.1 : f32
  %k2 = arith.constant -1 : i8
  %k3 = arith.constant -2.0 : f32
  %e = arith.extf %x : f16 to f32
  %t = arith.truncf %e : f32 to f16
  %a = arith.truncf %k0 : f32 to f16
  %b = arith.truncf %k1 : f32 to f16
  %u = arith.uitofp %k2 : i8 to f32
  %i = arith.bitcast %k3 : f32 to i32
  return %t, %a, %b, %u, %i : f16, f16, f16, f32, i32
}
