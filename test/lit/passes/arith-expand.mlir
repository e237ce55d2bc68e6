// RUN: tsmlir-opt %s --allow-unregistered-dialect --arith-expand | FileCheck %s

// CHECK-LABEL: func.func @ceiling(
// CHECK-SAME:      %[[ARG0:.*]]: vector<2xi8>, %[[ARG1:.*]]: vector<2xi8>) -> vector<2xi8> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT:    %[[V0:.*]] = arith.cmpi eq, %[[ARG0]], %[[CST]] : vector<2xi8>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<1> : vector<2xi8>
// CHECK-NEXT:    %[[V1:.*]] = arith.subi %[[ARG0]], %[[CST_0]] : vector<2xi8>
// CHECK-NEXT:    %[[V2:.*]] = arith.divui %[[V1]], %[[ARG1]] : vector<2xi8>
// CHECK-NEXT:    %[[V3:.*]] = arith.addi %[[V2]], %[[CST_0]] : vector<2xi8>
// CHECK-NEXT:    %[[V4:.*]] = arith.select %[[V0]], %[[CST]], %[[V3]] : vector<2xi1>, vector<2xi8>
// CHECK-NEXT:    return %[[V4]] : vector<2xi8>
// CHECK-NEXT:  }
func.func @ceiling(%a: vector<2xi8>, %b: vector<2xi8>) -> vector<2xi8> {
  %r = arith.ceildivui %a, %b : vector<2xi8>
  return %r : vector<2xi8>
}

// CHECK-LABEL: func.func @zeros_do_not_matter(
// CHECK-SAME:      %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[V0:.*]] = arith.cmpf ugt, %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:    %[[V1:.*]] = arith.select %[[V0]], %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:    %[[V2:.*]] = arith.cmpf uno, %[[ARG1]], %[[ARG1]] : f32
// CHECK-NEXT:    %[[V3:.*]] = arith.select %[[V2]], %[[ARG1]], %[[V1]] : f32
// CHECK-NEXT:    return %[[V3]] : f32
// CHECK-NEXT:  }
func.func @zeros_do_not_matter(%a: f32, %b: f32) -> f32 {
  %r = arith.maximumf %a, %b fastmath<nsz> : f32
  return %r : f32
}

// CHECK-LABEL: func.func @scaling(
// CHECK-SAME:      %[[ARG0:.*]]: f4E2M1FN, %[[ARG1:.*]]: f16) -> f32 {
// CHECK-NEXT:    %[[V0:.*]] = arith.truncf %[[ARG1]] : f16 to f8E8M0FNU
// CHECK-NEXT:    %[[V1:.*]] = arith.extf %[[V0]] : f8E8M0FNU to f32
// CHECK-NEXT:    %[[V2:.*]] = arith.extf %[[ARG0]] : f4E2M1FN to f32
// CHECK-NEXT:    %[[V3:.*]] = arith.mulf %[[V2]], %[[V1]] : f32
// CHECK-NEXT:    return %[[V3]] : f32
// CHECK-NEXT:  }
func.func @scaling(%a: f4E2M1FN, %scale: f16) -> f32 {
  %r = arith.scaling_extf %a, %scale : f4E2M1FN, f16 to f32
  return %r : f32
}

// CHECK-LABEL: func.func @other_dialects_fold(
// CHECK-SAME:      %[[ARG0:.*]]: memref<4xf32>) -> index {
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[BASE_BUFFER:.*]], %[[OFFSET:.*]], %[[SIZES:.*]], %[[STRIDES:.*]] = memref.extract_strided_metadata %[[ARG0]] : memref<4xf32> -> memref<f32>, index, index, index
// CHECK-NEXT:    return %[[C4]] : index
// CHECK-NEXT:  }
func.func @other_dialects_fold(%m: memref<4xf32>) -> index {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<4xf32> -> memref<f32>, index, index, index
  return %size : index
}
