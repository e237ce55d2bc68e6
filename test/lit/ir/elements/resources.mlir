// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s --implicit-check-not=spare
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-elide-resource-strings-if-larger=14 \
// RUN:   | FileCheck %s --check-prefix=SHORT

// CHECK: {a = dense_resource<"b c"> : tensor<1xi8>, b = dense_resource<pair> : tensor<2xi16>, c = dense_resource<absent> : tensor<?xf32>}
"t.a"() {
  a = dense_resource<"b c"> : tensor<1xi8>,
  b = dense_resource<pair> : tensor<2xi16>,
  c = dense_resource<absent> : tensor<?xf32>
} : () -> ()

// Blobs come in the order of their first use, and unused ones are dropped. External entries all stay.
// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     "b c": "0x0100000007",
// CHECK-NEXT:     pair: "0x020000000B00FFFF"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     text: "more than one\0Aline",
// CHECK-NEXT:     flag: true,
// CHECK-NEXT:     blob: "0x08000000AB"
// CHECK-NEXT:   }
// CHECK-NEXT: }

// SHORT:      builtin: {
// SHORT-NEXT:   "b c": "0x0100000007"
// SHORT-NEXT: }
// SHORT:      tool: {
// SHORT-NEXT:   flag: true,
{-#
  dialect_resources: {builtin: {spare: "0x01000000AA", pair: "0x020000000b00ffff", "b c": "0x0100000007"}},
  external_resources: {tool: {text: "more than one\nline", flag: true}, tool: {blob: "0x08000000ab"}}
#-}
