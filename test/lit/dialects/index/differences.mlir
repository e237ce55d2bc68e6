// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @difference_wraps(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: %1 = index.cmp slt(%0, %idx0)
// CHECK-NEXT: %2 = index.cmp ult(%idx0, %0)
// CHECK-NEXT: return %1, %2 : i1, i1
func.func @difference_wraps(%x: index, %y: index) -> (i1, i1) {
  %k0 = index.constant 0
  %d = index.sub %x, %y
  %a = index.cmp slt(%d, %k0)
  %b = index.cmp ult(%k0, %d)
  return %a, %b : i1, i1
}

// CHECK-LABEL: @least_rounded_up(
// CHECK-NEXT: %idx-4611686018427387904 = index.constant -4611686018427387904
// CHECK-NEXT: return %idx-4611686018427387904 : index
func.func @least_rounded_up() -> index {
  %k0 = index.constant -9223372036854775808
  %k1 = index.constant 2
  %a = index.ceildivs %k0, %k1
  return %a : index
}
