// RUN: tsmlir-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// CHECK-LABEL: func @pure
// CHECK-NEXT:    %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT:    %1 = arith.subi %arg0, %arg1
// CHECK-NEXT:    %2 = arith.subi %arg1, %arg0
// CHECK-NEXT:    %3 = arith.addi %arg0, %arg1 overflow<nsw>
// CHECK-NEXT:    "t.use"(%0, %0, %1, %2, %3)
func.func @pure(%a: i32, %b: i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  %4 = arith.addi %a, %b overflow<nsw> : i32
  %unused = arith.muli %a, %b : i32
  "t.use"(%0, %1, %2, %3, %4) : (i32, i32, i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: func @loads
// CHECK-NEXT:    %0 = memref.load
// CHECK-NEXT:    memref.store
// CHECK-NEXT:    %1 = memref.load
// CHECK-NEXT:    "t.opaque"
// CHECK-NEXT:    %2 = memref.load
// CHECK-NEXT:    return %0, %0, %1, %1, %2
func.func @loads(%m: memref<i32>, %v: i32) -> (i32, i32, i32, i32, i32) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  memref.store %v, %m[] : memref<i32>
  %2 = memref.load %m[] : memref<i32>
  %3 = memref.load %m[] : memref<i32>
  "t.opaque"() : () -> ()
  %4 = memref.load %m[] : memref<i32>
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}

// Only a dominating op can stand in, and none from outside an opaque op.
// CHECK-LABEL:   func @dominance
// CHECK-COUNT-2:   arith.constant 1 : i32
// CHECK-COUNT-2:   arith.constant 2 : i32
// CHECK-NOT:       arith.constant
// CHECK:           "t.use"(%c1_i32, %c2_i32_{{.}})
func.func @dominance(%c: i1) {
  %0 = arith.constant 1 : i32
  "t.holder"(%0) ({
    %1 = arith.constant 1 : i32
    "t.use"(%1) : (i32) -> ()
  }) : (i32) -> ()
  cf.cond_br %c, ^a, ^b
^a:
  %2 = arith.constant 2 : i32
  "t.use"(%2) : (i32) -> ()
  cf.br ^b
^b:
  %3 = arith.constant 2 : i32
  %4 = arith.constant 1 : i32
  "t.use"(%4, %3) : (i32, i32) -> ()
  return
}

// CHECK-LABEL:   func @regions
// CHECK-COUNT-2:   scf.if
// CHECK-NOT:       scf.if
// CHECK:           return %0, %0, %1
func.func @regions(%c: i1, %a: i32, %b: i32) -> (i32, i32, i32) {
  %0 = scf.if %c -> i32 { %x = arith.muli %a, %b : i32  scf.yield %x : i32 } else { scf.yield %a : i32 }
  %1 = scf.if %c -> i32 { %x = arith.muli %a, %b : i32  scf.yield %x : i32 } else { scf.yield %a : i32 }
  %2 = scf.if %c -> i32 { %x = arith.muli %a, %b : i32  scf.yield %x : i32 } else { scf.yield %b : i32 }
  return %0, %1, %2 : i32, i32, i32
}
