// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s

// CHECK: default: ^bb1(%0#1 : i32)
func.func @numbered(%x: i32) {
  %r:2 = "t.pair"() : () -> (i32, i32)
  cf.switch %x : i32, [default: ^exit(%r#1 : i32)]
^exit(%y: i32):
  return
}
