// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @constants_overflow(
// CHECK-NEXT: %c-76_i8 = arith.constant -76 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-76_i8 : i8
// CHECK-NEXT: %1 = arith.subi %c-76_i8, %arg0 : i8
// CHECK-NEXT: %2 = arith.subi %arg0, %c-76_i8 : i8
// CHECK-NEXT: %3 = arith.subi %c-76_i8, %arg0 : i8
// CHECK-NEXT: return %0, %1, %2, %3 : i8, i8, i8, i8
func.func @constants_overflow(%x: i8) -> (i8, i8, i8, i8) {
  %k0 = arith.constant 90 : i8
  %a0 = arith.addi %x, %k0 overflow<nsw> : i8
  %r0 = arith.addi %a0, %k0 overflow<nsw> : i8
  %a1 = arith.subi %k0, %x overflow<nsw> : i8
  %r1 = arith.addi %a1, %k0 overflow<nsw> : i8
  %a2 = arith.subi %x, %k0 overflow<nsw> : i8
  %r2 = arith.subi %a2, %k0 overflow<nsw> : i8
  %a3 = arith.subi %x, %k0 overflow<nsw> : i8
  %r3 = arith.subi %k0, %a3 overflow<nsw> : i8
  return %r0, %r1, %r2, %r3 : i8, i8, i8, i8
}

// CHECK-LABEL: @constants_wrap_unsigned(
// CHECK-NEXT: %c-7_i8 = arith.constant -7 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-7_i8 : i8
// CHECK-NEXT: %1 = arith.addi %arg0, %c-7_i8 : i8
// CHECK-NEXT: return %0, %1 : i8, i8
func.func @constants_wrap_unsigned(%x: i8) -> (i8, i8) {
  %k0 = arith.constant 10 : i8
  %k1 = arith.constant 3 : i8
  %a0 = arith.subi %x, %k0 overflow<nuw> : i8
  %r0 = arith.addi %a0, %k1 overflow<nuw> : i8
  %a1 = arith.subi %k0, %x overflow<nuw> : i8
  %r1 = arith.subi %k1, %a1 overflow<nuw> : i8
  return %r0, %r1 : i8, i8
}

// CHECK-LABEL: @product_is_least_negated(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %0 = arith.muli %arg0, %c-128_i8 : i8
// CHECK-NEXT: return %0 : i8
func.func @product_is_least_negated(%x: i8) -> i8 {
  %k0 = arith.constant 2 : i8
  %k1 = arith.constant 64 : i8
  %a0 = arith.muli %x, %k0 overflow<nsw> : i8
  %r0 = arith.muli %a0, %k1 overflow<nsw> : i8
  return %r0 : i8
}

// CHECK-LABEL: @merged_truncations(
// CHECK-NEXT: %0 = arith.trunci %arg0 : i64 to i8
// CHECK-NEXT: %1 = arith.trunci %arg0 overflow<nuw> : i64 to i8
// CHECK-NEXT: return %0, %1 : i8, i8
func.func @merged_truncations(%x: i64) -> (i8, i8) {
  %a = arith.trunci %x : i64 to i32
  %b = arith.trunci %a overflow<nsw, nuw> : i32 to i8
  %c = arith.trunci %x overflow<nuw> : i64 to i32
  %d = arith.trunci %c overflow<nsw, nuw> : i32 to i8
  return %b, %d : i8, i8
}

// CHECK-LABEL: @high_half_loses_nsw(
// CHECK-NEXT: %c8_i16 = arith.constant 8 : i16
// CHECK-NEXT: %0 = arith.shrui %arg0, %c8_i16 : i16
// CHECK-NEXT: %1 = arith.trunci %0 : i16 to i8
// CHECK-NEXT: return %1 : i8
func.func @high_half_loses_nsw(%x: i16) -> i8 {
  %k0 = arith.constant 8 : i16
  %a = arith.shrsi %x, %k0 : i16
  %b = arith.trunci %a overflow<nsw> : i16 to i8
  return %b : i8
}

// CHECK-LABEL: @lossy_round_trips(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i16
// CHECK-NEXT: %1 = arith.index_cast %0 : i16 to index
// CHECK-NEXT: %2 = arith.index_castui %arg1 : i128 to index
// CHECK-NEXT: %3 = arith.index_castui %2 : index to i128
// CHECK-NEXT: return %1, %3 : index, i128
func.func @lossy_round_trips(%x: index, %y: i128) -> (index, i128) {
  %a = arith.index_cast %x : index to i16
  %b = arith.index_cast %a : i16 to index
  %c = arith.index_castui %y : i128 to index
  %d = arith.index_castui %c : index to i128
  return %b, %d : index, i128
}

// CHECK-LABEL: @rounds_twice(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i64 to f64
// CHECK-NEXT: %1 = arith.truncf %0 : f64 to f32
// CHECK-NEXT: %2 = arith.uitofp %arg0 : i64 to f64
// CHECK-NEXT: %3 = arith.truncf %2 : f64 to f32
// CHECK-NEXT: return %1, %3 : f32, f32
func.func @rounds_twice(%x: i64) -> (f32, f32) {
  %s = arith.sitofp %x : i64 to f64
  %a = arith.truncf %s : f64 to f32
  %u = arith.uitofp %x : i64 to f64
  %b = arith.truncf %u : f64 to f32
  return %a, %b : f32, f32
}

// CHECK-LABEL: @no_dynamic_constants(
// CHECK-NEXT: %0 = arith.xori %arg0, %arg0 : tensor<?xi8>
// CHECK-NEXT: %1 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi8>
// CHECK-NEXT: return %0, %1 : tensor<?xi8>, tensor<?xi1>
func.func @no_dynamic_constants(%x: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi1>) {
  %a = arith.xori %x, %x : tensor<?xi8>
  %b = arith.cmpi eq, %x, %x : tensor<?xi8>
  return %a, %b : tensor<?xi8>, tensor<?xi1>
}

// CHECK-LABEL: @wide_product_of_index(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %c1 : index
// CHECK-NEXT: return %high : index
func.func @wide_product_of_index(%x: index) -> index {
  %k0 = arith.constant 1 : index
  %l, %h = arith.mulsi_extended %x, %k0 : index
  return %h : index
}

// CHECK-LABEL: @carry_of_poison(
// CHECK-NEXT: %0 = ub.poison : i8
// CHECK-NEXT: %1 = ub.poison : i1
// CHECK-NEXT: return %0, %1 : i8, i1
func.func @carry_of_poison(%x: i8) -> (i8, i1) {
  %k0 = ub.poison : i8
  %s, %c = arith.addui_extended %x, %k0 : i8, i1
  return %s, %c : i8, i1
}

// CHECK-LABEL: @infinity_has_no_f4(
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %0 = arith.truncf %cst : f32 to f4E2M1FN
// CHECK-NEXT: return %0 : f4E2M1FN
func.func @infinity_has_no_f4() -> f4E2M1FN {
  %k0 = arith.constant 0x7F800000 : f32
  %a = arith.truncf %k0 : f32 to f4E2M1FN
  return %a : f4E2M1FN
}

// CHECK-LABEL: @integer_may_overflow_the_format(
// CHECK:      arith.sitofp
// CHECK-NEXT: arith.cmpf
func.func @integer_may_overflow_the_format(%x: i32) -> i1 {
  %k0 = arith.constant 1.0 : f8E4M3FN
  %f = arith.sitofp %x : i32 to f8E4M3FN
  %r = arith.cmpf ogt, %f, %k0 : f8E4M3FN
  return %r : i1
}
