// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect | tsmlir-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: @opaque_ops_may_make_symbols
// CHECK-COUNT-2: affine.load %{{.*}}[symbol(%{{.*}})]
func.func @opaque_ops_may_make_symbols(%m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %id = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
    %0 = affine.load %m[symbol(%id)] : memref<8xf32>
    "t.scope"() ({
      %1 = affine.load %m[symbol(%i)] : memref<8xf32>
    }) : () -> ()
  }
  return
}

// CHECK-LABEL: @dma_keeps_its_attributes
// CHECK: "affine.dma_wait"(%arg0, %arg1) {note, tag_map = #{{.*}}}
// CHECK: affine.dma_wait %arg0[], %arg1
func.func @dma_keeps_its_attributes(%tag: memref<i32>, %n: index) {
  "affine.dma_wait"(%tag, %n) {note, tag_map = affine_map<() -> ()>} : (memref<i32>, index) -> ()
  affine.dma_wait %tag[], %n : memref<i32>
  return
}
