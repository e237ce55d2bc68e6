// RUN: tsmlir-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: func.func @cast_chains(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x?xf32>) -> (tensor<4x8xf32>, tensor<?x8xf32>, tensor<?x?xui32>) {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<?x?xf32> to tensor<4x?xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[ARG0]] : tensor<?x?xf32> to tensor<4x8xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[CAST]] : tensor<4x?xf32> to tensor<?x8xf32>
// CHECK-NEXT:    %[[V0:.*]] = tensor.bitcast %[[ARG0]] : tensor<?x?xf32> to tensor<?x?xui32>
// CHECK-NEXT:    return %[[CAST_0]], %[[CAST_1]], %[[V0]] : tensor<4x8xf32>, tensor<?x8xf32>, tensor<?x?xui32>
// CHECK-NEXT:  }
func.func @cast_chains(%t: tensor<?x?xf32>) -> (tensor<4x8xf32>, tensor<?x8xf32>, tensor<?x?xui32>) {
  %0 = tensor.cast %t : tensor<?x?xf32> to tensor<4x?xf32>
  %merged = tensor.cast %0 : tensor<4x?xf32> to tensor<4x8xf32>
  %asserts = tensor.cast %0 : tensor<4x?xf32> to tensor<?x8xf32>
  %1 = tensor.bitcast %t : tensor<?x?xf32> to tensor<?x?xi32>
  %bits = tensor.bitcast %1 : tensor<?x?xi32> to tensor<?x?xui32>
  return %merged, %asserts, %bits : tensor<4x8xf32>, tensor<?x8xf32>, tensor<?x?xui32>
}

// CHECK-LABEL: func.func @constant_sizes(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: f32) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<8xf32>, tensor<?xf32>) {
// CHECK-NEXT:    %[[CM1:.*]] = arith.constant -1 : index
// CHECK-NEXT:    %[[V0:.*]] = tensor.empty(%[[ARG0]]) : tensor<4x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[V0]] : tensor<4x?xf32> to tensor<?x?xf32>
// CHECK-NEXT:    %[[V1:.*]] = tensor.empty(%[[CM1]]) : tensor<?xf32>
// CHECK-NEXT:    %[[V2:.*]] = tensor.empty() : tensor<8xf32>
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate  {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[GENERATED]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]], %[[V1]], %[[V2]], %[[CAST_0]] : tensor<?x?xf32>, tensor<?xf32>, tensor<8xf32>, tensor<?xf32>
// CHECK-NEXT:  }
func.func @constant_sizes(%n: index, %x: f32) -> (tensor<?x?xf32>, tensor<?xf32>, tensor<8xf32>, tensor<?xf32>) {
  %c-1 = arith.constant -1 : index
  %c4 = arith.constant 4 : index
  %0 = tensor.empty(%c4, %n) : tensor<?x?xf32>
  %negative = tensor.empty(%c-1) : tensor<?xf32>
  %1 = tensor.empty(%n) : tensor<?xf32>
  %known = tensor.cast %1 : tensor<?xf32> to tensor<8xf32>
  %2 = tensor.generate %c4 {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  return %0, %negative, %known, %2 : tensor<?x?xf32>, tensor<?xf32>, tensor<8xf32>, tensor<?xf32>
}

// CHECK-LABEL: func.func @dims(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x?xf32>, %[[ARG1:.*]]: tensor<2xi32>, %[[ARG2:.*]]: index, %[[ARG3:.*]]: f32) -> (index, index, index, index, index, index, index) {
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C2]] : tensor<4x?xf32>
// CHECK-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[ARG0]], %[[ARG2]] : tensor<4x?xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG1]][%[[ARG2]]] : tensor<2xi32>
// CHECK-NEXT:    %[[V0:.*]] = arith.index_cast %[[EXTRACTED]] : i32 to index
// CHECK-NEXT:    return %[[C4]], %[[DIM]], %[[ARG2]], %[[DIM_0]], %[[V0]], %[[ARG2]], %[[C2]] : index, index, index, index, index, index, index
// CHECK-NEXT:  }
func.func @dims(%t: tensor<4x?xf32>, %shape: tensor<2xi32>, %n: index, %x: f32) -> (index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %static = tensor.dim %t, %c0 : tensor<4x?xf32>
  %beyond = tensor.dim %t, %c2 : tensor<4x?xf32>
  %empty = tensor.empty(%n) : tensor<?xf32>
  %given = tensor.dim %empty, %c0 : tensor<?xf32>
  %inserted = tensor.insert %x into %t[%n, %n] : tensor<4x?xf32>
  %any = tensor.cast %inserted : tensor<4x?xf32> to tensor<*xf32>
  %through = tensor.dim %any, %n : tensor<*xf32>
  %reshaped = tensor.reshape %t(%shape) : (tensor<4x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  %read = tensor.dim %reshaped, %n : tensor<?x?xf32>
  %slice = tensor.extract_slice %t[0, 0] [2, %n] [1, 1] : tensor<4x?xf32> to tensor<2x?xf32>
  %sliced = tensor.dim %slice, %c1 : tensor<2x?xf32>
  %rank = tensor.rank %t : tensor<4x?xf32>
  return %static, %beyond, %given, %through, %read, %sliced, %rank : index, index, index, index, index, index, index
}

// CHECK-LABEL: func.func @constants(
// CHECK-SAME:      %[[ARG0:.*]]: f32, %[[ARG1:.*]]: tensor<3x1xindex>) -> (tensor<2xf32>, tensor<?xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2x1xindex>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<{{\[\[}}1], [2]]> : tensor<2x1xindex>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<1.000000e+00> : tensor<3xf32>
// CHECK-NEXT:    %[[CST_1:.*]] = arith.constant dense<1.000000e+00> : tensor<2xf32>
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[CST_2:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[CST_2]], %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[CST_2]][%[[C2]]] : tensor<?xf32>
// CHECK-NEXT:    return %[[FROM_ELEMENTS]], %[[SPLAT]], %[[CST_1]], %[[CST_0]], %[[CST]] : tensor<2xf32>, tensor<?xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2x1xindex>
// CHECK-NEXT:  }
func.func @constants(%x: f32, %at: tensor<3x1xindex>) -> (tensor<2xf32>, tensor<?xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2x1xindex>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1.0 : f32
  %0 = tensor.from_elements %c1, %c2 : tensor<2xindex>
  %mixed = tensor.from_elements %one, %x : tensor<2xf32>
  %splat = tensor.splat %one : tensor<4xf32>
  %dynamic = tensor.splat %one[%c2] : tensor<?xf32>
  %same = tensor.insert %one into %splat[%c1] : tensor<4xf32>
  %part = tensor.extract_slice %same[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %gathered = tensor.gather %splat[%at] gather_dims([0]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  %square = tensor.expand_shape %0 [[0, 1]] output_shape [2, 1] : tensor<2xindex> into tensor<2x1xindex>
  return %mixed, %dynamic, %part, %gathered, %square : tensor<2xf32>, tensor<?xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2x1xindex>
}

// CHECK-LABEL: func.func @elements(
// CHECK-SAME:      %[[ARG0:.*]]: f32, %[[ARG1:.*]]: tensor<4xf32>, %[[ARG2:.*]]: index) -> (f32, f32, f32, f32, f32, f32, f32) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 5.000000e+00 : f32
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[CST_1:.*]] = arith.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
// CHECK-NEXT:    %[[CST_2:.*]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[CST_1]][%[[C0]], %[[C2]]] : tensor<2x2xf32>
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[ARG0]] into %[[ARG1]][%[[C1]]] : tensor<4xf32>
// CHECK-NEXT:    %[[EXTRACTED_3:.*]] = tensor.extract %[[INSERTED]][%[[C2]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[CST_2]], %[[EXTRACTED]], %[[CST_0]], %[[CST]], %[[ARG0]], %[[ARG0]], %[[EXTRACTED_3]] : f32, f32, f32, f32, f32, f32, f32
// CHECK-NEXT:  }
func.func @elements(%x: f32, %t: tensor<4xf32>, %i: index) -> (f32, f32, f32, f32, f32, f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %dense = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %three = tensor.extract %dense[%c1, %c0] : tensor<2x2xf32>
  %outside = tensor.extract %dense[%c0, %c2] : tensor<2x2xf32>
  %sparse = arith.constant sparse<[[1]], [5.0]> : tensor<4xf32>
  %five = tensor.extract %sparse[%c1] : tensor<4xf32>
  %zero = tensor.extract %sparse[%c2] : tensor<4xf32>
  %pair = tensor.from_elements %three, %x : tensor<2xf32>
  %second = tensor.extract %pair[%c1] : tensor<2xf32>
  %inserted = tensor.insert %x into %t[%c1] : tensor<4xf32>
  %hit = tensor.extract %inserted[%c1] : tensor<4xf32>
  %miss = tensor.extract %inserted[%c2] : tensor<4xf32>
  return %three, %outside, %five, %zero, %second, %hit, %miss : f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @elements_through_casts(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<4xi32>, %[[ARG2:.*]]: index) -> (tensor<?xf32>, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[ARG0]][%[[ARG2]]] : tensor<4xf32>
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[EXTRACTED]] into %[[ARG0]][%[[C0]]] : tensor<4xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[INSERTED]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[EXTRACTED_0:.*]] = tensor.extract %[[ARG1]][%[[ARG2]]] : tensor<4xi32>
// CHECK-NEXT:    %[[V0:.*]] = arith.index_cast %[[EXTRACTED_0]] : i32 to index
// CHECK-NEXT:    return %[[CAST]], %[[V0]] : tensor<?xf32>, index
// CHECK-NEXT:  }
func.func @elements_through_casts(%t: tensor<4xf32>, %ints: tensor<4xi32>, %i: index) -> (tensor<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = tensor.extract %cast[%i] : tensor<?xf32>
  %1 = tensor.insert %0 into %cast[%c0] : tensor<?xf32>
  %indices = arith.index_cast %ints : tensor<4xi32> to tensor<4xindex>
  %2 = tensor.extract %indices[%i] : tensor<4xindex>
  return %1, %2 : tensor<?xf32>, index
}

// CHECK-LABEL: func.func @element_of_generate(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>, %[[ARG1:.*]]: index) -> (f32, f32) {
// CHECK-NEXT:    %[[V0:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate  {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      memref.store %[[V0]], %[[ARG0]][%[[ARG2]]] : memref<4xf32>
// CHECK-NEXT:      tensor.yield %[[V0]] : f32
// CHECK-NEXT:    } : tensor<4xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[GENERATED]][%[[ARG1]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[V0]], %[[EXTRACTED]] : f32, f32
// CHECK-NEXT:  }
func.func @element_of_generate(%m: memref<4xf32>, %at: index) -> (f32, f32) {
  %reads = tensor.generate {
  ^bb0(%i: index):
    %x = memref.load %m[%i] : memref<4xf32>
    tensor.yield %x : f32
  } : tensor<4xf32>
  %0 = tensor.extract %reads[%at] : tensor<4xf32>
  %writes = tensor.generate {
  ^bb0(%i: index):
    memref.store %0, %m[%i] : memref<4xf32>
    tensor.yield %0 : f32
  } : tensor<4xf32>
  %1 = tensor.extract %writes[%at] : tensor<4xf32>
  return %0, %1 : f32, f32
}

// CHECK-LABEL: func.func @concats(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x?xf32>, %[[ARG1:.*]]: tensor<3x4xf32>) -> (tensor<?x4xf32>, tensor<?x?xf32>, tensor<6x4xf32>) {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<3x4xf32> to tensor<?x4xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[ARG0]] : tensor<2x?xf32> to tensor<2x4xf32>
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(0) %[[CAST_0]], %[[ARG1]] : (tensor<2x4xf32>, tensor<3x4xf32>) -> tensor<5x4xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[CONCAT]] : tensor<5x4xf32> to tensor<?x?xf32>
// CHECK-NEXT:    %[[CONCAT_2:.*]] = tensor.concat dim(0) %[[ARG1]], %[[ARG1]] : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<6x4xf32>
// CHECK-NEXT:    return %[[CAST]], %[[CAST_1]], %[[CONCAT_2]] : tensor<?x4xf32>, tensor<?x?xf32>, tensor<6x4xf32>
// CHECK-NEXT:  }
func.func @concats(%a: tensor<2x?xf32>, %b: tensor<3x4xf32>) -> (tensor<?x4xf32>, tensor<?x?xf32>, tensor<6x4xf32>) {
  %single = tensor.concat dim(0) %b : (tensor<3x4xf32>) -> tensor<?x4xf32>
  %0 = tensor.concat dim(0) %a, %b : (tensor<2x?xf32>, tensor<3x4xf32>) -> tensor<?x?xf32>
  %precise = tensor.concat dim(0) %b, %b : (tensor<3x4xf32>, tensor<3x4xf32>) -> tensor<6x4xf32>
  return %single, %0, %precise : tensor<?x4xf32>, tensor<?x?xf32>, tensor<6x4xf32>
}

// CHECK-LABEL: func.func @extract_slices(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x8xf32>, %[[ARG1:.*]]: index) -> (tensor<?xf32>, tensor<4xf32>, tensor<4x8xf32>, tensor<2xf32>) {
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][1, 0] [1, 4] [1, 1] : tensor<4x8xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[ARG0]][%[[C4]], 0] [1, 4] [1, 1] : tensor<4x8xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_1:.*]] = tensor.extract_slice %[[ARG0]][%[[ARG1]], 0] [1, 2] [1, 1] : tensor<4x8xf32> to tensor<2xf32>
// CHECK-NEXT:    return %[[CAST]], %[[EXTRACTED_SLICE_0]], %[[ARG0]], %[[EXTRACTED_SLICE_1]] : tensor<?xf32>, tensor<4xf32>, tensor<4x8xf32>, tensor<2xf32>
// CHECK-NEXT:  }
func.func @extract_slices(%t: tensor<4x8xf32>, %n: index) -> (tensor<?xf32>, tensor<4xf32>, tensor<4x8xf32>, tensor<2xf32>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %literal = tensor.extract_slice %t[%c1, 0] [1, %c4] [1, 1] : tensor<4x8xf32> to tensor<?xf32>
  %outside = tensor.extract_slice %t[%c4, 0] [1, 4] [1, 1] : tensor<4x8xf32> to tensor<4xf32>
  %whole = tensor.extract_slice %t[0, 0] [4, 8] [1, 1] : tensor<4x8xf32> to tensor<4x8xf32>
  %cast = tensor.cast %t : tensor<4x8xf32> to tensor<?x8xf32>
  %0 = tensor.extract_slice %cast[%n, 0] [1, %n] [1, 1] : tensor<?x8xf32> to tensor<?xf32>
  %known = tensor.cast %0 : tensor<?xf32> to tensor<2xf32>
  return %literal, %outside, %whole, %known : tensor<?xf32>, tensor<4xf32>, tensor<4x8xf32>, tensor<2xf32>
}

// CHECK-LABEL: func.func @insert_slices(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>, %[[ARG1:.*]]: tensor<8xf32>, %[[ARG2:.*]]: tensor<2xf32>, %[[ARG3:.*]]: tensor<2xf32>, %[[ARG4:.*]]: tensor<?xf32>, %[[ARG5:.*]]: index) -> (tensor<8xf32>, tensor<8xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG3]] into %[[ARG0]][%[[ARG5]]] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][%[[ARG5]]] [2] [1] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_0:.*]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG0]][0] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG4]] : tensor<?xf32> to tensor<3xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_1:.*]] = tensor.insert_slice %[[CAST]] into %[[ARG0]][0] [3] [1] : tensor<3xf32> into tensor<8xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_2:.*]] = tensor.insert_slice %[[ARG2]] into %[[ARG0]][0] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[ARG1]], %[[INSERTED_SLICE]], %[[ARG2]], %[[ARG0]], %[[INSERTED_SLICE_0]], %[[ARG0]], %[[INSERTED_SLICE_1]], %[[INSERTED_SLICE_2]] : tensor<8xf32>, tensor<8xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
// CHECK-NEXT:  }
func.func @insert_slices(%t: tensor<8xf32>, %u: tensor<8xf32>, %a: tensor<2xf32>, %b: tensor<2xf32>, %v: tensor<?xf32>, %i: index) -> (tensor<8xf32>, tensor<8xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %whole = tensor.insert_slice %u into %t[0] [8] [1] : tensor<8xf32> into tensor<8xf32>
  %0 = tensor.insert_slice %a into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %over = tensor.insert_slice %b into %0[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %back = tensor.extract_slice %0[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %1 = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %same = tensor.insert_slice %1 into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %moved = tensor.insert_slice %1 into %t[0] [2] [1] : tensor<2xf32> into tensor<8xf32>
  %empty = tensor.insert_slice %v into %t[0] [%c0] [1] : tensor<?xf32> into tensor<8xf32>
  %literal = tensor.insert_slice %v into %t[0] [%c3] [1] : tensor<?xf32> into tensor<8xf32>
  %cast = tensor.cast %a : tensor<2xf32> to tensor<?xf32>
  %known = tensor.insert_slice %cast into %t[0] [%i] [1] : tensor<?xf32> into tensor<8xf32>
  return %whole, %over, %back, %same, %moved, %empty, %literal, %known : tensor<8xf32>, tensor<8xf32>, tensor<2xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>, tensor<8xf32>
}

// CHECK-LABEL: func.func @parallel_insert_slice(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>, %[[ARG1:.*]]: tensor<?xf32>) -> tensor<8xf32> {
// CHECK-NEXT:    %[[V0:.*]] = scf.forall (%[[ARG2:.*]]) in (4) shared_outs(%[[ARG3:.*]] = %[[ARG0]]) -> (tensor<8xf32>) {
// CHECK-NEXT:      %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<?xf32> to tensor<2xf32>
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[CAST]] into %[[ARG3]][%[[ARG2]]] [2] [4] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @parallel_insert_slice(%t: tensor<8xf32>, %v: tensor<?xf32>) -> tensor<8xf32> {
  %c2 = arith.constant 2 : index
  %0 = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %v into %out[%i] [%c2] [4] : tensor<?xf32> into tensor<8xf32>
    }
  }
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: func.func @reshapes(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x4xf32>, %[[ARG1:.*]]: tensor<2xindex>) -> (tensor<?x4xf32>, tensor<?x4xf32>) {
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[ARG1]]) : (tensor<?x4xf32>, tensor<2xindex>) -> tensor<?x4xf32>
// CHECK-NEXT:    return %[[ARG0]], %[[RESHAPE]] : tensor<?x4xf32>, tensor<?x4xf32>
// CHECK-NEXT:  }
func.func @reshapes(%t: tensor<?x4xf32>, %shape: tensor<2xindex>) -> (tensor<?x4xf32>, tensor<?x4xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %rows = tensor.dim %t, %c0 : tensor<?x4xf32>
  %own = tensor.from_elements %rows, %c4 : tensor<2xindex>
  %same = tensor.reshape %t(%own) : (tensor<?x4xf32>, tensor<2xindex>) -> tensor<?x4xf32>
  %0 = tensor.reshape %t(%shape) : (tensor<?x4xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %once = tensor.reshape %0(%shape) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x4xf32>
  return %same, %once : tensor<?x4xf32>, tensor<?x4xf32>
}

// CHECK-LABEL: func.func @after_collapse(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3x4xf32>, %[[ARG1:.*]]: tensor<?x?xf32>, %[[ARG2:.*]]: index) -> (tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<3x8xf32>, tensor<?x?xf32>) {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
// CHECK-NEXT:    %[[COLLAPSED_0:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1], [2]] : tensor<2x3x4xf32> into tensor<6x4xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0], [1], [2, 3]] output_shape [2, 3, 2, 2] : tensor<2x3x4xf32> into tensor<2x3x2x2xf32>
// CHECK-NEXT:    %[[EXPANDED_1:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [3, 8] : tensor<24xf32> into tensor<3x8xf32>
// CHECK-NEXT:    %[[COLLAPSED_2:.*]] = tensor.collapse_shape %[[ARG1]] {{\[\[}}0, 1]] : tensor<?x?xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[EXPANDED_3:.*]] = tensor.expand_shape %[[COLLAPSED_2]] {{\[\[}}0, 1]] output_shape [%[[ARG2]], %[[ARG2]]] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT:    return %[[COLLAPSED_0]], %[[EXPANDED]], %[[EXPANDED_1]], %[[EXPANDED_3]] : tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<3x8xf32>, tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @after_collapse(%t: tensor<2x3x4xf32>, %d: tensor<?x?xf32>, %n: index) -> (tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<3x8xf32>, tensor<?x?xf32>) {
  %flat = tensor.collapse_shape %t [[0, 1, 2]] : tensor<2x3x4xf32> into tensor<24xf32>
  %fewer = tensor.expand_shape %flat [[0, 1]] output_shape [6, 4] : tensor<24xf32> into tensor<6x4xf32>
  %more = tensor.expand_shape %flat [[0, 1, 2, 3]] output_shape [2, 3, 2, 2] : tensor<24xf32> into tensor<2x3x2x2xf32>
  %across = tensor.expand_shape %flat [[0, 1]] output_shape [3, 8] : tensor<24xf32> into tensor<3x8xf32>
  %0 = tensor.collapse_shape %d [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %unknown = tensor.expand_shape %0 [[0, 1]] output_shape [%n, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %fewer, %more, %across, %unknown : tensor<6x4xf32>, tensor<2x3x2x2xf32>, tensor<3x8xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: func.func @after_expand(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x4xf32>, %[[ARG1:.*]]: index) -> (tensor<?x4xf32>, tensor<?xf32>, tensor<?x2x2xf32>, tensor<?x6x2xf32>, tensor<?x3x1x2x2xf32>) {
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2, 3]] output_shape [%[[ARG1]], 3, 2, 2] : tensor<?x4xf32> into tensor<?x3x2x2xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?x4xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[V0:.*]] = arith.muli %[[ARG1]], %[[C3]] : index
// CHECK-NEXT:    %[[EXPANDED_0:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0], [1, 2]] output_shape [%[[V0]], 2, 2] : tensor<?x4xf32> into tensor<?x2x2xf32>
// CHECK-NEXT:    %[[COLLAPSED_1:.*]] = tensor.collapse_shape %[[EXPANDED]] {{\[\[}}0], [1, 2], [3]] : tensor<?x3x2x2xf32> into tensor<?x6x2xf32>
// CHECK-NEXT:    %[[EXPANDED_2:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1, 2], [3, 4]] output_shape [%[[ARG1]], 3, 1, 2, 2] : tensor<?x4xf32> into tensor<?x3x1x2x2xf32>
// CHECK-NEXT:    return %[[ARG0]], %[[COLLAPSED]], %[[EXPANDED_0]], %[[COLLAPSED_1]], %[[EXPANDED_2]] : tensor<?x4xf32>, tensor<?xf32>, tensor<?x2x2xf32>, tensor<?x6x2xf32>, tensor<?x3x1x2x2xf32>
// CHECK-NEXT:  }
func.func @after_expand(%t: tensor<?x4xf32>, %n: index) -> (tensor<?x4xf32>, tensor<?xf32>, tensor<?x2x2xf32>, tensor<?x6x2xf32>, tensor<?x3x1x2x2xf32>) {
  %0 = tensor.expand_shape %t [[0, 1], [2, 3]] output_shape [%n, 3, 2, 2] : tensor<?x4xf32> into tensor<?x3x2x2xf32>
  %back = tensor.collapse_shape %0 [[0, 1], [2, 3]] : tensor<?x3x2x2xf32> into tensor<?x4xf32>
  %flat = tensor.collapse_shape %0 [[0, 1, 2, 3]] : tensor<?x3x2x2xf32> into tensor<?xf32>
  %more = tensor.collapse_shape %0 [[0, 1], [2], [3]] : tensor<?x3x2x2xf32> into tensor<?x2x2xf32>
  %across = tensor.collapse_shape %0 [[0], [1, 2], [3]] : tensor<?x3x2x2xf32> into tensor<?x6x2xf32>
  %twice = tensor.expand_shape %0 [[0], [1, 2], [3], [4]] output_shape [%n, 3, 1, 2, 2] : tensor<?x3x2x2xf32> into tensor<?x3x1x2x2xf32>
  return %back, %flat, %more, %across, %twice : tensor<?x4xf32>, tensor<?xf32>, tensor<?x2x2xf32>, tensor<?x6x2xf32>, tensor<?x3x1x2x2xf32>
}

// CHECK-LABEL: func.func @reshapes_of_producers(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: index) -> (tensor<?xf32>, tensor<2x?x3xf32>, tensor<2x?x3xf32>, tensor<4xf32>, tensor<1x2xf32>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<2x6xf32> to tensor<2x?xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<2x6xf32> into tensor<12xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[COLLAPSED]] : tensor<12xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0], [1, 2]] output_shape [2, 2, 3] : tensor<2x6xf32> into tensor<2x2x3xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[EXPANDED]] : tensor<2x2x3xf32> to tensor<2x?x3xf32>
// CHECK-NEXT:    %[[EXPANDED_2:.*]] = tensor.expand_shape %[[CAST]] {{\[\[}}0], [1, 2]] output_shape [2, %[[ARG2]], 3] : tensor<2x?xf32> into tensor<2x?x3xf32>
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[ARG1]] : tensor<4xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[ARG1]], %[[CST]] : tensor<1x2xf32>
// CHECK-NEXT:    return %[[CAST_0]], %[[CAST_1]], %[[EXPANDED_2]], %[[SPLAT]], %[[FROM_ELEMENTS]] : tensor<?xf32>, tensor<2x?x3xf32>, tensor<2x?x3xf32>, tensor<4xf32>, tensor<1x2xf32>
// CHECK-NEXT:  }
func.func @reshapes_of_producers(%t: tensor<2x6xf32>, %x: f32, %n: index) -> (tensor<?xf32>, tensor<2x?x3xf32>, tensor<2x?x3xf32>, tensor<4xf32>, tensor<1x2xf32>) {
  %c2 = arith.constant 2 : index
  %one = arith.constant 1.0 : f32
  %cast = tensor.cast %t : tensor<2x6xf32> to tensor<2x?xf32>
  %0 = tensor.collapse_shape %cast [[0, 1]] : tensor<2x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %cast [[0], [1, 2]] output_shape [2, %c2, 3] : tensor<2x?xf32> into tensor<2x?x3xf32>
  %kept = tensor.expand_shape %cast [[0], [1, 2]] output_shape [2, %n, 3] : tensor<2x?xf32> into tensor<2x?x3xf32>
  %splat = tensor.splat %x : tensor<2x2xf32>
  %2 = tensor.collapse_shape %splat [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
  %pair = tensor.from_elements %x, %one : tensor<2xf32>
  %3 = tensor.expand_shape %pair [[0, 1]] output_shape [1, 2] : tensor<2xf32> into tensor<1x2xf32>
  return %0, %1, %kept, %2, %3 : tensor<?xf32>, tensor<2x?x3xf32>, tensor<2x?x3xf32>, tensor<4xf32>, tensor<1x2xf32>
}

// CHECK-LABEL: func.func @pads(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: f32) -> (tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>, tensor<8xf32>) {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] nofold low[0] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[ARG0]] low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[PADDED_0]] : tensor<7xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED_2:.*]] = tensor.pad %[[ARG0]] low[1] high[1] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<6xf32>
// CHECK-NEXT:    %[[CAST_3:.*]] = tensor.cast %[[PADDED_2]] : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED_4:.*]] = tensor.pad %[[ARG0]] low[0] high[%[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<8xf32>
// CHECK-NEXT:    return %[[CAST]], %[[PADDED]], %[[CAST_1]], %[[CAST_3]], %[[PADDED_4]] : tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>, tensor<8xf32>
// CHECK-NEXT:  }
func.func @pads(%t: tensor<4xf32>, %n: index, %x: f32) -> (tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>, tensor<8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %none = tensor.pad %t low[%c0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  %forced = tensor.pad %t nofold low[0] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<4xf32>
  %literal = tensor.pad %t low[%c1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %through = tensor.pad %cast low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %0 = tensor.pad %t low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<?xf32>
  %known = tensor.cast %0 : tensor<?xf32> to tensor<8xf32>
  return %none, %forced, %literal, %through, %known : tensor<?xf32>, tensor<4xf32>, tensor<?xf32>, tensor<?xf32>, tensor<8xf32>
}

// CHECK-LABEL: func.func @consecutive_pads(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: f32) -> (tensor<10xf32>, tensor<10xf32>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<7xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[ARG0]] low[4] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<10xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[PADDED]] low[3] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<7xf32> to tensor<10xf32>
// CHECK-NEXT:    return %[[PADDED_0]], %[[PADDED_1]] : tensor<10xf32>, tensor<10xf32>
// CHECK-NEXT:  }
func.func @consecutive_pads(%t: tensor<4xf32>, %x: f32) -> (tensor<10xf32>, tensor<10xf32>) {
  %one = arith.constant 1.0 : f32
  %0 = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<4xf32> to tensor<7xf32>
  %summed = tensor.pad %0 low[3] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<7xf32> to tensor<10xf32>
  %other = tensor.pad %0 low[3] high[0] {
  ^bb0(%i: index):
    tensor.yield %one : f32
  } : tensor<7xf32> to tensor<10xf32>
  return %summed, %other : tensor<10xf32>, tensor<10xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<64x64xf32>, %[[ARG1:.*]]: index, %[[ARG2:.*]]: index, %[[ARG3:.*]]: index, %[[ARG4:.*]]: index) -> (tensor<8x4xf32>, tensor<?x4xf32>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][16, 0] [%[[ARG1]], 64] [1, 1] : tensor<64x64xf32> to tensor<?x64xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG3]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG5:.*]]: index, %[[ARG6:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x64xf32> to tensor<8x64xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 4] [8, %[[ARG2]]] [1, 1] : tensor<8x64xf32> to tensor<8x?xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_1:.*]] = tensor.extract_slice %[[ARG0]][16, 4] [%[[ARG1]], %[[ARG2]]] [1, 1] : tensor<64x64xf32> to tensor<?x?xf32>
// CHECK-NEXT:    %[[PADDED_2:.*]] = tensor.pad %[[EXTRACTED_SLICE_1]] low[0, 0] high[%[[ARG3]], %[[ARG4]]] {
// CHECK-NEXT:    ^bb0(%[[ARG5:.*]]: index, %[[ARG6:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x?xf32> to tensor<8x4xf32>
// CHECK-NEXT:    %[[PADDED_3:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[%[[ARG3]], %[[ARG4]]] {
// CHECK-NEXT:    ^bb0(%[[ARG5:.*]]: index, %[[ARG6:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<8x?xf32> to tensor<?x4xf32>
// CHECK-NEXT:    return %[[PADDED_2]], %[[PADDED_3]] : tensor<8x4xf32>, tensor<?x4xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads(%t: tensor<64x64xf32>, %rows: index, %columns: index, %p: index, %q: index) -> (tensor<8x4xf32>, tensor<?x4xf32>) {
  %one = arith.constant 1.0 : f32
  %0 = tensor.extract_slice %t[16, 0] [%rows, 64] [1, 1] : tensor<64x64xf32> to tensor<?x64xf32>
  %1 = tensor.pad %0 low[0, 0] high[%p, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<?x64xf32> to tensor<8x64xf32>
  %2 = tensor.extract_slice %1[0, 4] [8, %columns] [1, 1] : tensor<8x64xf32> to tensor<8x?xf32>
  %merged = tensor.pad %2 low[0, 0] high[0, %q] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<8x?xf32> to tensor<8x4xf32>
  %overlaps = tensor.pad %2 low[0, 0] high[%p, %q] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<8x?xf32> to tensor<?x4xf32>
  return %merged, %overlaps : tensor<8x4xf32>, tensor<?x4xf32>
}
