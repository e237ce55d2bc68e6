// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s

// Aliases are ordered by depth, then types first, then by name and first use. The names in the input are dropped.
!word = i16
#seven = 7 : !word
#shift = affine_map<(i) -> (i + 2)>
#unused = affine_map<(i) -> (i * 9)>
!long = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, !word>
"t.a"() {a = affine_set<(i) : (i >= 0)>, b = distinct[5]<[#shift]>, c = distinct[4]<#seven>} : () -> ()
"t.b"() {a = memref<4x!word, affine_map<(i) -> (i * 2)>>, b = #shift, c = distinct[9]<>, d = loc("n")} : () -> !long

// CHECK: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i16>
// CHECK-NEXT: #distinct = distinct[0]<7 : i16>
// CHECK-NEXT: #loc = loc("n")
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 * 2)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #distinct1 = distinct[1]<[#map]>
// CHECK-NEXT: module {
// CHECK-NEXT: "t.a"() {a = #set, b = #distinct1, c = #distinct} : () -> ()
// CHECK-NEXT: %0 = "t.b"() {a = memref<4xi16, #map1>, b = #map, c = distinct[2]<>, d = #loc} : () -> !tuple
// CHECK-NEXT: }
