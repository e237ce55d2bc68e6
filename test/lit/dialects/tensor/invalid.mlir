// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  tensor.splat %x : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{number of operands and types do not match: got 1 operands and 1000000 types}}
  tensor.from_elements %x : tensor<1000000xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{'result' must be statically shaped tensor of any type values, but got 'tensor<?xf32>'}}
  tensor.from_elements %x : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>, %u: tensor<2x4xf32>) {
  // expected-error @+1 {{static concatenation size mismatch along non-concatenated dimension 1}}
  tensor.concat dim(0) %t, %u : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{result type 'tensor<5xf32>'does not match inferred shape 'tensor<4xf32>' static sizes}}
  tensor.concat dim(0) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{must have one body argument per input dimension}}
  tensor.generate {
  tensor.yield %x : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires a single operand}}
  tensor.generate {
  ^bb0(%i: index):
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{expects parent op to be one of 'tensor.generate, tensor.pad'}}
  tensor.yield %x : f32
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %x: f32) {
  // expected-error @+1 {{specified type 'tensor<5xf32>' does not match the inferred type 'tensor<4xf32>'}}
  tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
  tensor.yield %x : f32
  } : tensor<2xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{expected yield type to match shape element type}}
  tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
  tensor.yield %i : index
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{incorrect number of indices for extract_element}}
  tensor.extract %t[] : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %x: f32) {
  // expected-error @+1 {{incorrect number of indices}}
  tensor.insert %x into %t[] : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{expected type to be 'tensor<2xf32>' or a rank-reduced version. (size mismatch)}}
  tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{expected offsets to be non-negative, but got -1}}
  tensor.extract_slice %t[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{expected SSA value or integer}}
  tensor.extract_slice %t[%i [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{offset 0 is out-of-bounds: 4 >= 4}}
  tensor.insert_slice %t into %t[4] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{expected InParallelOpInterface parent, got:}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>, %at: tensor<2xindex>) {
  // expected-error @+1 {{gather_dims values must be strictly increasing}}
  tensor.gather %t[%at] gather_dims([1, 0]) : (tensor<4x4xf32>, tensor<2xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %at: tensor<1xindex>) {
  // expected-error @+1 {{result type mismatch: expected 'tensor<1xf32>' or its rank-reduced variant 'tensor<f32>' (got: 'tensor<2xf32>')}}
  tensor.gather %t[%at] gather_dims([0]) : (tensor<4xf32>, tensor<1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<1xf32>, %at: tensor<1xindex>) {
  // expected-error @+1 {{requires 'unique' attribute to be set}}
  tensor.scatter %t into %t[%at] scatter_dims([0]) : (tensor<1xf32>, tensor<1xf32>, tensor<1xindex>) -> tensor<1xf32>
  return
}

// -----

func.func @f(%t: tensor<f32>, %i: index) {
  // expected-error @+1 {{operand #0 must be non-0-ranked or unranked tensor, but got 'tensor<f32>'}}
  tensor.dim %t, %i : tensor<f32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{operand #0 must be tensor of any type values, but got 'f32'}}
  "tensor.rank"(%x) : (f32) -> index
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{operand type 'tensor<4xf32>' and result type 'tensor<5xf32>' are cast incompatible}}
  tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{operand type 'tensor<4xf32>' and result type 'tensor<4xi16>' are cast incompatible}}
  tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @+1 {{source and destination tensor should have the same number of elements}}
  tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<6xf32>) {
  // expected-error @+1 {{expected number of static shape dims to be equal to the output rank (2) but found 1 inputs instead}}
  tensor.expand_shape %t [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @+1 {{expected reassociation map #0 to be valid and contiguous.}}
  tensor.collapse_shape %t [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<2x?xf32>) {
  // expected-error @+1 {{expected dimension 0 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  tensor.collapse_shape %t [[0, 1]] : tensor<2x?xf32> into tensor<6xf32>
  return
}
