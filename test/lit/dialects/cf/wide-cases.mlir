// RUN: tsmlir-opt %s | tsmlir-opt | FileCheck %s
// REQUIRES: tsmlir

func.func @negative(%x: i64, %y: i128) {
  cf.switch %x : i64, [default: ^wide, -1: ^exit]
^wide:
  cf.switch %y : i128, [default: ^exit, -2: ^exit, 18446744073709551616: ^exit]
^exit:
  return
}
