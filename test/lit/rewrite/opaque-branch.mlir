// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// An opaque branch may pass anything, so its successor keeps its arguments.
// CHECK-LABEL: func @opaque_branch
// CHECK:       ^bb1(%0: i32):
func.func @opaque_branch(%x: i32) {
  "t.br"(%x)[^next] : (i32) -> ()
^next(%unused: i32):
  return
}
