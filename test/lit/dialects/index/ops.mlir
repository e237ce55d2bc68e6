// RUN: tsmlir-opt %s | FileCheck %s
// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @ops
func.func @ops(%i: i32, %x: index, %y: index) {
  // CHECK-NEXT: %idx-3 = index.constant -3
  index.constant -3
  // CHECK-NEXT: %false = index.bool.constant false
  index.bool.constant false
  // CHECK-NEXT: = index.sizeof
  index.sizeof
  // CHECK-NEXT: = index.add %arg1, %arg2
  index.add %x, %y
  // CHECK-NEXT: = index.sub %arg1, %arg2
  index.sub %x, %y
  // CHECK-NEXT: = index.mul %arg1, %arg2
  index.mul %x, %y
  // CHECK-NEXT: = index.divs %arg1, %arg2
  index.divs %x, %y
  // CHECK-NEXT: = index.divu %arg1, %arg2
  index.divu %x, %y
  // CHECK-NEXT: = index.ceildivs %arg1, %arg2
  index.ceildivs %x, %y
  // CHECK-NEXT: = index.ceildivu %arg1, %arg2
  index.ceildivu %x, %y
  // CHECK-NEXT: = index.floordivs %arg1, %arg2
  index.floordivs %x, %y
  // CHECK-NEXT: = index.rems %arg1, %arg2
  index.rems %x, %y
  // CHECK-NEXT: = index.remu %arg1, %arg2
  index.remu %x, %y
  // CHECK-NEXT: = index.maxs %arg1, %arg2
  index.maxs %x, %y
  // CHECK-NEXT: = index.maxu %arg1, %arg2
  index.maxu %x, %y
  // CHECK-NEXT: = index.mins %arg1, %arg2
  index.mins %x, %y
  // CHECK-NEXT: = index.minu %arg1, %arg2
  index.minu %x, %y
  // CHECK-NEXT: = index.shl %arg1, %arg2
  index.shl %x, %y
  // CHECK-NEXT: = index.shrs %arg1, %arg2
  index.shrs %x, %y
  // CHECK-NEXT: = index.shru %arg1, %arg2
  index.shru %x, %y
  // CHECK-NEXT: = index.and %arg1, %arg2
  index.and %x, %y
  // CHECK-NEXT: = index.or %arg1, %arg2
  index.or %x, %y
  // CHECK-NEXT: = index.xor %arg1, %arg2
  index.xor %x, %y
  // CHECK-NEXT: = index.casts %arg1 : index to si8
  index.casts %x : index to si8
  // CHECK-NEXT: = index.castu %arg0 : i32 to index
  index.castu %i : i32 to index
  // CHECK-NEXT: = index.cmp ule(%arg1, %arg2)
  index.cmp ule(%x, %y)
  return
}
