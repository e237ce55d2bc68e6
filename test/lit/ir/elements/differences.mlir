// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics | FileCheck %s

// A value that no double holds prints as hex.
// CHECK: dense<[0x3FFF0000000000000000000000000001, 1.500000e+00]>
"t.a"() {a = dense<[0x3FFF0000000000000000000000000001, 1.5]> : tensor<2xf128>} : () -> ()

// CHECK: dense<[(true,false), (false,true)]>
"t.a"() {a = dense<[(true, false), (false, true)]> : tensor<2xcomplex<i1>>} : () -> ()

// CHECK{LITERAL}: {a = sparse<[[]], 5> : tensor<i8>, b = sparse<[[1, 1], [1, 1]], [3, 4]> : tensor<2x2xi8>}
"t.a"() {a = sparse<[[]], [5]> : tensor<i8>, b = sparse<[[1, 1], [1, 1]], [3, 4]> : tensor<2x2xi8>} : () -> ()

// CHECK: array<index: 1, -2>
"t.a"() {a = array<index: 1, -2>} : () -> ()

// CHECK: {a = 6.000000e+00 : f4E2M1FN, b = 0xFF : f8E8M0FNU}
"t.a"() {a = 1.0e400 : f4E2M1FN, b = -2.0 : f8E8M0FNU} : () -> ()

// CHECK:      llvm: {
// CHECK-NEXT:   table: "0x0100000007"
{-# dialect_resources: {llvm: {table: "0x0100000007"}} #-}

// -----

// expected-error @below {{parsed 4 elements, but type ('tensor<2xi8>') expected 2 elements}}
"t.a"() {a = dense<[(1, 2), (3, 4)]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{but got non-power-of-2 value: 0}}
{-# dialect_resources: {builtin: {a: "0x0000000001"}} #-}
