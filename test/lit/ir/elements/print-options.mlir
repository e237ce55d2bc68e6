// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-elementsattrs-with-hex-if-larger=2 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,HEX
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ELIDE

// CHECK: {a = dense<[1, 2]> : tensor<2xi8>, b = dense<1> : tensor<30xi8>, c = array<i8: 1, 2, 3>}
"t.kept"() {a = dense<[1, 2]> : tensor<2xi8>, b = dense<1> : tensor<30xi8>, c = array<i8: 1, 2, 3>} : () -> ()

// HEX: {a = dense<"0x070203"> : tensor<3xi3>, b = dense<"0x05"> : tensor<3xi1>}
// ELIDE: {a = dense_resource<__elided__> : tensor<3xi3>, b = dense_resource<__elided__> : tensor<3xi1>}
"t.dense"() {a = dense<[-1, 2, 3]> : tensor<3xi3>, b = dense<[true, false, true]> : tensor<3xi1>} : () -> ()

// HEX: {a = sparse<[0, 1, 2], "0x010203"> : tensor<9xi8>}
// ELIDE: {a = dense_resource<__elided__> : tensor<9xi8>}
"t.sparse"() {a = sparse<[0, 1, 2], [1, 2, 3]> : tensor<9xi8>} : () -> ()
