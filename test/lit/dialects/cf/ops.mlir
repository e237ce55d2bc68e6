// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

func.func @branches(%c: i1, %x: i32) -> i32 {
  cf.assert %c, "must \22hold\22"
  cf.cond_br %c weights([9, 1]), ^next, ^exit(%x : i32) {note}
^next:
  cf.br ^exit(%x : i32)
^exit(%r: i32):
  return %r : i32
}
func.func @switches(%x: i8) -> i8 {
  cf.switch %x : i8, [default: ^cases]
^cases:
  cf.switch %x : i8, [default: ^exit(%x : i8), -1: ^cases, 7: ^exit(%x : i8)]
^exit(%r: i8):
  return %r : i8
}
