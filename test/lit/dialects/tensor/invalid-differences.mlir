// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @expand_unranked(%t: tensor<*xf32>) {
  // expected-error @+1 {{expects ranked tensor types}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<*xf32> into tensor<2x2xf32>
  return
}

// -----

func.func @collapse_unranked(%t: tensor<*xf32>) {
  // expected-error @+1 {{expects ranked tensor types}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<*xf32> into tensor<4xf32>
  return
}

// -----

func.func @pad_lacks_an_operand(%t: tensor<4xf32>, %x: f32) {
  // expected-error @+1 {{expected 1 dynamic low values}}
  %0 = "tensor.pad"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_low = array<i64: -9223372036854775808>, static_high = array<i64: 0>}> ({
  ^bb0(%i: index):
    tensor.yield %x : f32
  }) : (tensor<4xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @pad_has_a_spare_operand(%t: tensor<4xf32>, %x: f32, %n: index) {
  // expected-error @+1 {{expected 0 dynamic high values}}
  %0 = "tensor.pad"(%t, %n) <{operandSegmentSizes = array<i32: 1, 0, 1>, static_low = array<i64: 0>, static_high = array<i64: 1>}> ({
  ^bb0(%i: index):
    tensor.yield %x : f32
  }) : (tensor<4xf32>, index) -> tensor<5xf32>
  return
}
