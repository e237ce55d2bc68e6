// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --split-input-file --inline | FileCheck %s

func.func private @use(memref<8xi8>)
func.func private @buffer() {
  %m = memref.alloca() : memref<8xi8>
  call @use(%m) : (memref<8xi8>) -> ()
  return
}

// CHECK-LABEL: func.func @stack_would_grow
// CHECK:         memref.alloca
// CHECK:         scf.for
// CHECK-NEXT:      call @buffer
func.func @stack_would_grow(%n: index) {
  call @buffer() : () -> ()
  %c1 = arith.constant 1 : index
  scf.for %i = %c1 to %n step %c1 {
    func.call @buffer() : () -> ()
  }
  return
}

// -----

func.func private @unmodelled(%x: f32) -> vector<4xf32> {
  %v = "vector.broadcast"(%x) : (f32) -> vector<4xf32>
  return %v : vector<4xf32>
}
func.func private @empty() {
  return
}

// CHECK-LABEL: func.func @upstream_ops
// CHECK-NEXT:    call @unmodelled
// CHECK:         "async.execute"
// CHECK-NEXT:      call @empty
func.func @upstream_ops(%x: f32) -> vector<4xf32> {
  %v = call @unmodelled(%x) : (f32) -> vector<4xf32>
  %token = "async.execute"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
    func.call @empty() : () -> ()
    "async.yield"() : () -> ()
  }) : () -> !async.token
  return %v : vector<4xf32>
}
