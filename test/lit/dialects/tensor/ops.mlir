// RUN: tsmlir-opt %s | FileCheck %s
// RUN: tsmlir-opt %s --mlir-print-op-generic | tsmlir-opt | FileCheck %s

// CHECK-LABEL: func.func @creation(
// CHECK-SAME:      %[[ARG0:.*]]: f32, %[[ARG1:.*]]: index, %[[ARG2:.*]]: tensor<2x?xf32>) {
// CHECK-NEXT:    %[[V0:.*]] = tensor.empty(%[[ARG1]]) : tensor<?x4xf32, "encoding">
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[ARG0]] : tensor<4xf32>
// CHECK-NEXT:    %[[SPLAT_0:.*]] = tensor.splat %[[ARG0]][%[[ARG1]]] : tensor<2x?xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[ARG0]], %[[ARG0]] : tensor<2x1xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS_1:.*]] = tensor.from_elements  : tensor<0xf32>
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(0) %[[ARG2]], %[[SPLAT_0]] : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<4x?xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @creation(%x: f32, %n: index, %t: tensor<2x?xf32>) {
  %0 = tensor.empty(%n) : tensor<?x4xf32, "encoding">
  %1 = tensor.splat %x : tensor<4xf32>
  %2 = tensor.splat %x[%n] : tensor<2x?xf32>
  %3 = tensor.from_elements %x, %x : tensor<2x1xf32>
  %4 = tensor.from_elements : tensor<0xf32>
  %5 = tensor.concat dim(0) %t, %2 : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<4x?xf32>
  return
}

// CHECK-LABEL: func.func @bodies(
// CHECK-SAME:      %[[ARG0:.*]]: f32, %[[ARG1:.*]]: index, %[[ARG2:.*]]: tensor<2x3xf32>) {
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate %[[ARG1]] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index, %[[ARG4:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG0]] : f32
// CHECK-NEXT:    } : tensor<?x3xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG2]] nofold low[1, %[[ARG1]]] high[2, 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index, %[[ARG4:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG0]] : f32
// CHECK-NEXT:    } {tag} : tensor<2x3xf32> to tensor<5x?xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @bodies(%x: f32, %n: index, %t: tensor<2x3xf32>) {
  %0 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<?x3xf32>
  %1 = tensor.pad %t nofold low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } {tag} : tensor<2x3xf32> to tensor<5x?xf32>
  return
}

// CHECK-LABEL: func.func @access(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x8xf32>, %[[ARG1:.*]]: index) {
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG0]][%[[ARG1]], %[[ARG1]]] : tensor<4x8xf32>
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[EXTRACTED]] into %[[ARG0]][%[[ARG1]], %[[ARG1]]] : tensor<4x8xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][%[[ARG1]], 2] [1, 3] [1, 2] : tensor<4x8xf32> to tensor<3xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG0]][0, %[[ARG1]]] [3, 1] [%[[ARG1]], 1] : tensor<3xf32> into tensor<4x8xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @access(%t: tensor<4x8xf32>, %i: index) {
  %0 = tensor.extract %t[%i, %i] : tensor<4x8xf32>
  %1 = tensor.insert %0 into %t[%i, %i] : tensor<4x8xf32>
  %2 = tensor.extract_slice %t[%i, 2] [1, 3] [1, 2] : tensor<4x8xf32> to tensor<3xf32>
  %3 = tensor.insert_slice %2 into %t[0, %i] [3, 1] [%i, 1] : tensor<3xf32> into tensor<4x8xf32>
  return
}

// CHECK-LABEL: func.func @parallel(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x8xf32>, %[[ARG1:.*]]: tensor<8xf32>) {
// CHECK-NEXT:    %[[V0:.*]] = scf.forall (%[[ARG2:.*]]) in (4) shared_outs(%[[ARG3:.*]] = %[[ARG0]]) -> (tensor<4x8xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG1]] into %[[ARG3]][%[[ARG2]], 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @parallel(%t: tensor<4x8xf32>, %row: tensor<8xf32>) {
  %0 = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4x8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %row into %out[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<4x8xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @coordinates(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x5x6xf32>, %[[ARG1:.*]]: tensor<3x2xindex>) {
// CHECK-NEXT:    %[[GATHER:.*]] = tensor.gather %[[ARG0]][%[[ARG1]]] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<3x1x5x1xf32>
// CHECK-NEXT:    %[[GATHER_0:.*]] = tensor.gather %[[ARG0]][%[[ARG1]]] gather_dims([1, 2]) unique : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<3x4xf32>
// CHECK-NEXT:    %[[SCATTER:.*]] = tensor.scatter %[[GATHER_0]] into %[[ARG0]][%[[ARG1]]] scatter_dims([1, 2]) unique : (tensor<3x4xf32>, tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<4x5x6xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @coordinates(%t: tensor<4x5x6xf32>, %at: tensor<3x2xindex>) {
  %0 = tensor.gather %t[%at] gather_dims([0, 2]) : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<3x1x5x1xf32>
  %1 = tensor.gather %t[%at] gather_dims([1, 2]) unique : (tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<3x4xf32>
  %2 = tensor.scatter %1 into %t[%at] scatter_dims([1, 2]) unique : (tensor<3x4xf32>, tensor<4x5x6xf32>, tensor<3x2xindex>) -> tensor<4x5x6xf32>
  return
}

// CHECK-LABEL: func.func @shapes(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x6xf32>, %[[ARG1:.*]]: tensor<1x1xf32>, %[[ARG2:.*]]: tensor<3xi32>, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[ARG3]] : tensor<?x6xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?x6xf32> to tensor<*xf32>
// CHECK-NEXT:    %[[RANK:.*]] = tensor.rank %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:    %[[V0:.*]] = tensor.bitcast %[[ARG0]] : tensor<?x6xf32> to tensor<2x6xui32>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[ARG2]]) : (tensor<?x6xf32>, tensor<3xi32>) -> tensor<?x?x2xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2, 3]] output_shape [%[[ARG3]], 4, 2, 3] : tensor<?x6xf32> into tensor<?x4x2x3xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?x6xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[COLLAPSED_0:.*]] = tensor.collapse_shape %[[ARG1]] [] : tensor<1x1xf32> into tensor<f32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @shapes(%t: tensor<?x6xf32>, %one: tensor<1x1xf32>, %shape: tensor<3xi32>, %i: index) {
  %0 = tensor.dim %t, %i : tensor<?x6xf32>
  %1 = tensor.cast %t : tensor<?x6xf32> to tensor<*xf32>
  %2 = tensor.rank %1 : tensor<*xf32>
  %3 = tensor.bitcast %t : tensor<?x6xf32> to tensor<2x6xui32>
  %4 = tensor.reshape %t(%shape) : (tensor<?x6xf32>, tensor<3xi32>) -> tensor<?x?x2xf32>
  %5 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [%i, 4, 2, 3] : tensor<?x6xf32> into tensor<?x4x2x3xf32>
  %6 = tensor.collapse_shape %t [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  %7 = tensor.collapse_shape %one [] : tensor<1x1xf32> into tensor<f32>
  return
}
