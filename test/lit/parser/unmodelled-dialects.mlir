// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// An upstream dialect needs no flag.
// CHECK: "llvm.mlir.zero"() : () -> !llvm.ptr
%0 = "llvm.mlir.zero"() : () -> !llvm.ptr

// -----
// expected-error @+2 {{cannot read the custom syntax of 'llvm.mlir.zero': the 'llvm' dialect passes through in generic form only}}
// expected-note @+1 {{`mlir-opt --mlir-print-op-generic` gives the generic form}}
%0 = llvm.mlir.zero : !llvm.ptr

// -----
// expected-error @+1 {{operation being parsed with an unregistered dialect}}
"mine.op"() : () -> ()
