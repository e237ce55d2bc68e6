// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// REQUIRES: tsmlir

func.func @range_wider_than_half_the_type_runs() {
  %lower = arith.constant -100 : i8
  %upper = arith.constant 100 : i8
  %one = arith.constant 1 : i8
  scf.for %i = %lower to %upper step %one : i8 { "my.work"() : () -> () }
  return
}
func.func @unsigned_step_with_top_bit_runs_once() {
  %zero = arith.constant 0 : i8
  %five = arith.constant 5 : i8
  %step = arith.constant 200 : i8
  scf.for unsigned %i = %zero to %five step %step : i8 { "my.once"() : () -> () }
  return
}
func.func @tensor_that_may_grow_keeps_its_type(%m: index, %n: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %wide = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %m to %n step %n iter_args(%a = %wide) -> tensor<?xf32> {
    %b = "my.grow"(%a) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
func.func @cast_keeps_each_destination(%t: tensor<4xf32>, %x: tensor<1xf32>, %y: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %wide = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r:2 = scf.forall (%i) in (4) shared_outs(%a = %wide, %b = %wide) -> (tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %y into %b[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %x into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %r#0, %r#1 : tensor<?xf32>, tensor<?xf32>
}
func.func @one_point_keeps_each_destination(%t: tensor<4xf32>, %u: tensor<4xf32>, %x: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %r:2 = scf.forall (%i) in (1) shared_outs(%a = %t, %b = %u) -> (tensor<4xf32>, tensor<4xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %b[1] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %x into %a[2] [1] [1] : tensor<1xf32> into tensor<4xf32>
      tensor.parallel_insert_slice %x into %b[3] [1] [1] : tensor<1xf32> into tensor<4xf32>
    }
  }
  return %r#0, %r#1 : tensor<4xf32>, tensor<4xf32>
}
func.func @unused_output_as_source(%t: tensor<4xf32>, %x: tensor<1xf32>) -> tensor<4xf32> {
  %r:2 = scf.forall (%i) in (4) shared_outs(%a = %t, %b = %x) -> (tensor<4xf32>, tensor<1xf32>) {
    scf.forall.in_parallel { tensor.parallel_insert_slice %b into %a[%i] [1] [1] : tensor<1xf32> into tensor<4xf32> }
  }
  return %r#0 : tensor<4xf32>
}
func.func @if_result_passed_twice(%x: i32) {
  %r:2 = scf.while : () -> (i32, i32) {
    %c = "my.test"() : () -> i1
    %s = scf.if %c -> i32 { %a = "my.a"() : () -> i32  scf.yield %a : i32 } else { scf.yield %x : i32 }
    scf.condition(%c) %s, %s : i32, i32
  } do {
  ^bb0(%a: i32, %b: i32):
    "my.use"(%a, %b) : (i32, i32) -> ()
    scf.yield
  }
  return
}
func.func @opaque_exit_stays_in_its_region() {
  scf.execute_region { "my.exit"() : () -> () }
  return
}
