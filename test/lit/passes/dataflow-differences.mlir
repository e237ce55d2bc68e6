// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --remove-dead-values | FileCheck %s --check-prefix=DEAD
// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --control-flow-sink | FileCheck %s --check-prefix=SINK
// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --symbol-dce | FileCheck %s --check-prefix=DCE
// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --loop-invariant-code-motion | FileCheck %s --check-prefix=LICM

// DEAD-LABEL: func @passes_to_public
// DEAD-NEXT:    %c1_i32 = arith.constant 1
// DEAD-NEXT:    call @ignores(%c1_i32)
func.func @ignores(%x: i32) {
  return
}
func.func @passes_to_public() {
  %one = arith.constant 1 : i32
  call @ignores(%one) : (i32) -> ()
  return
}

// DEAD-LABEL: func @unreachable_return
// DEAD:         %[[P:.*]] = ub.poison
// DEAD-NEXT:    return %[[P]]
func.func @unreachable_return(%a: i32) -> i32 {
  %true = arith.constant true
  cf.cond_br %true, ^taken, ^never
^taken:
  return %a : i32
^never:
  %x = arith.addi %a, %a : i32
  return %x : i32
}

// DEAD-LABEL: func private @uncalled()
// DEAD-NEXT:    return
func.func private @uncalled(%x: i32) {
  "acc.atomic.capture"() ({
    "acc.atomic.read"(%x) : (i32) -> ()
    "acc.terminator"() : () -> ()
  }) : () -> ()
  return
}

// -----

// SINK-LABEL: func @affine_symbol
// SINK-NEXT:    arith.index_cast
// SINK-NEXT:    scf.if
// SINK-NEXT:      arith.addi
func.func @affine_symbol(%c: i1, %x: i32, %m: memref<?xi32>) {
  %i = arith.index_cast %x : i32 to index
  %j = arith.addi %i, %i : index
  scf.if %c {
    affine.store %x, %m[symbol(%j)] : memref<?xi32>
  }
  return
}

// LICM-LABEL: func @remainder
// LICM:         arith.remui %arg0, %c3
// LICM-NEXT:    scf.for
// LICM-NEXT:      arith.remui %arg0, %arg1
// LICM-NEXT:      arith.remsi %arg0, %arg1
// LICM-NEXT:      arith.floordivsi %arg0, %arg1
func.func @remainder(%x: index, %n: index) {
  %three = arith.constant 3 : index
  scf.for %i = %x to %n step %three {
    %may_trap = arith.remui %x, %n : index
    %signed = arith.remsi %x, %n : index
    %floor = arith.floordivsi %x, %n : index
    %safe = arith.remui %x, %three : index
    "t.use"(%may_trap, %signed, %floor, %safe) : (index, index, index, index) -> ()
  }
  return
}

// -----

// DCE-LABEL: module attributes {t.entry = @in_module}
// DCE-NEXT:    @in_module
// DCE-NEXT:    @in_type
// DCE-NEXT:    @in_attribute
// DCE-NEXT:    @in_region
// DCE-NEXT:    "t.op"
module attributes {t.entry = @in_module} {
  func.func private @in_module()
  func.func private @in_type()
  func.func private @in_attribute()
  func.func private @in_region()
  func.func private @unnamed()
  "t.op"() ({
    "t.use"() {f = @in_region} : () -> ()
  }) {a = #t.attr<[@in_attribute]>} : () -> !t.type<@in_type>
}

// -----

// DEAD-LABEL: func @unchanged_arguments
// DEAD:         scf.while (%{{.*}} = %arg0) : (i32) -> i32
func.func @unchanged_arguments(%start: i32, %step: i32, %end: i32) -> (i32, i32, i32) {
  %r:3 = scf.while (%i = %start, %s = %step, %e = %end) : (i32, i32, i32) -> (i32, i32, i32) {
    %more = arith.cmpi slt, %i, %e : i32
    scf.condition(%more) %i, %s, %e : i32, i32, i32
  } do {
  ^bb0(%i: i32, %s: i32, %e: i32):
    %next = arith.addi %i, %s : i32
    scf.yield %next, %s, %e : i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}
