// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: tsmlir-opt %s --allow-unregistered-dialect | tsmlir-opt --allow-unregistered-dialect | FileCheck %s

// Equal elements become a splat, and a splat is never spelled out.
// CHECK: {a = dense<7> : tensor<2x2xi32>}
"t.a"() {a = dense<[[7, 7], [7, 7]]> : tensor<2x2xi32>} : () -> ()
// CHECK: {a = dense<1.000000e+00> : tensor<1000000x1000000xf32>}
"t.a"() {a = dense<1.0> : tensor<1000000x1000000xf32>} : () -> ()
// CHECK: {a = dense<[0.000000e+00, -0.000000e+00]> : vector<2xf32>}
"t.a"() {a = dense<[0.0, -0.0]> : vector<2xf32>} : () -> ()

// Shapes.
// CHECK{LITERAL}: {a = dense<[[[1], [2]], [[3], [4]]]> : memref<2x2x1xindex>}
"t.a"() {a = dense<[[[1], [2]], [[3], [4]]]> : memref<2x2x1xindex>} : () -> ()
// CHECK: {a = dense<> : tensor<2x0xi8>}
"t.a"() {a = dense<[[], []]> : tensor<2x0xi8>} : () -> ()
// CHECK: {a = dense<5> : tensor<i8>}
"t.a"() {a = dense<5> : tensor<i8>} : () -> ()

// Signless integers print as signed, and no width loses bits.
// CHECK: {a = dense<[-6, -128]> : tensor<2xi8>}
"t.a"() {a = dense<[250, -128]> : tensor<2xi8>} : () -> ()
// CHECK: {a = dense<[4294967295, 0]> : tensor<2xui32>}
"t.a"() {a = dense<[4294967295, 0]> : tensor<2xui32>} : () -> ()
// CHECK: {a = dense<[-1, -4]> : tensor<2xi3>}
"t.a"() {a = dense<[7, -4]> : tensor<2xi3>} : () -> ()
// CHECK: {a = dense<[-1, 4294967295, -4294967296]> : tensor<3xi64>}
"t.a"() {a = dense<[-1, 4294967295, -4294967296]> : tensor<3xi64>} : () -> ()
// CHECK: {a = dense<[18446744073709551615, 2147483648]> : tensor<2xui64>}
"t.a"() {a = dense<[18446744073709551615, 2147483648]> : tensor<2xui64>} : () -> ()
// CHECK: {a = dense<[-5, -10141204801825835211973625643007]> : tensor<2xi104>}
"t.a"() {a = dense<[-5, 0x80000000000000000000000001]> : tensor<2xi104>} : () -> ()
// CHECK: {a = dense<[true, false, true]> : tensor<3xi1>}
"t.a"() {a = dense<[1, false, -1]> : tensor<3xi1>} : () -> ()

// Floats are short, full or hex.
// CHECK: {a = dense<[0.718281805, -1.00000012, 5.000000e+00, 0x4B800000, 1.401300e-45, 0x7FA00000]> : tensor<6xf32>}
"t.a"() {a = dense<[0.7182818, -1.0000001, 5., 16777217.0, 1.0e-45, 0x7FA00000]> : tensor<6xf32>} : () -> ()
// CHECK: {a = dense<[0.30000000000000004, 1.000000e+21, 0x7FF0000000000000, 123.456789]> : tensor<4xf64>}
"t.a"() {a = dense<[0.30000000000000004, 1.0E+21, 1.0e400, 123456.789e-3]> : tensor<4xf64>} : () -> ()
// CHECK: {a = dense<[9.997550e-02, -6.550400e+04]> : tensor<2xf16>}
"t.a"() {a = dense<[0.1, -65504.0]> : tensor<2xf16>} : () -> ()
// CHECK: {a = dense<[0.100000000000000005551, -2.000000e+00]> : tensor<2xf80>}
"t.a"() {a = dense<[0.1, -2.0]> : tensor<2xf80>} : () -> ()
// CHECK: {a = dense<[5.000000e-01, 6.000000e+00]> : tensor<2xf4E2M1FN>}
"t.a"() {a = dense<[0.5, 100.0]> : tensor<2xf4E2M1FN>} : () -> ()

// Complex numbers and strings.
// CHECK: {a = dense<[(5.000000e-01,-1.000000e+00), (-0.000000e+00,0x7F800000)]> : tensor<2xcomplex<f32>>}
"t.a"() {a = dense<[(0.5, -1.0), (-0.0, 0x7F800000)]> : tensor<2xcomplex<f32>>} : () -> ()
// CHECK: {a = dense<(3,-4)> : tensor<2xcomplex<i16>>}
"t.a"() {a = dense<[(3, -4), (3, -4)]> : tensor<2xcomplex<i16>>} : () -> ()
// CHECK{LITERAL}: {a = dense<[["a", "b\0A"], ["", "0x00"]]> : tensor<2x2x!t.s>}
"t.a"() {a = dense<[["a", "b\n"], ["", "0x00"]]> : tensor<2x2x!t.s>} : () -> ()
// CHECK: {a = dense<"a"> : tensor<2x!t.s>}
"t.a"() {a = dense<["a", "a"]> : tensor<2x!t.s>} : () -> ()

// Hex strings are little-endian, one element is a splat, and i1 is packed.
// CHECK: {a = dense<[1, -2, -32768]> : tensor<3xi16>}
"t.a"() {a = dense<"0x0100feFF0080"> : tensor<3xi16>} : () -> ()
// CHECK: {a = dense<1.000000e+00> : tensor<2x2xf32>}
"t.a"() {a = dense<"0x0000803F"> : tensor<2x2xf32>} : () -> ()
// CHECK: {a = dense<[true, false, true, false, false, false, false, false, true]> : tensor<9xi1>}
"t.a"() {a = dense<"0x0501"> : tensor<9xi1>} : () -> ()
// CHECK: {a = dense<true> : tensor<20xi1>}
"t.a"() {a = dense<"0xFF"> : tensor<20xi1>} : () -> ()

// Sparse elements.
// CHECK{LITERAL}: {a = sparse<[[0, 1], [1, 0]], [1, 2]> : tensor<2x2xi8>}
"t.a"() {a = sparse<[[0, 1], [1, 0]], "0x0102"> : tensor<2x2xi8>} : () -> ()
// CHECK: {a = sparse<[0, 2], 1.500000e+00> : tensor<3xf32>}
"t.a"() {a = sparse<[0, 2], 1.5> : tensor<3xf32>} : () -> ()
// CHECK: {a = sparse<1, "a"> : tensor<2x2x!t.s>}
"t.a"() {a = sparse<[[1, 1]], ["a"]> : tensor<2x2x!t.s>} : () -> ()
// CHECK: {a = sparse<> : tensor<2xi8>}
"t.a"() {a = sparse<[], []> : tensor<2xi8>} : () -> ()

// Arrays.
// CHECK: {a = array<i64>}
"t.a"() {a = array<i64>} : () -> ()
// CHECK: {a = array<i8: -6, -6, 1, 2, 3, 4, 5, 6, 7, 8, 9>}
"t.a"() {a = array<i8: 250, -6, 1, 2, 3, 4, 5, 6, 7, 8, 9>} : () -> ()
// CHECK: {a = array<i1: true, false>}
"t.a"() {a = array<i1: true, false>} : () -> ()
// CHECK: {a = array<f32: 0xFF800000, -2.000000e+00>}
"t.a"() {a = array<f32: 0xFF800000, -2.0>} : () -> ()
// CHECK: {a = array<f16: 9.997550e-02>}
"t.a"() {a = array<f16: 0.1>} : () -> ()
// CHECK: {a = array<i128: -1>}
"t.a"() {a = array<i128: -1>} : () -> ()
