// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file | FileCheck %s --strict-whitespace

// Results are renumbered and grouped, and a module is a graph region.
// CHECK:      module {
// CHECK-NEXT:   "t.use"(%0#2, %0#0, %0#1) : (i8, i32, f32) -> ()
// CHECK-NEXT:   %0:3 = "t.three"() <{p = 1 : i64}> {a} : () -> (i32, f32, i8)
"t.use"(%b#1, %a, %b) : (i8, i32, f32) -> ()
%a, %b:2 = "t.three"() <{p = 1}> {a} : () -> (i32, f32, i8)

// -----

// CHECK:      "t.blocks"() ({
// CHECK-NEXT: ^bb0(%arg0: i32):
// CHECK-NEXT:   "t.br"()[^bb2, ^bb2] : () -> ()
// CHECK-NEXT: ^bb1:  // no predecessors
// CHECK-NEXT:   "t.br"(%arg0)[^bb2] : (i32) -> ()
// CHECK-NEXT: ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
// CHECK-NEXT:   "t.br"()[^bb3] : () -> ()
// CHECK-NEXT: ^bb3(%0: i1):  // pred: ^bb2
// CHECK-NEXT:   "t.end"() : () -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }) : () -> ()
"t.blocks"() ({
^entry(%x: i32):
  "t.br"()[^join, ^join] : () -> ()
^dead:
  "t.br"(%x)[^join] : (i32) -> ()
^join:
  "t.br"()[^9] : () -> ()
^9(%y: i1):
  "t.end"() : () -> ()
}, {}, {^empty:}) : () -> ()

// -----

// Names that differ only by leading zeros are different, and repeated ops each keep their own operands.
// CHECK:      %0 = "t.a"
// CHECK-NEXT: %1 = "t.b"
// CHECK-NEXT: %2 = "t.c"
// CHECK-NEXT: "t.use"(%0, %0)
// CHECK-NEXT: "t.use"(%1, %1)
// CHECK-NEXT: "t.use"(%1, %0)
// CHECK-NEXT: "t.use"(%2, %1) :
// CHECK-NEXT: "t.use"(%0, %2) {x} :
%7 = "t.a"() : () -> i1
%007 = "t.b"() : () -> i1
%99999999999 = "t.c"() : () -> i1
"t.use"(%7, %7) : (i1, i1) -> ()
"t.use"(%007, %007) : (i1, i1) -> ()
"t.use"(%007, %7) : (i1, i1) -> ()
"t.use"(%99999999999, %007) : (i1, i1) -> ()
"t.use"(%7, %99999999999) {x} : (i1, i1) -> ()

// -----

// A signature that was seen on one line may go on in the next.
// CHECK:      "t.a"() : () -> tensor<4xf32>
// CHECK-NEXT: "t.a"() : () -> tensor<8xf32>
"t.a"() : () -> tensor
  <4xf32>
"t.a"() : () -> tensor
  <8xf32>

// -----

// Lines of one shape are only alike where their names are operands, and where the op ends with the line.
// CHECK-LABEL: func @shapes
// CHECK:      "t.use"(%arg0) {text = "%a"}
// CHECK-NEXT: "t.use"(%arg0) {text = "%a"}
// CHECK-NEXT: "t.use"(%arg1) {text = "%b"}
// CHECK-NEXT: affine.load %arg2[%arg0, %arg1]
// CHECK-NEXT: affine.load %arg2[%arg1, %arg0]
// CHECK-NEXT: affine.load %arg2[%arg0, %arg1]
// CHECK-NEXT: affine.load %arg2[%arg1, %arg1]
// CHECK-NEXT: arith.constant 1 : i64
// CHECK-NEXT: arith.constant 1 : i64
// CHECK-NEXT: arith.constant 1 : i8
func.func @shapes(%a: index, %b: index, %m: memref<4x4xf32>) {
  "t.use"(%a) {text = "%a"} : (index) -> ()
  "t.use"(%a) {text = "%a"} : (index) -> ()
  "t.use"(%b) {text = "%b"} : (index) -> ()
  %0 = affine.load %m[%a, %b] : memref<4x4xf32>
  %1 = affine.load %m[%b, %a] : memref<4x4xf32>
  %2 = affine.load %m[%a, %b] : memref<4x4xf32>
  %3 = affine.load %m[%b, %b] : memref<4x4xf32>
  %8 = arith.constant 1
  %9 = arith.constant 1
  %10 = arith.constant 1
    : i8
  return
}

// -----

// CHECK-LABEL: func @argument_names
// CHECK-NEXT: "t.use"(%arg5, %arg4, %arg3, %arg2, %arg1, %arg0)
func.func @argument_names(%arg1: i1, %arg01: i1, %arg1x: i1, %arg: i1, %1: i1, %arg0: i1) {
  "t.use"(%arg0, %1, %arg, %arg1x, %arg01, %arg1) : (i1, i1, i1, i1, i1, i1) -> ()
  return
}
