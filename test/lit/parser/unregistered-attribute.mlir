// RUN: tsmlir-opt %s --verify-diagnostics

// expected-error @+1 {{#"t"<"a<x>"> : 'i32' attribute created with unregistered dialect}}
func.func private @f() attributes {a = #t.a<x> : i32}
