// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: func.func @rank_reduction(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x1x6x1xi32>, %[[ARG1:.*]]: tensor<1x?xi32>) -> (tensor<1x3xi32>, tensor<1x1x6x1xi32>, tensor<1x1x6x1xi32>) {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0, 0, 2, 0] [1, 1, 3, 1] [1, 1, 1, 1] : tensor<1x1x6x1xi32> to tensor<1x3xi32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<1x?xi32> to tensor<1x3xi32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[CAST]] into %[[ARG0]][0, 0, 0, 0] [1, 1, 3, 1] [1, 1, 1, 1] : tensor<1x3xi32> into tensor<1x1x6x1xi32>
// CHECK-NEXT:    %[[V0:.*]] = scf.forall (%[[ARG2:.*]]) in (2) shared_outs(%[[ARG3:.*]] = %[[ARG0]]) -> (tensor<1x1x6x1xi32>) {
// CHECK-NEXT:      %[[CAST_0:.*]] = tensor.cast %[[ARG1]] : tensor<1x?xi32> to tensor<1x3xi32>
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[CAST_0]] into %[[ARG3]][0, 0, %[[ARG2]], 0] [1, 1, 3, 1] [1, 1, 2, 1] : tensor<1x3xi32> into tensor<1x1x6x1xi32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]], %[[INSERTED_SLICE]], %[[V0]] : tensor<1x3xi32>, tensor<1x1x6x1xi32>, tensor<1x1x6x1xi32>
// CHECK-NEXT:  }
func.func @rank_reduction(%t: tensor<1x1x6x1xi32>, %v: tensor<1x?xi32>) -> (tensor<1x3xi32>, tensor<1x1x6x1xi32>, tensor<1x1x6x1xi32>) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = tensor.extract_slice %t[0, 0, %c2, 0] [1, 1, 3, 1] [1, 1, 1, 1] : tensor<1x1x6x1xi32> to tensor<1x3xi32>
  %1 = tensor.insert_slice %v into %t[0, 0, 0, 0] [1, 1, %c3, 1] [1, 1, 1, 1] : tensor<1x?xi32> into tensor<1x1x6x1xi32>
  %2 = scf.forall (%i) in (2) shared_outs(%out = %t) -> tensor<1x1x6x1xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v into %out[0, 0, %i, 0] [1, 1, %c3, 1] [1, 1, 2, 1] : tensor<1x?xi32> into tensor<1x1x6x1xi32>
    }
  }
  return %0, %1, %2 : tensor<1x3xi32>, tensor<1x1x6x1xi32>, tensor<1x1x6x1xi32>
}

// The element is read before the store.
// CHECK-LABEL: func.func @generate_then_store(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: index) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate  {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      %[[V0:.*]] = memref.load %[[ARG0]][%[[ARG2]]] : memref<4xf32>
// CHECK-NEXT:      tensor.yield %[[V0]] : f32
// CHECK-NEXT:    } : tensor<4xf32>
// CHECK-NEXT:    memref.store %[[CST]], %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[GENERATED]][%[[ARG1]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @generate_then_store(%m: memref<4xf32>, %at: index) -> f32 {
  %one = arith.constant 1.0 : f32
  %0 = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<4xf32>
    tensor.yield %x : f32
  } : tensor<4xf32>
  memref.store %one, %m[%at] : memref<4xf32>
  %1 = tensor.extract %0[%at] : tensor<4xf32>
  return %1 : f32
}

// CHECK-LABEL: func.func @poison_element() -> tensor<1xindex> {
// CHECK-NEXT:    %[[V0:.*]] = ub.poison : index
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[V0]] : tensor<1xindex>
// CHECK-NEXT:    return %[[FROM_ELEMENTS]] : tensor<1xindex>
// CHECK-NEXT:  }
func.func @poison_element() -> tensor<1xindex> {
  %0 = ub.poison : index
  %1 = tensor.from_elements %0 : tensor<1xindex>
  return %1 : tensor<1xindex>
}

// CHECK-LABEL: func.func @encoding_of_empty(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<4xf32, "encoding"> {
// CHECK-NEXT:    %[[V0:.*]] = tensor.empty() : tensor<4xf32, "encoding">
// CHECK-NEXT:    return %[[V0]] : tensor<4xf32, "encoding">
// CHECK-NEXT:  }
func.func @encoding_of_empty(%n: index) -> tensor<4xf32, "encoding"> {
  %0 = tensor.empty(%n) : tensor<?xf32, "encoding">
  %1 = tensor.cast %0 : tensor<?xf32, "encoding"> to tensor<4xf32, "encoding">
  return %1 : tensor<4xf32, "encoding">
}

// CHECK-LABEL: func.func @negative_padding(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: f32) -> (tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[-1] high[1] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[ARG0]] low[-1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<3xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[PADDED_0]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<3xf32> to tensor<4xf32>
// CHECK-NEXT:    return %[[PADDED]], %[[PADDED_1]] : tensor<4xf32>, tensor<4xf32>
// CHECK-NEXT:  }
func.func @negative_padding(%t: tensor<4xf32>, %x: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %shifted = tensor.pad %t low[-1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  %0 = tensor.pad %t low[-1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<3xf32>
  %refilled = tensor.pad %0 low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<3xf32> to tensor<4xf32>
  return %shifted, %refilled : tensor<4xf32>, tensor<4xf32>
}

// With no elements, their number does not fix the other size.
// CHECK-LABEL: func.func @no_elements(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<0x?xf32>, %[[ARG1:.*]]: index) -> tensor<0x?xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<0x?xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [0, %[[ARG1]]] : tensor<?xf32> into tensor<0x?xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<0x?xf32>
// CHECK-NEXT:  }
func.func @no_elements(%t: tensor<0x?xf32>, %n: index) -> tensor<0x?xf32> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<0x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [0, %n] : tensor<?xf32> into tensor<0x?xf32>
  return %1 : tensor<0x?xf32>
}

// CHECK-LABEL: func.func @dim_of_scalar(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<f32>, %[[ARG1:.*]]: index) -> index {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<f32> to tensor<*xf32>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[CAST]], %[[ARG1]] : tensor<*xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @dim_of_scalar(%t: tensor<f32>, %i: index) -> index {
  %0 = tensor.cast %t : tensor<f32> to tensor<*xf32>
  %1 = tensor.dim %0, %i : tensor<*xf32>
  return %1 : index
}

// CHECK-LABEL: func.func @complex_element(
// CHECK-DAG:     %[[PAIR:.*]] = arith.constant dense<(1,2)> : tensor<2xcomplex<i8>>
// CHECK-DAG:     %[[ONE:.*]] = arith.constant dense<(1,2)> : tensor<complex<i8>>
// CHECK:         %[[ELEMENT:.*]] = tensor.extract %[[ONE]][]
// CHECK-NEXT:    return %[[ELEMENT]], %[[PAIR]]
func.func @complex_element() -> (complex<i8>, tensor<2xcomplex<i8>>) {
  %one = arith.constant dense<(1, 2)> : tensor<complex<i8>>
  %element = tensor.extract %one[] : tensor<complex<i8>>
  %pair = tensor.from_elements %element, %element : tensor<2xcomplex<i8>>
  return %element, %pair : complex<i8>, tensor<2xcomplex<i8>>
}
