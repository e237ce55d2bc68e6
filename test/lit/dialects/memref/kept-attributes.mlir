// REQUIRES: tsmlir
// RUN: tsmlir-opt %s | tsmlir-opt | FileCheck %s

// CHECK: memref.prefetch{{.*}}t.first
// CHECK: memref.dma_start{{.*}}t.second
// CHECK: memref.alloca_scope.return{{.*}}t.third
func.func @attributes(%m: memref<8xf32>, %near: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index) {
  "memref.prefetch"(%m, %i) <{isDataCache = true, isWrite = false, localityHint = 1 : i32}> {t.first} : (memref<8xf32>, index) -> ()
  "memref.dma_start"(%m, %i, %near, %i, %i, %tag, %i) {t.second} : (memref<8xf32>, index, memref<8xf32, 1>, index, index, memref<1xi32>, index) -> ()
  memref.alloca_scope {
    "memref.alloca_scope.return"() {t.third} : () -> ()
  }
  return
}
