// RUN: tsmlir-opt %s --load-dialect-plugin=%S/fixed-point.ts --canonicalize | FileCheck %s --check-prefix=FOLDED
// RUN: tsmlir-opt %s --load-dialect-plugin=%S/fixed-point.ts --lower-fixed --canonicalize | FileCheck %s

// FOLDED-LABEL: @square
// FOLDED-NEXT:    fixed.mul nearest %arg0, %arg0 : !fixed.q<8>
// CHECK-LABEL:  @square(%arg0: i32) -> i32
// CHECK:          arith.muli
// CHECK:          arith.addi %{{.*}}, %c128_i64
// CHECK:          arith.shrsi %{{.*}}, %c8_i64
func.func @square(%x: !fixed.q<8>) -> !fixed.q<8> {
  %0 = fixed.mul nearest %x, %x : !fixed.q<8>
  return %0 : !fixed.q<8>
}

// FOLDED-LABEL: @there_and_back
// FOLDED-NEXT:    return %arg0
func.func @there_and_back(%bits: i32) -> i32 {
  %0 = fixed.from_bits %bits : !fixed.q<8>
  %1 = fixed.to_bits %0 : !fixed.q<8>
  return %1 : i32
}

// 1.5 * 2.5 = 3.75, which is 60 sixteenths.
// CHECK-LABEL: @product
// CHECK-NEXT:    arith.constant 60 : i32
func.func @product() -> !fixed.q<4> {
  %c24 = arith.constant 24 : i32
  %c40 = arith.constant 40 : i32
  %a = fixed.from_bits %c24 : !fixed.q<4>
  %b = fixed.from_bits %c40 : !fixed.q<4>
  %0 = fixed.mul down %a, %b : !fixed.q<4>
  return %0 : !fixed.q<4>
}
