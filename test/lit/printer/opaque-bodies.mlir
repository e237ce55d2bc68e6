// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL

// What is named only inside the body of an unknown type or attribute stays defined and keeps its meaning.
#m = affine_map<(i) -> (i + 1)>
#here = loc("f":1:2)
!word = i16

// CHECK: #loc = loc("f":1:2)
// CHECK: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK: {a = #x.z<#map, loc(#loc), "#m", #undefined, #m.n, #m<1>>, b = !x.box<4 x i16>}
// LOCAL: {a = #x.z<affine_map<(d0) -> (d0 + 1)>, loc("f":1:2), "#m", #undefined, #m.n, #m<1>>, b = !x.box<4 x i16>}
"t.aliases"() {a = #x.z<#m, loc(#here), "#m", #undefined, #m.n, #m<1>>, b = !x.box<4 x !word>} : () -> ()

// CHECK: {a = distinct[0]<>, b = #x.z<distinct[1]<>, distinct[0]<>>}
"t.distinct"() {a = distinct[5]<>, b = #x.z<distinct[0]<>, distinct[5]<>>} : () -> ()

// CHECK: {a = #x.z<dense_resource<blob>>}
// CHECK: blob: "0x0100000007"
"t.resource"() {a = #x.z<dense_resource<blob>>} : () -> ()

{-# dialect_resources: {builtin: {blob: "0x0100000007"}} #-}
