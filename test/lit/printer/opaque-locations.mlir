// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

#l = loc("a":1:2)
// CHECK: a = #t.a<loc(callsite("a":1:2 at "n"("a":1:2))), loc("a":1:2)>
// CHECK-SAME: b = #t.b<")", loc(fused<loc("a":1:2)>["a":1:2, "a":1:2])>
"t.op"() {a = #t.a<loc(callsite(#l at "n"(#l))), #l>, b = #t.b<")", loc(fused<#l>[#l, #l])>} : () -> ()
