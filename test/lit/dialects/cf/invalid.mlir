// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @f(%c: i1) {
  // expected-error @below {{'cf.assert' op requires attribute 'msg'}}
  "cf.assert"(%c) : (i1) -> ()
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  cf.br ^exit(%x : i32)
^exit: return
}

// -----

func.func @f(%c: i1, %x: i32, %n: index) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %c, ^exit(%n : index), ^exit(%x : i32)
^exit(%r: index): return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %c weights([1]), ^exit, ^exit
^exit: return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^exit, ^exit
^exit: return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'cf.switch' invalid kind of type specified: expected builtin.integer, but found 'index'}}
  cf.switch %n : index, [default: ^exit]
^exit: return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{branch has 1 operands for successor #1, but target block has 0}}
  cf.switch %x : i32, [default: ^exit, 1: ^exit(%x : i32)]
^exit: return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{'cf.switch' op 'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%x)[^exit, ^exit] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^exit: return
}

// -----

func.func @f(%x: i32) {
  // expected-error @below {{'cf.switch' op number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%x)[^exit, ^exit] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^exit: return
}
