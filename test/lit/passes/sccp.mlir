// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --sccp | FileCheck %s

// CHECK-LABEL: func @while_never_repeats
// CHECK:         return %c1_i32
func.func @while_never_repeats() -> i32 {
  %one = arith.constant 1 : i32
  %r = scf.while (%x = %one) : (i32) -> i32 {
    %again = arith.cmpi ne, %x, %one : i32
    scf.condition(%again) %x : i32
  } do {
  ^body(%y: i32):
    %next = arith.addi %y, %one : i32
    scf.yield %next : i32
  }
  return %r : i32
}

// CHECK-LABEL: func @induction_variable_varies
// CHECK:         scf.for %[[I:.*]] = %c0
// CHECK-NEXT:      "t.use"(%[[I]])
func.func @induction_variable_varies(%n: index) {
  %zero = arith.constant 0 : index
  scf.for %i = %zero to %n step %n {
    "t.use"(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @fold_in_place_is_undone
// CHECK:         memref.load %cast[%arg1] : memref<?xi32>
func.func @fold_in_place_is_undone(%m: memref<4xi32>, %i: index) -> i32 {
  %cast = memref.cast %m : memref<4xi32> to memref<?xi32>
  %x = memref.load %cast[%i] : memref<?xi32>
  return %x : i32
}

// CHECK-LABEL: func @results_fixed_by_type
// CHECK:         return %base_buffer, %c4
func.func @results_fixed_by_type(%m: memref<4xi32>) -> (memref<i32>, index) {
  %b, %o, %size, %stride = memref.extract_strided_metadata %m : memref<4xi32> -> memref<i32>, index, index, index
  return %b, %size : memref<i32>, index
}

// -----

// CHECK-LABEL: func private @address_taken
// CHECK-NEXT:    return %arg0
func.func private @address_taken(%x: i32) -> i32 {
  return %x : i32
}
func.func @caller() -> ((i32) -> i32) {
  %one = arith.constant 1 : i32
  %r = call @address_taken(%one) : (i32) -> i32
  %f = constant @address_taken : (i32) -> i32
  return %f : (i32) -> i32
}
