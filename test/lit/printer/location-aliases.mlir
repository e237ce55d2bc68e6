// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-local-scope --mlir-pretty-debuginfo | FileCheck %s --check-prefix=PRETTY

// A location that only trails ops is defined at the end; one that an attribute or an argument needs, up front.
#leaf = loc("k.py":8:2)
module {
  "t.a"() ({
  ^bb0(%x: i8 loc("x"("k.py":1:1))):
    "t.b"() : () -> () loc(callsite("f" at #leaf))
    "t.c"() {at = loc("both")} : () -> () loc(fused<affine_map<() -> (1)>>["both", #leaf])
  }) : () -> () loc(#below)
} loc(unknown)
#below = loc(callsite(#leaf at "main"))

// CHECK: #loc3 = loc("k.py":1:1)
// CHECK-NEXT: #loc5 = loc("both")
// CHECK-NEXT: #loc7 = loc("x"(#loc3))
// CHECK-NEXT: module {
// CHECK-NEXT: "t.a"() ({
// CHECK-NEXT: ^bb0(%arg0: i8 loc("x"(#loc3))):
// CHECK-NEXT: "t.b"() : () -> () loc(#loc8)
// CHECK-NEXT: "t.c"() {at = #loc5} : () -> () loc(#loc9)
// CHECK-NEXT: }) : () -> () loc(#loc6)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("k.py":8:2)
// CHECK-NEXT: #loc2 = loc("main")
// CHECK-NEXT: #loc4 = loc("f")
// CHECK-NEXT: #map = affine_map<() -> (1)>
// CHECK-NEXT: #loc6 = loc(callsite(#loc1 at #loc2))
// CHECK-NEXT: #loc8 = loc(callsite(#loc4 at #loc1))
// CHECK-NEXT: #loc9 = loc(fused<#map>[#loc5, #loc1])

// LOCAL: module {
// LOCAL-NEXT: "t.a"() ({
// LOCAL-NEXT: ^bb0(%arg0: i8 loc("x"("k.py":1:1))):
// LOCAL-NEXT: "t.b"() : () -> () loc(callsite("f" at "k.py":8:2))
// LOCAL-NEXT: "t.c"() {at = loc("both")} : () -> () loc(fused<affine_map<() -> (1)>>["both", "k.py":8:2])
// LOCAL-NEXT: }) : () -> () loc(callsite("k.py":8:2 at "main"))
// LOCAL-NEXT: } loc(unknown)

// PRETTY: module {
// PRETTY-NEXT: "t.a"() ({
// PRETTY-NEXT: ^bb0(%arg0: i8 "x"(k.py:1:1)):
// PRETTY-NEXT: "t.b"() : () -> () "f" at k.py:8:2
// PRETTY-NEXT: "t.c"() {at = "both"} : () -> () <affine_map<() -> (1)>>["both", k.py:8:2]
// PRETTY-NEXT: }) : () -> () k.py:8:2
// PRETTY-NEXT: at "main"
// PRETTY-NEXT: } [unknown]
