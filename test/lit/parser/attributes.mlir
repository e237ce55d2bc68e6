// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Integers
// CHECK: {a = [true, false, true, true, 1 : ui1, -1 : si1, 0 : i0]}
"t.op"() {a = [true, false, 1 : i1, -1 : i1, 1 : ui1, -1 : si1, 0 : i0]} : () -> ()
// CHECK: {a = [-1 : i8, 255 : ui8, -128 : si8, -1 : i16, -9223372036854775808 : index]}
"t.op"() {a = [255 : i8, 255 : ui8, -128 : si8, 0xFFFF : i16, -9223372036854775808 : index]} : () -> ()
// CHECK: {a = -170141183460469231731687303715884105727 : i128}
"t.op"() {a = 0x80000000000000000000000000000001 : i128} : () -> ()

// In an array i64 and f64 go without saying, but not after hex digits
// CHECK: {a = [1, 1.500000e+00, 0x7FF0000000000000 : f64, -2.500000e-03 : f32]}
"t.op"() {a = [1 : i64, 1.5 : f64, 0x7FF0000000000000 : f64, -2.5e-3 : f32]} : () -> ()
// CHECK: {a = 1 : i64}
"t.op"() {a = 1} : () -> ()
// CHECK: {a = 1.000000e+00 : f64}
"t.op"() {a = 1.} : () -> ()

// Strings
// CHECK: {a = ["", "a\0A\09\22\\A\FF", "typed" : i8, "untyped"]}
"t.op"() {a = ["", "a\n\t\"\\\41\ff", "typed" : i8, "untyped" : none]} : () -> ()

// Symbols
// CHECK: {a = [@a, @b, @"c d"::@e::@"9"]}
"t.op"() {a = [@a, @"b", @"c d"::@e::@"9"]} : () -> ()

// Dictionaries sort by bytes, and a unit value is its name alone
// CHECK: {a = {"10" = [unit], "9" = {}, Z, "a b", b, i32 = 1 : i64, loc}}
"t.op"() {a = {b = unit, "10" = [unit], "9" = {}, Z, i32 = 1, loc, "a b"}} : () -> ()

// Distinct attributes are numbered afresh
// CHECK: {a = [distinct[0]<>, distinct[1]<1 : i64>, distinct[0]<>, distinct[2]<1 : i64>]}
"t.op"() {a = [distinct[7]<>, distinct[3]<1>, distinct[7]<unit>, distinct[0x10]<1>]} : () -> ()

// Unknown dialects take the dotted spelling where it reads back
// CHECK: {a = [#q.bare, #q.bare, #q.a<1,  2>, #q<a b>, #q<a-b>, #q<>, #q.lit<12> : i8]}
"t.op"() {a = [#q.bare, #q<bare>, #q<a<1,  2>>, #q<a b>, #q.a-b, #q<>, #q.lit<12> : i8]} : () -> ()
// CHECK: {a = [!q.fn<(i8) -> [2 x {f32}]>, !q<"has > inside">, !q.ratio<m // s>]}
"t.op"() {a = [!q.fn<(i8) -> [2 x {f32}]>, !q<"has > inside">, !q.ratio<m // s>]} : () -> ()

// Locations
// CHECK: {a = [loc(unknown), loc("f":1:0), loc("f":1:2), loc("f":1:2 to :5), loc("f":1:2 to 3:4), loc("f":1:2)]}
"t.op"() {a = [loc(unknown), loc("f":1), loc("f":1:2), loc("f":1:2 to :5), loc("f":1:2 to 3:4), loc("f":1:2 to 1:2)]} : () -> ()
// CHECK: {a = [loc("a\\\\":1:1), loc("a\\":1:1), loc("n"), loc("n"), loc(callsite("n"("f":1:1) at "g"))]}
"t.op"() {a = [loc("a\\\\":1:1), loc("a\\":1:1), loc("n"), loc("n"(unknown)), loc(callsite("n"("f":1:1) at "g"))]} : () -> ()

// Fusing drops unknown and repeated parts, and flattens equal metadata
// CHECK: {a = [loc(unknown), loc("a"), loc(fused["a", "b"]), loc(fused<1 : i64>[unknown])]}
"t.op"() {a = [loc(fused[]), loc(fused["a", unknown, "a"]), loc(fused["a", fused["b", "a"]]), loc(fused<1>[])]} : () -> ()
// CHECK: {a = [loc(fused<1 : i64>["a", "b", fused<2 : i64>["c"]])]}
"t.op"() {a = [loc(fused<1>["a", fused<1>["b"], fused<2>["c"]])]} : () -> ()
