// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s

// The inner twin shows its map before the op that follows it does.
// CHECK:      #map = affine_map<() -> (1)>
// CHECK-NEXT: #map1 = affine_map<() -> (2)>
"t.nest"() ({
  "t.nest"() ({}) {m = affine_map<() -> (1)>} : () -> ()
  "t.other"() {m = affine_map<() -> (2)>} : () -> ()
}) {m = affine_map<() -> (1)>} : () -> ()
