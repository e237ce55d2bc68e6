// RUN: tsmlir-opt %s --allow-unregistered-dialect --symbol-dce | FileCheck %s --implicit-check-not=dead
// RUN: tsmlir-opt %s --allow-unregistered-dialect --pass-pipeline='builtin.module(builtin.module(symbol-dce))' | FileCheck %s --check-prefix=INNER
// RUN: not tsmlir-opt %s --allow-unregistered-dialect --pass-pipeline='builtin.module(func.func(symbol-dce))' 2>&1 | FileCheck %s --check-prefix=ERROR

// ERROR: was scheduled to run under SymbolDCE, but does not define a symbol table

// CHECK: module @inner
// CHECK: func nested @named
// INNER: func nested @dead_unless_seen_from_outside
// INNER-NOT: @dead_private
module @inner {
  func.func nested @named()
  func.func nested @dead_unless_seen_from_outside()
  func.func private @dead_private()
}

// CHECK: memref.global "private" @global
memref.global "private" @global : memref<i32>
memref.global "private" @dead_global : memref<i32>

// CHECK: func @main
func.func @main() {
  %m = memref.get_global @global : memref<i32>
  "t.use"() {f = @inner::@named} : () -> ()
  return
}
