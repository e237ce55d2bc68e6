// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{use of undeclared SSA value name}}
"t.a"(%x) : (i1) -> ()

// -----
// expected-note @+1 {{previously defined here}}
%x = "t.a"() : () -> i1
// expected-error @+1 {{redefinition of SSA value '%x'}}
%x = "t.a"() : () -> i1

// -----
// expected-note @+1 {{prior use here}}
%x = "t.a"() : () -> i1
// expected-error @+1 {{use of value '%x' expects different type than prior uses: 'i8' vs 'i1'}}
"t.b"(%x) : (i8) -> ()

// -----
// expected-note @+1 {{previously used here with type 'i8'}}
"t.b"(%x) : (i8) -> ()
// expected-error @+1 {{definition of SSA value '%x#0' has type 'i1'}}
%x = "t.a"() : () -> i1

// -----
%x = "t.a"() : () -> i1
// expected-error @+1 {{reference to invalid result number}}
"t.b"(%x#1) : (i1) -> ()

// -----
// expected-error @+1 {{operation defines 1 results but was provided 2 to bind}}
%x:2 = "t.a"() : () -> i1

// -----
// expected-error @+1 {{cannot name an operation with no results}}
%x = "t.a"() : () -> ()

// -----
// expected-error @+1 {{expected named operation to have at least 1 result}}
%x:0 = "t.a"() : () -> ()

// -----
// expected-error @+1 {{expected 0 operand types but had 1}}
"t.a"() : (i1) -> ()

// -----
// expected-error @+1 {{expected function type}}
"t.a"() : i1

// -----
// expected-error @+1 {{expected ':' followed by operation type}}
"t.a"()
"t.b"() : () -> ()

// -----
// expected-error @+1 {{reference to an undefined block}}
"t.a"() ({ "t.br"()[^gone] : () -> () }) : () -> ()

// -----
// expected-error @+1 {{redefinition of block '^a'}}
"t.a"() ({ ^a: ^a: }) : () -> ()

// -----
// expected-error @+1 {{successors in non-terminator}}
"builtin.module"()[^a] : () -> ()

// -----
// expected-error @+1 {{invalid block name in region with named arguments}}
func.func @f(%a: i1) { ^entry: return }

// -----
// expected-error @+1 {{custom op 'nothing' is unknown (tried 'builtin.nothing' as well)}}
nothing

// -----
// expected-error @+1 {{operation location alias was never defined}}
"t.a"() : () -> () loc(#gone)

// -----
// expected-error @+1 {{invalid properties {value} for op arith.constant: Invalid attribute `value` in property conversion: unit}}
"arith.constant"() <{value}> : () -> i1

// -----
// expected-error @+1 {{invalid properties {a} for op func.return: this operation does not support properties}}
"func.return"() <{a}> : () -> ()

// -----
// expected-error @+1 {{size mismatch in attribute conversion: 1 vs 2}}
"memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>
