// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Scalars
// CHECK: {a = [i0, i1, i7, si8, ui16777215, index, none]}
"t.op"() {a = [i0, i1, i007, si8, ui16777215, index, none]} : () -> ()
// CHECK: {a = [f16, bf16, tf32, f32, f64, f80, f128]}
"t.op"() {a = [f16, bf16, tf32, f32, f64, f80, f128]} : () -> ()
// CHECK: {a = [f8E5M2, f8E4M3, f8E3M4, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ]}
"t.op"() {a = [f8E5M2, f8E4M3, f8E3M4, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ]} : () -> ()
// CHECK: {a = [f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]}
"t.op"() {a = [f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]} : () -> ()

// Results are in parentheses unless there is one that is no function
// CHECK: {a = [() -> (), (i8, i1) -> i8, () -> (i8, i8), (() -> i8) -> (() -> i8)]}
"t.op"() {a = [() -> (), (i8, i1) -> (i8), () -> (i8, i8), (() -> i8) -> (() -> i8)]} : () -> ()

// Aggregates
// CHECK: {a = [complex<i8>, complex<f32>, tuple<>, tuple<i8, tuple<none>>]}
"t.op"() {a = [complex<i8>, complex<f32>, tuple<>, tuple<i8, tuple<none>>]} : () -> ()

// Shapes, where `0x` starts no hex number
// CHECK: {a = [vector<f32>, vector<2x[4]xindex>, tensor<f32>, tensor<*xcomplex<f32>>]}
"t.op"() {a = [vector<f32>, vector<2 x [4] x index>, tensor<f32>, tensor<*xcomplex<f32>>]} : () -> ()
// CHECK: {a = [tensor<0xf32>, tensor<0x10x?xbf16>, tensor<9223372036854775807xvector<1xi1>>]}
"t.op"() {a = [tensor<0xf32>, tensor<0x10x?xbf16>, tensor<9223372036854775807xvector<1xi1>>]} : () -> ()
// CHECK: {a = [tensor<4xf32, "packed">, tensor<4xf32, 1 : i64>, tensor<4x!q.t, #q.e>]}
"t.op"() {a = [tensor<4xf32, "packed">, tensor<4xf32, 1>, tensor<4x!q.t, #q.e>]} : () -> ()

// The identity layout and memory space 0 are dropped
// CHECK: {a = [memref<4xf32>, memref<*xf32>]}
"t.op"() {a = [memref<4xf32, affine_map<(i) -> (i)>, 0>, memref<*xf32, 0 : i32>]} : () -> ()
// CHECK: {a = [memref<4xf32, affine_map<(d0) -> (d0 + 1)>, 2>, memref<*xmemref<f32>, 2 : i32>]}
"t.op"() {a = [memref<4xf32, affine_map<(i) -> (i + 1)>, 2 : i64>, memref<*xmemref<f32>, 2 : i32>]} : () -> ()
// CHECK: {a = [memref<f32, "shared">, memref<f32, {bank = 1 : i64}>, memref<f32, #gpu.address_space<workgroup>>]}
"t.op"() {a = [memref<f32, "shared">, memref<f32, {bank = 1}>, memref<f32, #gpu.address_space<workgroup>>]} : () -> ()
// CHECK: {a = [memref<?x4xf32, strided<[?, -1], offset: ?>>, memref<f32, strided<[]>>]}
"t.op"() {a = [memref<?x4xf32, strided<[?, -1], offset: ?>>, memref<f32, strided<[], offset: 0>>]} : () -> ()

// Upstream types may be elements
// CHECK: {a = [memref<4x!ptr.ptr<#ptr.generic_space>>, vector<4x!llvm.ptr>]}
"t.op"() {a = [memref<4x!ptr.ptr<#ptr.generic_space>>, vector<4x!llvm.ptr>]} : () -> ()
