// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect | tsmlir-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: {name = @""}
"t.use"() {name = @""} : () -> ()
