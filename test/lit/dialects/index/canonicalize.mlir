// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @same_on_both_widths(
// CHECK-NEXT: %idx4294967297 = index.constant 4294967297
// CHECK-NEXT: %idx-4 = index.constant -4
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: return %idx4294967297, %idx-4, %true : index, index, i1
func.func @same_on_both_widths() -> (index, index, i1) {
  %k0 = index.constant 4294967296
  %k1 = index.constant 1
  %k2 = index.constant -7
  %k3 = index.constant 2
  %a = index.add %k0, %k1
  %b = index.floordivs %k2, %k3
  %c = index.cmp ult(%k1, %k2)
  return %a, %b, %c : index, index, i1
}

// CHECK-LABEL: @depends_on_the_width(
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx32 = index.constant 32
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.divu %idx4294967296, %idx2
// CHECK-NEXT: %1 = index.shl %idx2, %idx32
// CHECK-NEXT: %2 = index.cmp eq(%idx4294967296, %idx0)
// CHECK-NEXT: return %0, %1, %2 : index, index, i1
func.func @depends_on_the_width() -> (index, index, i1) {
  %k0 = index.constant 4294967296
  %k1 = index.constant 2
  %k2 = index.constant 32
  %k3 = index.constant 0
  %a = index.divu %k0, %k1
  %b = index.shl %k1, %k2
  %c = index.cmp eq(%k0, %k3)
  return %a, %b, %c : index, index, i1
}

// CHECK-LABEL: @regrouped(
// CHECK-NEXT: %idx15 = index.constant 15
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %0 = index.mul %arg0, %idx3
// CHECK-NEXT: %1 = index.mul %arg0, %idx15
// CHECK-NEXT: %2 = index.add %0, %idx5
// CHECK-NEXT: return %1, %2 : index, index
func.func @regrouped(%x: index) -> (index, index) {
  %k0 = index.constant 3
  %k1 = index.constant 5
  %a = index.mul %x, %k0
  %b = index.mul %k1, %a
  %c = index.add %a, %k1
  return %b, %c : index, index
}

// CHECK-LABEL: @bounded(
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %0 = index.maxs %arg0, %idx3
// CHECK-NEXT: %1 = index.cmp sgt(%0, %idx3)
// CHECK-NEXT: return %true, %1 : i1, i1
func.func @bounded(%x: index) -> (i1, i1) {
  %k0 = index.constant 3
  %k1 = index.constant 2
  %m = index.maxs %x, %k0
  %a = index.cmp sgt(%m, %k1)
  %b = index.cmp sgt(%m, %k0)
  return %a, %b : i1, i1
}

// CHECK-LABEL: @difference(
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: %1 = index.cmp ne(%arg0, %arg1)
// CHECK-NEXT: %2 = index.cmp eq(%0, %idx1)
// CHECK-NEXT: return %1, %2 : i1, i1
func.func @difference(%x: index, %y: index) -> (i1, i1) {
  %k0 = index.constant 0
  %k1 = index.constant 1
  %d = index.sub %x, %y
  %a = index.cmp ne(%d, %k0)
  %b = index.cmp eq(%d, %k1)
  return %a, %b : i1, i1
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx255 = index.constant 255
// CHECK-NEXT: return %idx-1, %idx255 : index, index
func.func @casts() -> (index, index) {
  %k0 = arith.constant -1 : i8
  %a = index.casts %k0 : i8 to index
  %b = index.castu %k0 : i8 to index
  return %a, %b : index, index
}
