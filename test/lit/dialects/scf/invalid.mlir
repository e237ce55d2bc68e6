// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'scf.yield' op expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'}}
  scf.yield
^next: return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'scf.condition' op expects parent op 'scf.while'}}
  scf.condition(%c)
^next: return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{custom op 'scf.for' mismatch in number of loop-carried values and defined values}}
  scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x) -> i32 {}
  return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{'scf.for' op 0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'index'}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 { scf.yield %n : index }
  return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{'scf.for' op different number of region iter_args and yielded values: 1 != 2}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 { scf.yield %x, %x : i32, i32 }
  return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{'scf.for' op along control flow edge from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 {
    // expected-note @below {{region branch point}}
    scf.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.for' op expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({ ^bb0(%i: i32): scf.yield }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1, %x: i32) {
  // expected-error @below {{'scf.if' op must have an else block if defining values}}
  scf.if %c -> i32 { scf.yield %x : i32 }
  return
}

// -----

func.func @f(%c: i1, %x: i32, %n: index) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'index' should match successor input type #0 'i32'}}
  // expected-note @below {{region branch point}}
  scf.if %c -> i32 { scf.yield %n : index } else { scf.yield %x : i32 }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{custom op 'scf.while' expected as many input types as operands (expected 0 got 1)}}
  scf.while : (i32) -> () { scf.condition(%c) } do { scf.yield }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.while' op expects the 'before' region to terminate with 'scf.condition'}}
  // expected-note @below {{terminator here}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'scf.while' op expects the 'after' region to terminate with 'scf.yield'}}
  // expected-note @below {{terminator here}}
  scf.while : () -> () { scf.condition(%c) } do { scf.condition(%c) }
  return
}

// -----

func.func @f(%c: i1, %x: i32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.condition to Region #1: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @below {{region branch point}}
  scf.while : () -> i32 { scf.condition(%c) %x : i32 } do { scf.yield }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.execute_region' op region needs to have at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.execute_region' op region cannot have any arguments}}
  scf.execute_region { ^bb0(%a: i32): scf.yield }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.index_switch' op has duplicate case value: 1}}
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.index_switch' op expected each region to return 1 values, but default region returns 0}}
  // expected-note @below {{see yield operation here}}
  scf.index_switch %n -> i32 default { scf.yield }
  return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{'scf.index_switch' op expected result #0 of each region to be 'i32'}}
  // expected-note @below {{case region #0 returns 'index' here}}
  scf.index_switch %n -> i32 case 1 { scf.yield %n : index } default { scf.yield %x : i32 }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step}}
  scf.parallel () = () to () step () {}
  return
}

// -----

func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{'scf.parallel' op constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'scf.parallel' expected 2 operands}}
  scf.parallel (%i, %j) = (%n) to (%n) step (%n) {}
  return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{'scf.parallel' op expects number of results: 1 to be the same as number of reductions: 0}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> i32 {}
  return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{'scf.reduce' op expects type of 0-th reduction operand: 'i32' to be the same as the 0-th result type: 'index'}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index { scf.reduce(%x : i32) { ^bb0(%a: i32, %b: i32): scf.reduce.return %a : i32 } }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.reduce' op expected two block arguments with type 'index' in the 0-th reduction region}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index { scf.reduce(%n : index) { ^bb0(%a: i32, %b: i32): scf.reduce.return %a : i32 } }
  return
}

// -----

func.func @f(%x: i32, %n: index) {
  // expected-error @below {{'scf.reduce.return' op must have type 'i32' (the type of the reduction inputs)}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> i32 { scf.reduce(%x : i32) { ^bb0(%a: i32, %b: i32): scf.reduce.return %n : index } }
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected 2 upper bound values, got 1}}
  scf.forall (%i, %j) in (4) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall' op mapping attribute size must match op rank}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.thread<x>, #gpu.thread<y>]}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall' op "mapping" supports at most one device masking attribute}}
  scf.forall (%i) in (4) {} {mapping = [#gpu.thread<x>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall' op attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
  scf.forall (%i) in (4) {} {mapping = [1]}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall.in_parallel' op expected only ParallelCombiningOpInterface ops}}
  scf.forall (%i) in (4) { scf.forall.in_parallel { arith.constant 1 : i32 } }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  scf.forall (%i) in (4) {
    // expected-error @below {{'tensor.parallel_insert_slice' op may only insert into an output block argument}}
    scf.forall.in_parallel { tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32> }
  }
  return
}
