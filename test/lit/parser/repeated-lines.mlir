// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect | FileCheck %s
// Each part has lines like earlier ones, which must not be read, verified or printed as those were.

// CHECK-LABEL: func @labels
// CHECK: ^bb1(%{{.*}}: i32):
// CHECK: ^bb2(%{{.*}}: i32):
// CHECK: ^bb3(%{{.*}}: !t.x<%p>):
// CHECK: ^bb4(%{{.*}}: !t.x<%q>):
// CHECK: ^bb5(%[[LONG:.*]]: i32):
// CHECK-NEXT: "t.br"(%[[LONG]])
func.func @labels() {
  "t.br"()[^a, ^b, ^c, ^d, ^longer] : () -> ()
^a(%x: i32):
  return
^b(%y: i32):
  return
^c(%z: !t.x<%p>):
  return
^d(%w: !t.x<%q>):
  return
^longer(%much_longer: i32):
  "t.br"(%much_longer) : (i32) -> ()
}

// -----

func.func @label_twice() {
  return
^a(%x: i32):
  return
// expected-error @+1 {{redefinition of block '^a'}}
^a(%y: i32):
  return
}

// -----

// CHECK-LABEL: func @closers
// CHECK: scf.if
// CHECK-NEXT: "t.a"
// CHECK-NEXT: {{}$}}
// CHECK-NEXT: scf.if
// CHECK-NEXT: "t.a"
// CHECK-NEXT: } else {
// CHECK-NEXT: "t.b"
// CHECK-NEXT: {{}$}}
// CHECK-NEXT: scf.if
// CHECK-NEXT: "t.a"
// CHECK-NEXT: } {t.note}
func.func @closers(%c: i1) {
  scf.if %c {
    "t.a"() : () -> ()
  }
  scf.if %c {
    "t.a"() : () -> ()
  }
  else {
    "t.b"() : () -> ()
  }
  scf.if %c {
    "t.a"() : () -> ()
  } {t.note}
  return
}

// -----

// CHECK-DAG: #[[ONE:.*]] = affine_map<(d0) -> (d0 + 1)>
// CHECK-DAG: #[[TWO:.*]] = affine_map<(d0) -> (d0 + 2)>
// CHECK-DAG: #[[THREE:.*]] = affine_map<(d0) -> (d0 + 3)>
// CHECK-LABEL: func @maps
// CHECK-NEXT: %0 = affine.apply #[[ONE]](%arg0)
// CHECK-NEXT: %1 = affine.apply #[[TWO]](%0)
// CHECK-NEXT: %2 = affine.apply #[[THREE]](%1)
// CHECK-NEXT: %3 = arith.addi %2, %2
// CHECK-NEXT: %4 = arith.addi %2, %3
#one = affine_map<(d0) -> (d0 + 1)>
#two = affine_map<(d0) -> (d0 + 2)>
#three = affine_map<(d0) -> (d0 + 3)>
func.func @maps(%i: index) {
  %0 = affine.apply #one(%i)
  %1 = affine.apply #two(%0)
  %2 = affine.apply #three(%1)
  %3 = arith.addi %2, %2 : index
  %4 = arith.addi %2, %3 : index
  return
}

// -----

func.func @valid(%x: i32) -> i32 {
  return %x : i32
}
func.func @other_result(%x: i32) -> i64 {
  // expected-error @+1 {{type of return operand 0 ('i32') doesn't match function result type ('i64')}}
  return %x : i32
}

// -----

func.func @early_yield() {
  affine.for %i = 0 to 2 {
    affine.yield
  }
  affine.for %i = 0 to 2 {
    // expected-error @+1 {{must be the last operation in the parent block}}
    affine.yield
    affine.yield
  }
  return
}

// -----

"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
^bb0(%x: i32):
  "func.return"() : () -> ()
}) : () -> ()
module {
  // expected-error @+1 {{type of entry block argument #0('i64') must match}}
  "func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  ^bb0(%x: i64):
    "func.return"() : () -> ()
  }) : () -> ()
}
