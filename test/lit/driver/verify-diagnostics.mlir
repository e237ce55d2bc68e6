// RUN: not tsmlir-opt %s --split-input-file --verify-diagnostics 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not tsmlir-opt %s --split-input-file --verify-diagnostics=only-expected 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ONLY --implicit-check-not=error:

// expected-note @below {{see existing}}
func.func private @f()
func.func private @f()
// expected-error-re @above {{symbol named '{{[[:lower:]]}}'}}

// -----

// expected-error @unknown {{expects parent}}
"func.return"() : () -> () loc(unknown)

// -----

// CHECK: :[[@LINE+1]]:1: error: unexpected error: 'func.return' op expects parent
"func.return"() : () -> ()

// -----

// CHECK: :[[@LINE+3]]:4: error: 'error' diagnostic emitted when expecting a 'remark'
// CHECK: :[[@LINE+2]]:4: error: expected remark "expects parent" was not produced
// ONLY:  :[[@LINE+1]]:4: error: expected remark "expects parent" was not produced
// expected-remark @+1 {{expects parent}}
"func.return"() : () -> ()
