// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{elements literal must be a shaped type}}
"t.a"() {a = dense<1> : i32} : () -> ()

// -----

// expected-error @below {{elements literal type must have static shape}}
"t.a"() {a = dense<1> : tensor<?xi32>} : () -> ()

// -----

// expected-error @below {{parsed zero elements, but type ('tensor<2xi32>') expected at least 1}}
"t.a"() {a = dense<> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{inferred shape of elements literal ([1]) does not match type ([2])}}
"t.a"() {a = dense<[1]> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
"t.a"() {a = dense<[[1], 2]> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{expected element literal of primitive type}}
"t.a"() {a = dense<[1,]> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{expected integer or floating point literal}}
"t.a"() {a = dense<-true> : tensor<2xi1>} : () -> ()

// -----

// expected-error @below {{expected i1 type for 'true' or 'false' values}}
"t.a"() {a = dense<true> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot to make the literal a float}}
"t.a"() {a = dense<1> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{hexadecimal float literal should not have a leading minus}}
"t.a"() {a = dense<-0x1> : tensor<2xf32>} : () -> ()

// -----

// expected-error @below {{hexadecimal float constant out of range for type}}
"t.a"() {a = dense<0x10000> : tensor<2xf16>} : () -> ()

// -----

// expected-error @below {{expected integer elements, but parsed floating-point}}
"t.a"() {a = dense<1.0> : tensor<2xi32>} : () -> ()

// -----

// expected-error @below {{expected unsigned integer elements, but parsed negative value}}
"t.a"() {a = dense<-1> : tensor<2xui32>} : () -> ()

// -----

// expected-error @below {{integer constant out of range for type}}
"t.a"() {a = dense<128> : tensor<2xsi8>} : () -> ()

// -----

// expected-error @below {{integer constant out of range for type}}
"t.a"() {a = dense<-129> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{expected string containing hex digits starting with `0x`}}
"t.a"() {a = dense<"0x010"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{expected string containing hex digits starting with `0x`}}
"t.a"() {a = dense<"0x0g"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<2xi8>'}}
"t.a"() {a = dense<"0x010203"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{expected string token, got 1}}
"t.a"() {a = dense<[1, 2]> : tensor<2x!t.s>} : () -> ()

// -----

// expected-error @below {{parsed 2 elements, but type ('tensor<2xcomplex<i8>>') expected 4 elements}}
"t.a"() {a = dense<[1, 2]> : tensor<2xcomplex<i8>>} : () -> ()

// -----

// expected-error @below {{sparse index #0 is not contained within the value shape, with index=[0, 2], and type='tensor<2x2xi8>'}}
"t.a"() {a = sparse<[[0, 2]], [3]> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error @below {{expected shape ([2, 2]); inferred shape of indices literal ([1, 2]); inferred shape of values literal ([2])}}
"t.a"() {a = sparse<[[0, 1]], [3, 4]> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error @below {{expected 1-d tensor for sparse element values}}
"t.a"() {a = sparse<[[0, 1]], [[3]]> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error @below {{expected ':' after dense array type}}
"t.a"() {a = array<i8 1>} : () -> ()

// -----

// expected-error @below {{integer constant out of range}}
"t.a"() {a = array<i8: 256>} : () -> ()

// -----

// expected-error @below {{expected integer literal}}
"t.a"() {a = array<i8: 1.0>} : () -> ()

// -----

// expected-error @below {{expected 'true' or 'false' values for i1 type}}
"t.a"() {a = array<i1: 1>} : () -> ()

// -----

// expected-error @below {{element type bitwidth must be a multiple of 8}}
"t.a"() {a = array<i4: 1>} : () -> ()

// -----

// expected-error @below {{expected integer or float type, got: 'none'}}
"t.a"() {a = array<none>} : () -> ()

// -----

// expected-error @below {{expected identifier key for 'resource' entry}}
"t.a"() {a = dense_resource<1> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{`dense_resource` expected a shaped type}}
"t.a"() {a = dense_resource<a> : i32} : () -> ()

// -----

// expected-error @below {{unknown key 'foo' in file metadata dictionary}}
{-# foo: {} #-}

// -----

// expected-error @below {{dialect 'nowhere' is unknown}}
{-# dialect_resources: {nowhere: {}} #-}

// -----

// expected-error @below {{expected hex string blob for key 'a'}}
{-# dialect_resources: {builtin: {a: true}} #-}

// -----

// expected-error @below {{expected hex string blob for key 'a' to encode alignment in first 4 bytes}}
{-# dialect_resources: {builtin: {a: "0x01"}} #-}

// -----

// expected-error @below {{expected hex string blob for key 'a' to encode alignment in first 4 bytes, but got non-power-of-2 value: 3}}
{-# dialect_resources: {builtin: {a: "0x0300000001"}} #-}

// -----

// expected-error @below {{expected ',' or '}'}}
{-# dialect_resources: {builtin: {a: "0x0100000001" b}} #-}

// -----

// expected-error @below {{expected identifier key for 'external_resources' entry}}
{-# external_resources: {x: {1}} #-}

// -----

// expected-error @below {{expected string value for key 'a'}}
{-# external_resources: {x: {a: 1}} #-}
