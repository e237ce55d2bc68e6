// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @merged_constants(
// CHECK-NEXT: %c30_i8 = arith.constant 30 : i8
// CHECK-NEXT: %c-7_i8 = arith.constant -7 : i8
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %c13_i8 = arith.constant 13 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c13_i8 : i8
// CHECK-NEXT: %1 = arith.addi %arg0, %c7_i8 : i8
// CHECK-NEXT: %2 = arith.subi %c13_i8, %arg0 : i8
// CHECK-NEXT: %3 = arith.addi %arg0, %c-7_i8 : i8
// CHECK-NEXT: %4 = arith.subi %c7_i8, %arg0 : i8
// CHECK-NEXT: %5 = arith.subi %arg0, %c13_i8 : i8
// CHECK-NEXT: %6 = arith.subi %c-7_i8, %arg0 : i8
// CHECK-NEXT: %7 = arith.subi %c13_i8, %arg0 : i8
// CHECK-NEXT: %8 = arith.addi %arg0, %c7_i8 : i8
// CHECK-NEXT: %9 = arith.muli %arg0, %c30_i8 : i8
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @merged_constants(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant 3 : i8
  %k1 = arith.constant 10 : i8
  %a0 = arith.addi %x, %k0 : i8
  %r0 = arith.addi %a0, %k1 : i8
  %a1 = arith.subi %x, %k0 : i8
  %r1 = arith.addi %a1, %k1 : i8
  %a2 = arith.subi %k0, %x : i8
  %r2 = arith.addi %a2, %k1 : i8
  %a3 = arith.addi %x, %k0 : i8
  %r3 = arith.subi %a3, %k1 : i8
  %a4 = arith.addi %x, %k0 : i8
  %r4 = arith.subi %k1, %a4 : i8
  %a5 = arith.subi %x, %k0 : i8
  %r5 = arith.subi %a5, %k1 : i8
  %a6 = arith.subi %k0, %x : i8
  %r6 = arith.subi %a6, %k1 : i8
  %a7 = arith.subi %x, %k0 : i8
  %r7 = arith.subi %k1, %a7 : i8
  %a8 = arith.subi %k0, %x : i8
  %r8 = arith.subi %k1, %a8 : i8
  %a9 = arith.muli %x, %k0 : i8
  %r9 = arith.muli %a9, %k1 : i8
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @one_constant_is_not_enough(
// CHECK-NEXT: %c10_i8 = arith.constant 10 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.addi %0, %c10_i8 : i8
// CHECK-NEXT: %2 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.addi %2, %c10_i8 : i8
// CHECK-NEXT: %4 = arith.subi %arg1, %arg0 : i8
// CHECK-NEXT: %5 = arith.addi %4, %c10_i8 : i8
// CHECK-NEXT: %6 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %7 = arith.subi %6, %c10_i8 : i8
// CHECK-NEXT: %8 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %9 = arith.subi %c10_i8, %8 : i8
// CHECK-NEXT: %10 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %11 = arith.subi %10, %c10_i8 : i8
// CHECK-NEXT: %12 = arith.subi %arg1, %arg0 : i8
// CHECK-NEXT: %13 = arith.subi %12, %c10_i8 : i8
// CHECK-NEXT: %14 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %15 = arith.subi %c10_i8, %14 : i8
// CHECK-NEXT: %16 = arith.subi %arg1, %arg0 : i8
// CHECK-NEXT: %17 = arith.subi %c10_i8, %16 : i8
// CHECK-NEXT: %18 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT: %19 = arith.muli %18, %c10_i8 : i8
// CHECK-NEXT: return %1, %3, %5, %7, %9, %11, %13, %15, %17, %19 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @one_constant_is_not_enough(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %k0 = arith.constant 10 : i8
  %a0 = arith.addi %x, %y : i8
  %r0 = arith.addi %a0, %k0 : i8
  %a1 = arith.subi %x, %y : i8
  %r1 = arith.addi %a1, %k0 : i8
  %a2 = arith.subi %y, %x : i8
  %r2 = arith.addi %a2, %k0 : i8
  %a3 = arith.addi %x, %y : i8
  %r3 = arith.subi %a3, %k0 : i8
  %a4 = arith.addi %x, %y : i8
  %r4 = arith.subi %k0, %a4 : i8
  %a5 = arith.subi %x, %y : i8
  %r5 = arith.subi %a5, %k0 : i8
  %a6 = arith.subi %y, %x : i8
  %r6 = arith.subi %a6, %k0 : i8
  %a7 = arith.subi %x, %y : i8
  %r7 = arith.subi %k0, %a7 : i8
  %a8 = arith.subi %y, %x : i8
  %r8 = arith.subi %k0, %a8 : i8
  %a9 = arith.muli %x, %y : i8
  %r9 = arith.muli %a9, %k0 : i8
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @flags_that_hold(
// CHECK-NEXT: %c30_i8 = arith.constant 30 : i8
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %c13_i8 = arith.constant 13 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c13_i8 overflow<nsw, nuw> : i8
// CHECK-NEXT: %1 = arith.addi %arg0, %c7_i8 overflow<nsw, nuw> : i8
// CHECK-NEXT: %2 = arith.muli %arg0, %c30_i8 overflow<nsw, nuw> : i8
// CHECK-NEXT: return %0, %1, %2 : i8, i8, i8
func.func @flags_that_hold(%x: i8) -> (i8, i8, i8) {
  %k0 = arith.constant 3 : i8
  %k1 = arith.constant 10 : i8
  %a0 = arith.addi %x, %k0 overflow<nsw, nuw> : i8
  %r0 = arith.addi %a0, %k1 overflow<nsw, nuw> : i8
  %a1 = arith.subi %x, %k0 overflow<nsw, nuw> : i8
  %r1 = arith.addi %a1, %k1 overflow<nsw, nuw> : i8
  %a2 = arith.muli %x, %k0 overflow<nsw, nuw> : i8
  %r2 = arith.muli %a2, %k1 overflow<nsw, nuw> : i8
  return %r0, %r1, %r2 : i8, i8, i8
}

// CHECK-LABEL: @negations(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.subi %c0_i8, %arg1 : i8
// CHECK-NEXT: %4 = arith.muli %arg1, %c-2_i8 : i8
// CHECK-NEXT: %5 = arith.addi %arg0, %4 : i8
// CHECK-NEXT: %6 = arith.subi %2, %arg1 : i8
// CHECK-NEXT: return %0, %1, %3, %5, %6 : i8, i8, i8, i8, i8
func.func @negations(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8) {
  %k0 = arith.constant -1 : i8
  %k1 = arith.constant -2 : i8
  %n = arith.muli %y, %k0 : i8
  %a = arith.addi %x, %n : i8
  %b = arith.addi %n, %x : i8
  %d = arith.subi %x, %y : i8
  %c = arith.subi %d, %x : i8
  %m = arith.muli %y, %k1 : i8
  %e = arith.addi %x, %m : i8
  %f = arith.subi %d, %y : i8
  return %a, %b, %c, %e, %f : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @second_result_unused(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.cmpi slt, %arg0, %c0_i8 : i8
// CHECK-NEXT: %4 = arith.extsi %3 : i1 to i8
// CHECK-NEXT: return %0, %1, %2, %4 : i8, i8, i8, i8
func.func @second_result_unused(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %k0 = arith.constant 1 : i8
  %a, %b = arith.addui_extended %x, %y : i8, i1
  %c, %d = arith.mulsi_extended %x, %y : i8
  %e, %f = arith.mului_extended %x, %y : i8
  %g, %h = arith.mulsi_extended %x, %k0 : i8
  return %a, %c, %e, %h : i8, i8, i8, i8
}

// CHECK-LABEL: @second_result_used(
// CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg0, %arg1 : i8, i1
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg1 : i8
// CHECK-NEXT: %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i8
// CHECK-NEXT: return %overflow, %high, %high_1 : i1, i8, i8
func.func @second_result_used(%x: i8, %y: i8) -> (i1, i8, i8) {
  %a, %b = arith.addui_extended %x, %y : i8, i1
  %c, %d = arith.mulsi_extended %x, %y : i8
  %e, %f = arith.mului_extended %x, %y : i8
  return %b, %d, %f : i1, i8, i8
}

// CHECK-LABEL: @extensions_of_one_type(
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.extui %0 : i8 to i32
// CHECK-NEXT: %2 = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.extui %2 : i8 to i32
// CHECK-NEXT: %4 = arith.xori %arg0, %arg1 : i8
// CHECK-NEXT: %5 = arith.extui %4 : i8 to i32
// CHECK-NEXT: %6 = arith.cmpi eq, %arg0, %arg1 : i8
// CHECK-NEXT: %7 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: %8 = arith.extsi %7 : i8 to i32
// CHECK-NEXT: %9 = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT: %10 = arith.extsi %9 : i8 to i32
// CHECK-NEXT: %11 = arith.xori %arg0, %arg1 : i8
// CHECK-NEXT: %12 = arith.extsi %11 : i8 to i32
// CHECK-NEXT: %13 = arith.cmpi eq, %arg0, %arg1 : i8
// CHECK-NEXT: return %1, %3, %5, %6, %8, %10, %12, %13 : i32, i32, i32, i1, i32, i32, i32, i1
func.func @extensions_of_one_type(%x: i8, %y: i8) -> (i32, i32, i32, i1, i32, i32, i32, i1) {
  %p0 = arith.extui %x : i8 to i32
  %q0 = arith.extui %y : i8 to i32
  %andi0 = arith.andi %p0, %q0 : i32
  %ori0 = arith.ori %p0, %q0 : i32
  %xori0 = arith.xori %p0, %q0 : i32
  %eq0 = arith.cmpi eq, %p0, %q0 : i32
  %p1 = arith.extsi %x : i8 to i32
  %q1 = arith.extsi %y : i8 to i32
  %andi1 = arith.andi %p1, %q1 : i32
  %ori1 = arith.ori %p1, %q1 : i32
  %xori1 = arith.xori %p1, %q1 : i32
  %eq1 = arith.cmpi eq, %p1, %q1 : i32
  return %andi0, %ori0, %xori0, %eq0, %andi1, %ori1, %xori1, %eq1 : i32, i32, i32, i1, i32, i32, i32, i1
}

// CHECK-LABEL: @extensions_of_two_types(
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extui %arg1 : i4 to i32
// CHECK-NEXT: %2 = arith.andi %0, %1 : i32
// CHECK-NEXT: %3 = arith.ori %0, %1 : i32
// CHECK-NEXT: %4 = arith.xori %0, %1 : i32
// CHECK-NEXT: %5 = arith.cmpi eq, %0, %1 : i32
// CHECK-NEXT: %6 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %7 = arith.extsi %arg1 : i4 to i32
// CHECK-NEXT: %8 = arith.andi %6, %7 : i32
// CHECK-NEXT: %9 = arith.ori %6, %7 : i32
// CHECK-NEXT: %10 = arith.xori %6, %7 : i32
// CHECK-NEXT: %11 = arith.cmpi eq, %6, %7 : i32
// CHECK-NEXT: return %2, %3, %4, %5, %8, %9, %10, %11 : i32, i32, i32, i1, i32, i32, i32, i1
func.func @extensions_of_two_types(%x: i8, %y: i4) -> (i32, i32, i32, i1, i32, i32, i32, i1) {
  %p0 = arith.extui %x : i8 to i32
  %q0 = arith.extui %y : i4 to i32
  %andi0 = arith.andi %p0, %q0 : i32
  %ori0 = arith.ori %p0, %q0 : i32
  %xori0 = arith.xori %p0, %q0 : i32
  %eq0 = arith.cmpi eq, %p0, %q0 : i32
  %p1 = arith.extsi %x : i8 to i32
  %q1 = arith.extsi %y : i4 to i32
  %andi1 = arith.andi %p1, %q1 : i32
  %ori1 = arith.ori %p1, %q1 : i32
  %xori1 = arith.xori %p1, %q1 : i32
  %eq1 = arith.cmpi eq, %p1, %q1 : i32
  return %andi0, %ori0, %xori0, %eq0, %andi1, %ori1, %xori1, %eq1 : i32, i32, i32, i1, i32, i32, i32, i1
}

// CHECK-LABEL: @merged_casts(
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i64
// CHECK-NEXT: %1 = arith.extui %arg0 : i8 to i16
// CHECK-NEXT: %2 = arith.extsi %arg0 : i8 to i16
// CHECK-NEXT: %3 = arith.index_cast %arg0 : i8 to index
// CHECK-NEXT: %4 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: return %0, %1, %2, %3, %4, %arg0, %arg0, %arg1 : i64, i16, i16, index, index, i8, i8, f32
func.func @merged_casts(%x: i8, %f: f32) -> (i64, i16, i16, index, index, i8, i8, f32) {
  %u = arith.extui %x : i8 to i32
  %s = arith.extsi %x : i8 to i32
  %a = arith.extsi %u : i32 to i64
  %b = arith.trunci %u : i32 to i16
  %c = arith.trunci %s : i32 to i16
  %d = arith.index_cast %s : i32 to index
  %e = arith.index_castui %u : i32 to index
  %g = arith.index_cast %d : index to i8
  %h = arith.index_castui %e : index to i8
  %i = arith.bitcast %f : f32 to i32
  %j = arith.bitcast %i : i32 to f32
  return %a, %b, %c, %d, %e, %g, %h, %j : i64, i16, i16, index, index, i8, i8, f32
}

// CHECK-LABEL: @unmerged_casts(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extui %0 : i32 to i64
// CHECK-NEXT: %2 = arith.index_castui %0 : i32 to index
// CHECK-NEXT: %3 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %4 = arith.index_cast %3 : i32 to index
// CHECK-NEXT: return %1, %2, %4 : i64, index, index
func.func @unmerged_casts(%x: i8) -> (i64, index, index) {
  %s = arith.extsi %x : i8 to i32
  %a = arith.extui %s : i32 to i64
  %b = arith.index_castui %s : i32 to index
  %u = arith.extui %x : i8 to i32
  %c = arith.index_cast %u : i32 to index
  return %a, %b, %c : i64, index, index
}

// CHECK-LABEL: @high_half(
// CHECK-NEXT: %c9_i16 = arith.constant 9 : i16
// CHECK-NEXT: %c8_i16 = arith.constant 8 : i16
// CHECK-NEXT: %0 = arith.shrui %arg0, %c8_i16 : i16
// CHECK-NEXT: %1 = arith.trunci %0 : i16 to i8
// CHECK-NEXT: %2 = arith.shrsi %arg0, %c9_i16 : i16
// CHECK-NEXT: %3 = arith.trunci %2 : i16 to i8
// CHECK-NEXT: return %1, %3 : i8, i8
func.func @high_half(%x: i16) -> (i8, i8) {
  %k0 = arith.constant 8 : i16
  %k1 = arith.constant 9 : i16
  %a = arith.shrsi %x, %k0 : i16
  %b = arith.trunci %a : i16 to i8
  %c = arith.shrsi %x, %k1 : i16
  %d = arith.trunci %c : i16 to i8
  return %b, %d : i8, i8
}

// CHECK-LABEL: @selects(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %0 = arith.select %arg0, %arg2, %arg3 : i8
// CHECK-NEXT: %1 = arith.select %arg0, %arg2, %arg4 : i8
// CHECK-NEXT: %2 = arith.select %arg0, %arg4, %arg3 : i8
// CHECK-NEXT: %3 = arith.select %arg1, %0, %arg4 : i8
// CHECK-NEXT: %4 = arith.xori %arg0, %true : i1
// CHECK-NEXT: %5 = arith.select %arg0, %arg4, %arg2 : i8
// CHECK-NEXT: %6 = arith.extui %arg1 : i1 to i8
// CHECK-NEXT: %7 = arith.select %arg1, %c2_i8, %c0_i8 : i8
// CHECK-NEXT: return %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i1, i8, i8, i8
func.func @selects(%c: i1, %d: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8, i8, i1, i8, i8, i8) {
  %k0 = arith.constant 0 : i1
  %k1 = arith.constant 1 : i1
  %k2 = arith.constant 1 : i8
  %k3 = arith.constant 0 : i8
  %k4 = arith.constant 2 : i8
  %s = arith.select %c, %x, %y : i8
  %a = arith.select %c, %s, %z : i8
  %b = arith.select %c, %z, %s : i8
  %e = arith.select %d, %s, %z : i8
  %n = arith.select %c, %k0, %k1 : i1
  %f = arith.select %n, %x, %z : i8
  %g = arith.select %d, %k2, %k3 : i8
  %h = arith.select %d, %k4, %k3 : i8
  return %a, %b, %e, %n, %f, %g, %h : i8, i8, i8, i1, i8, i8, i8
}

// CHECK-LABEL: @negated_comparison(
// CHECK-NEXT: %0 = arith.cmpi ult, %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.cmpi uge, %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.xori %0, %arg2 : i1
// CHECK-NEXT: return %1, %2 : i1, i1
func.func @negated_comparison(%x: i8, %y: i8, %b: i1) -> (i1, i1) {
  %k0 = arith.constant 1 : i1
  %c = arith.cmpi ult, %x, %y : i8
  %n = arith.xori %c, %k0 : i1
  %m = arith.xori %c, %b : i1
  return %n, %m : i1, i1
}

// CHECK-LABEL: @float_negations(
// CHECK-NEXT: %0 = arith.negf %arg0 : f32
// CHECK-NEXT: %1 = arith.mulf %arg0, %arg1 : f32
// CHECK-NEXT: %2 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT: %3 = arith.mulf %0, %arg1 : f32
// CHECK-NEXT: return %1, %2, %3 : f32, f32, f32
func.func @float_negations(%x: f32, %y: f32) -> (f32, f32, f32) {
  %a = arith.negf %x : f32
  %b = arith.negf %y : f32
  %m = arith.mulf %a, %b : f32
  %d = arith.divf %a, %b : f32
  %e = arith.mulf %a, %y : f32
  return %m, %d, %e : f32, f32, f32
}

// CHECK-LABEL: @narrowed_conversions(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f64
// CHECK-NEXT: %1 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %2 = arith.truncf %0 upward : f64 to f32
// CHECK-NEXT: %3 = arith.uitofp %arg0 : i32 to f16
// CHECK-NEXT: return %1, %2, %3 : f32, f32, f16
func.func @narrowed_conversions(%x: i32) -> (f32, f32, f16) {
  %s = arith.sitofp %x : i32 to f64
  %a = arith.truncf %s : f64 to f32
  %b = arith.truncf %s upward : f64 to f32
  %u = arith.uitofp %x : i32 to f32
  %c = arith.truncf %u : f32 to f16
  return %a, %b, %c : f32, f32, f16
}

// CHECK-LABEL: @compared_conversions(
// CHECK-NEXT: %c-2_i32 = arith.constant -2 : i32
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: %cst = arith.constant 1.000000e+09 : f32
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.cmpi sle, %arg0, %c2_i32 : i32
// CHECK-NEXT: %2 = arith.cmpi sge, %arg0, %c-2_i32 : i32
// CHECK-NEXT: %3 = arith.cmpf oeq, %0, %cst : f32
// CHECK-NEXT: return %1, %false, %2, %3 : i1, i1, i1, i1
func.func @compared_conversions(%x: i32) -> (i1, i1, i1, i1) {
  %k0 = arith.constant 2.5 : f32
  %k1 = arith.constant -2.5 : f32
  %k2 = arith.constant 1.0e9 : f32
  %s = arith.sitofp %x : i32 to f32
  %a = arith.cmpf olt, %s, %k0 : f32
  %b = arith.cmpf oeq, %s, %k0 : f32
  %c = arith.cmpf oge, %s, %k1 : f32
  %d = arith.cmpf oeq, %s, %k2 : f32
  return %a, %b, %c, %d : i1, i1, i1, i1
}
