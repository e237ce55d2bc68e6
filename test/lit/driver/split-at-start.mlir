// -----
// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --split-input-file --output-split-marker=next | FileCheck %s --implicit-check-not=module

// CHECK: module @a
// CHECK: next
// CHECK: module @b
module @a {}
// -----
module @b {}
