// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected '(' in inline location}}
"t.op"() {a = loc unknown} : () -> ()

// -----

// expected-error @below {{expected location instance}}
"t.op"() {a = loc()} : () -> ()

// -----

// expected-error @below {{expected ')' in inline location}}
"t.op"() {a = loc(unknown} : () -> ()

// -----

// expected-error @below {{expected location attribute, but got#q.a}}
"t.op"() {a = loc(#q.a)} : () -> ()

// -----

// expected-error @below {{expected integer line number in FileLineColRange}}
"t.op"() {a = loc("f":x)} : () -> ()

// -----

// expected-error @below {{expected integer column number in FileLineColRange}}
"t.op"() {a = loc("f":1:x)} : () -> ()

// -----

// expected-error @below {{expected integer line number in FileLineColRange}}
"t.op"() {a = loc("f":4294967296:1)} : () -> ()

// -----

// expected-error @below {{expected either integer or `:` post `to` in FileLineColRange}}
"t.op"() {a = loc("f":1:2 to x)} : () -> ()

// -----

// expected-error @below {{expected integer column number in FileLineColRange}}
"t.op"() {a = loc("f":1:2 to 3:x)} : () -> ()

// -----

// expected-error @below {{expected ')' after child location of NameLoc}}
"t.op"() {a = loc("n"(unknown unknown))} : () -> ()

// -----

// expected-error @below {{expected '(' in callsite location}}
"t.op"() {a = loc(callsite unknown)} : () -> ()

// -----

// expected-error @below {{expected 'at' in callsite location}}
"t.op"() {a = loc(callsite(unknown unknown))} : () -> ()

// -----

// expected-error @below {{expected ')' in callsite location}}
"t.op"() {a = loc(callsite(unknown at unknown unknown))} : () -> ()

// -----

// expected-error @below {{expected '>' after fused location metadata}}
"t.op"() {a = loc(fused<1[unknown])} : () -> ()

// -----

// expected-error @below {{expected '[' in fused location}}
"t.op"() {a = loc(fused unknown)} : () -> ()

// -----

// expected-error @below {{expected ']' in fused location}}
"t.op"() {a = loc(fused[unknown unknown])} : () -> ()
