// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --split-input-file --output-split-marker=next 2>&1 | FileCheck %s --implicit-check-not=warning

// The last line of this file has no newline.
// CHECK:      module @a
// CHECK:      next
// CHECK-NEXT: module {
module @a {}
// -----