// RUN: tsmlir-opt %s --load-pass-plugin=%S/strength-reduce.ts --strength-reduce | FileCheck %s

// CHECK: %[[SHIFTED:.*]] = arith.shli %arg0, %c3_i32
// CHECK: arith.muli %[[SHIFTED]], %c6_i32
func.func @scale(%x: i32) -> i32 {
  %eight = arith.constant 8 : i32
  %six = arith.constant 6 : i32
  %0 = arith.muli %x, %eight : i32
  %1 = arith.muli %0, %six : i32
  return %1 : i32
}
