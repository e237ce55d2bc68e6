// RUN: tsmlir-opt %s --affine-expand-index-ops | FileCheck %s --check-prefix=FOLD
// RUN: tsmlir-opt %s --canonicalize | FileCheck %s --check-prefix=PATTERN

// FOLD-LABEL:    func.func @single_extreme
// FOLD-NEXT:       %[[MIN:.*]] = affine.min
// FOLD-NEXT:       return %[[MIN]], %arg0
// PATTERN-LABEL: func.func @single_extreme
// PATTERN-NEXT:    return %arg0, %arg0
func.func @single_extreme(%a: index, %b: index) -> (index, index) {
  %0 = affine.min affine_map<()[s0] -> (s0)>()[%a]
  %1 = affine.max affine_map<(d0)[s0] -> (d0)>(%a)[%b]
  return %0, %1 : index, index
}

// FOLD-LABEL:    func.func @view_of_cast
// FOLD-NEXT:       memref.cast
// PATTERN-LABEL: func.func @view_of_cast
// PATTERN-NEXT:    memref.view %arg0[%arg1][] : memref<8xi8>
func.func @view_of_cast(%m: memref<8xi8>, %i: index) -> memref<f32> {
  %cast = memref.cast %m : memref<8xi8> to memref<?xi8>
  %view = memref.view %cast[%i][] : memref<?xi8> to memref<f32>
  return %view : memref<f32>
}
