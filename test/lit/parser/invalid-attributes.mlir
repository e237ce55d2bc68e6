// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected attribute value}}
"t.op"() {a = ?} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 256 : i8} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = -129 : i8} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 128 : si8} : () -> ()

// -----

// expected-error @below {{negative integer literal not valid for unsigned integer type}}
"t.op"() {a = -1 : ui8} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 9223372036854775808 : index} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 18446744073709551616} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = -0} : () -> ()

// -----

// expected-error @below {{integer constant out of range for attribute}}
"t.op"() {a = 1 : i0} : () -> ()

// -----

// expected-error @below {{integer literal not valid for specified type}}
"t.op"() {a = 1 : tuple<>} : () -> ()

// -----

// expected-error @below {{floating point value not valid for specified type}}
"t.op"() {a = 1.0 : i32} : () -> ()

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot to make the literal a float}}
"t.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @below {{hexadecimal float literal should not have a leading minus}}
"t.op"() {a = -0x1 : f32} : () -> ()

// -----

// expected-error @below {{hexadecimal float constant out of range for type}}
"t.op"() {a = 0x10000 : f16} : () -> ()

// -----

// expected-error @below {{expected constant integer or floating point value}}
"t.op"() {a = -x} : () -> ()

// -----

// expected-error @below {{expected ',' or ']'}}
"t.op"() {a = [1 2]} : () -> ()

// -----

// expected-error @below {{expected attribute value}}
"t.op"() {a = [1,]} : () -> ()

// -----

// expected-error @below {{expected attribute value}}
"t.op"() {a = [,]} : () -> ()

// -----

// expected-error @below {{duplicate key 'a' in dictionary attribute}}
"t.op"() {a = {a, a}} : () -> ()

// -----

// expected-error @below {{expected valid attribute name}}
"t.op"() {a = {"" = 1}} : () -> ()

// -----

// expected-error @below {{expected attribute name}}
"t.op"() {a = {1 = 1}} : () -> ()

// -----

// expected-error @below {{expected attribute name}}
"t.op"() {a = {a, }} : () -> ()

// -----

// expected-error @below {{expected '}' in attribute dictionary}}
"t.op"() {a = {a b}} : () -> ()

// -----

// expected-error @below {{expected nested symbol reference identifier}}
"t.op"() {a = @a::b} : () -> ()

// -----

// expected-error @below {{expected '<' after 'strided'}}
"t.op"() {a = strided 1} : () -> ()

// -----

// expected-error @below {{expected '['}}
"t.op"() {a = strided<1>} : () -> ()

// -----

// expected-error @below {{expected a 64-bit signed integer or '?'}}
"t.op"() {a = strided<[x]>} : () -> ()

// -----

// expected-error @below {{expected a 64-bit signed integer or '?'}}
"t.op"() {a = strided<[9223372036854775808]>} : () -> ()

// -----

// expected-error @below {{expected ']'}}
"t.op"() {a = strided<[1 2]>} : () -> ()

// -----

// expected-error @below {{expected ','}}
"t.op"() {a = strided<[1] 2>} : () -> ()

// -----

// expected-error @below {{expected 'offset' after comma}}
"t.op"() {a = strided<[1], 2>} : () -> ()

// -----

// expected-error @below {{expected ':' after 'offset'}}
"t.op"() {a = strided<[1], offset 2>} : () -> ()

// -----

// expected-error @below {{expected '>'}}
"t.op"() {a = strided<[1], offset: 2 3>} : () -> ()

// -----

// expected-error @below {{expected '[' after 'distinct'}}
"t.op"() {a = distinct<>} : () -> ()

// -----

// expected-error @below {{expected distinct ID}}
"t.op"() {a = distinct[a]<>} : () -> ()

// -----

// expected-error @below {{expected an unsigned 64-bit integer}}
"t.op"() {a = distinct[18446744073709551616]<>} : () -> ()

// -----

// expected-error @below {{expected ']' to close distinct ID}}
"t.op"() {a = distinct[0<>} : () -> ()

// -----

// expected-error @below {{expected '<' after distinct ID}}
"t.op"() {a = distinct[0]} : () -> ()

// -----

// expected-error @below {{expected '>' to close distinct attribute}}
"t.op"() {a = distinct[0]<1 2>} : () -> ()

// -----

// expected-error @below {{referenced attribute does not match previous definition: 1 : i64}}
"t.op"() {a = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----

// expected-error @below {{undefined symbol alias id 'missing'}}
"t.op"() {a = #missing} : () -> ()

// -----

// expected-error @below {{dialect 'func' provides no attribute parsing hook}}
"t.op"() {a = #func.a} : () -> ()

// -----

// expected-error @below {{unbalanced '<' character in pretty dialect name}}
"t.op"() {a = #q.a<"b" ]>} : () -> ()
