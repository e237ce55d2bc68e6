// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{'func.func' op symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @below {{custom op 'func.func' expected SSA identifier}}
func.func private @f(%a: i32, i32)

// -----

// expected-error @below {{custom op 'func.func' expected type instead of SSA identifier}}
func.func private @f(i32, %a: i32)

// -----

// expected-error @below {{custom op 'func.func' expected non-empty function body}}
func.func @f() {}

// -----

// expected-error @below {{custom op 'func.func' 'sym_name' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func private @f() attributes {sym_name = "g"}

// -----

// expected-error @below {{'func.func' op arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error @below {{'func.func' op results may only have dialect attributes}}
func.func private @f() -> (i32 {plain})

// -----

// expected-error @below {{'func.func' op expects argument attribute array to have the same number of elements as the number of function arguments, got 0, but expected 1}}
func.func private @f(i32) attributes {arg_attrs = []}

// -----

// expected-error @below {{'func.func' op entry block must have 1 arguments to match function signature}}
func.func @f(i32) { return }

// -----

// expected-error @below {{'func.func' op type of entry block argument #0('i8') must match the type of the corresponding argument in function signature('i32')}}
func.func @f(i32) { ^bb0(%x: i8): return }

// -----

func.func @f(%x: i32) {
  // expected-error @below {{'func.return' op has 1 operands, but enclosing function (@f) returns 0}}
  func.return %x : i32
^next: return
}

// -----

func.func @f(%x: i8) -> i32 {
  // expected-error @below {{type of return operand 0 ('i8') doesn't match function result type ('i32') in function @f}}
  return %x : i8
}

// -----

// expected-error @below {{'func.return' op expects parent op 'func.func'}}
func.return

// -----

func.func @f() {
  // expected-error @below {{'func.call' op 'missing' does not reference a valid function}}
  call @missing() : () -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f() {
  // expected-error @below {{'func.call' op incorrect number of operands for callee}}
  call @g() : () -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%n: index) {
  // expected-error @below {{'func.call' op operand type mismatch: expected operand type 'i32', but provided 'index' for operand number 0}}
  call @g(%n) : (index) -> i32
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32) {
  // expected-error @below {{'func.call' op incorrect number of results for callee}}
  call @g(%x) : (i32) -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f(%x: i32) {
  // expected-error @below {{'func.call' op result type mismatch at index 0}}
  // expected-note @below {{op result types: 'i8'}}
  // expected-note @below {{function result types: 'i32'}}
  call @g(%x) : (i32) -> i8
  return
}

// -----

func.func @f(%g: (i32) -> ()) {
  // expected-error @below {{'func.call_indirect' op failed to verify that callee input types match argument types}}
  "func.call_indirect"(%g) : ((i32) -> ()) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'func.constant' op reference to undefined function 'missing'}}
  constant @missing : () -> ()
  return
}

// -----

func.func private @g(i32) -> i32
func.func @f() {
  // expected-error @below {{'func.constant' op reference to function with mismatched type}}
  constant @g : () -> ()
  return
}
