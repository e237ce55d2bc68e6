// RUN: tsmlir-opt %s --allow-unregistered-dialect --mem2reg | FileCheck %s

// CHECK-LABEL: func.func @last_store_wins
// CHECK-NEXT:    return %arg1
func.func @last_store_wins(%x: i32, %y: i32) -> i32 {
  %p = memref.alloca() : memref<i32>
  memref.store %x, %p[] : memref<i32>
  memref.store %y, %p[] : memref<i32>
  %v = memref.load %p[] : memref<i32>
  return %v : i32
}

// CHECK-LABEL: func.func @loop_carries_the_value
// CHECK-NEXT:    cf.br ^bb1(%arg1 : i32)
// CHECK-NEXT:  ^bb1(%[[V:.*]]: i32):
// CHECK-NEXT:    %[[NEXT:.*]] = arith.addi %[[V]], %[[V]]
// CHECK-NEXT:    cf.cond_br %arg0, ^bb1(%[[NEXT]] : i32), ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return %[[NEXT]]
func.func @loop_carries_the_value(%c: i1, %x: i32) -> i32 {
  %p = memref.alloca() : memref<i32>
  memref.store %x, %p[] : memref<i32>
  cf.br ^loop
^loop:
  %v = memref.load %p[] : memref<i32>
  %next = arith.addi %v, %v : i32
  memref.store %next, %p[] : memref<i32>
  cf.cond_br %c, ^loop, ^exit
^exit:
  %r = memref.load %p[] : memref<i32>
  return %r : i32
}

// CHECK-LABEL: func.func @slot_in_a_slot
// CHECK-NEXT:    return %arg0
func.func @slot_in_a_slot(%x: i32) -> i32 {
  %inner = memref.alloca() : memref<i32>
  %outer = memref.alloca() : memref<memref<i32>>
  memref.store %inner, %outer[] : memref<memref<i32>>
  %p = memref.load %outer[] : memref<memref<i32>>
  memref.store %x, %p[] : memref<i32>
  %v = memref.load %inner[] : memref<i32>
  return %v : i32
}

// CHECK-LABEL: func.func @slots_that_stay
// CHECK-NEXT:    memref.alloca() : memref<i32>
// CHECK-NEXT:    memref.alloca() : memref<2xi32>
// CHECK-NEXT:    memref.alloc() : memref<i32>
// CHECK-COUNT-3: memref.store
func.func @slots_that_stay(%x: i32, %i: index) {
  %escapes = memref.alloca() : memref<i32>
  %two = memref.alloca() : memref<2xi32>
  %heap = memref.alloc() : memref<i32>
  memref.store %x, %escapes[] : memref<i32>
  memref.store %x, %two[%i] : memref<2xi32>
  memref.store %x, %heap[] : memref<i32>
  "t.use"(%escapes) : (memref<i32>) -> ()
  return
}
