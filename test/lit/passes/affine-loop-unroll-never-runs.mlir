// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --affine-loop-unroll=unroll-up-to-factor | FileCheck %s

// CHECK:      affine.for %{{.*}} = 0 to 0 {
// CHECK-NEXT:   "t.use"
// CHECK-NEXT: }
func.func @never_runs() {
  affine.for %i = 0 to 0 {
    "t.use"(%i) : (index) -> ()
  }
  return
}
