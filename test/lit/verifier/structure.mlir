// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

func.func @use_first() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "t.use"(%x) : (i1) -> ()
  // expected-note @+1 {{operand defined here (op in the same block)}}
  %x = "t.def"() : () -> i1
  return
}

// Each function reports its own fault.
func.func @one_arm(%c: i1) {
  cf.cond_br %c, ^arm, ^join
^arm:
  // expected-note @+1 {{operand defined here (op in the same region)}}
  %x = "t.def"() : () -> i1
  cf.br ^join
^join:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "t.use"(%x) : (i1) -> ()
  return
}

func.func @own_result() {
  // expected-note @+1 {{operand defined here (op in a parent region)}}
  %x = "t.holder"() ({
    // expected-error @+1 {{operand #0 does not dominate this use}}
    "t.use"(%x) : (i1) -> ()
  }) : () -> i1
  return
}

func.func @unreachable_and_graph_regions_are_free() {
  "t.graph"() ({
    %a = "t.step"(%b) : (i1) -> i1
    %b = "t.step"(%a) : (i1) -> i1
  }) : () -> ()
  return
^dead:
  %x = "t.step"(%x) : (i1) -> i1
  return
}

// -----
%x = "t.def"() : () -> i1
// expected-note @+1 {{required by region isolation constraints}}
func.func @leaks() {
  // expected-error @+1 {{'t.use' op using value defined outside the region}}
  "t.use"(%x) : (i1) -> ()
  return
}

// -----
// expected-error @+1 {{empty block: expect at least a terminator}}
func.func @empty(%a: i1) {}

func.func @open() {
  // expected-error @+1 {{block with no terminator, has}}
  %0 = arith.constant true
}

func.func @early() {
  // expected-error @+1 {{'func.return' op must be the last operation in the parent block}}
  return
  return
}

func.func @branch_in_the_middle() {
  // expected-error @+1 {{operation with block successors must terminate its parent block}}
  "t.br"()[^next] : () -> ()
  return
^next:
  return
}

// -----
// expected-error @+1 {{entry block of region may not have predecessors}}
"t.loop"() ({ ^entry: "t.br"()[^entry] : () -> () }) : () -> ()

// -----
// expected-note @+1 {{see existing symbol definition here}}
func.func private @twice()
// expected-error @+1 {{redefinition of symbol named 'twice'}}
"t.symbol"() {sym_name = "twice"} : () -> ()

// -----
// expected-error @+1 {{unregistered operation 'arith.nothing' found in dialect ('arith') that does not allow unknown operations}}
"arith.nothing"() : () -> ()

// -----
// expected-error @+1 {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----
// expected-error @+1 {{'builtin.unrealized_conversion_cast' op expected at least one result for cast operation}}
"builtin.unrealized_conversion_cast"() : () -> ()
