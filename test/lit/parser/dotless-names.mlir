// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s

// CHECK: "index"() : () -> ()
// CHECK: "func."() : () -> ()
"index"() : () -> ()
"func."() : () -> ()
