// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: not tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope 2>&1 | FileCheck %s --check-prefix=LOCAL

// Locations keep their aliases, so that these are only too large where there are none.
#a = loc("a")
#b = loc(fused<[#a, #a, #a, #a, #a, #a, #a, #a]>["b"])
#c = loc(fused<[#b, #b, #b, #b, #b, #b, #b, #b]>["c"])
#d = loc(fused<[#c, #c, #c, #c, #c, #c, #c, #c]>["d"])
#e = loc(fused<[#d, #d, #d, #d, #d, #d, #d, #d]>["e"])
#f = loc(fused<[#e, #e, #e, #e, #e, #e, #e, #e]>["f"])
#g = loc(fused<[#f, #f, #f, #f, #f, #f, #f, #f]>["g"])
#h = loc(fused<[#g, #g, #g, #g, #g, #g, #g, #g]>["h"])
#i = loc(fused<[#h, #h, #h, #h, #h, #h, #h, #h]>["i"])
#j = loc(fused<[#i, #i, #i, #i, #i, #i, #i, #i]>["j"])

// CHECK: "t.op"() {a = #loc18}
// LOCAL: alias-limits.mlir:15:1: error: alias expands to more than the limit of 67108864 bytes
"t.op"() {a = #j} : () -> ()
