// RUN: tsmlir-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s
// REQUIRES: tsmlir

// CHECK-LABEL: func.func @range_wider_than_half_the_type_runs() {
// CHECK-NEXT:    %[[CM100_I8:.*]] = arith.constant -100 : i8
// CHECK-NEXT:    %[[C100_I8:.*]] = arith.constant 100 : i8
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    scf.for %[[ARG0:.*]] = %[[CM100_I8]] to %[[C100_I8]] step %[[C1_I8]]  : i8 {
// CHECK-NEXT:      "my.work"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @range_wider_than_half_the_type_runs() {
  %lower = arith.constant -100 : i8
  %upper = arith.constant 100 : i8
  %one = arith.constant 1 : i8
  scf.for %i = %lower to %upper step %one : i8 { "my.work"() : () -> () }
  return
}
// CHECK-LABEL: func.func @unsigned_step_with_top_bit_runs_once() {
// CHECK-NEXT:    "my.once"() : () -> ()
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @unsigned_step_with_top_bit_runs_once() {
  %zero = arith.constant 0 : i8
  %five = arith.constant 5 : i8
  %step = arith.constant 200 : i8
  scf.for unsigned %i = %zero to %five step %step : i8 { "my.once"() : () -> () }
  return
}
// CHECK-LABEL: func.func @tensor_that_may_grow_keeps_its_type(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index, %[[ARG2:.*]]: tensor<4xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG2]] : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[V0:.*]] = scf.for %[[ARG3:.*]] = %[[ARG0]] to %[[ARG1]] step %[[ARG1]] iter_args(%[[ARG4:.*]] = %[[CAST]]) -> (tensor<?xf32>) {
// CHECK-NEXT:      %[[V1:.*]] = "my.grow"(%[[ARG4]]) : (tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:      scf.yield %[[V1]] : tensor<?xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @tensor_that_may_grow_keeps_its_type(%m: index, %n: index, %t: tensor<4xf32>) -> tensor<?xf32> {
  %wide = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.for %i = %m to %n step %n iter_args(%a = %wide) -> tensor<?xf32> {
    %b = "my.grow"(%a) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %r : tensor<?xf32>
}
// CHECK-LABEL: func.func @cast_keeps_each_destination(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<1xf32>, %[[ARG2:.*]]: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
// CHECK-NEXT:    %[[V0:.*]]:2 = scf.forall (%[[ARG3:.*]]) in (4) shared_outs(%[[ARG4:.*]] = %[[ARG0]], %[[ARG5:.*]] = %[[ARG0]]) -> (tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG2]] into %[[ARG5]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG1]] into %[[ARG4]][%[[ARG3]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[V0]]#0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[V0]]#1 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]], %[[CAST_0]] : tensor<?xf32>, tensor<?xf32>
// CHECK-NEXT:  }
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
// CHECK-LABEL: func.func @one_point_keeps_each_destination(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<4xf32>, %[[ARG2:.*]]: tensor<1xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG2]] into %[[ARG1]][1] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_0:.*]] = tensor.insert_slice %[[ARG2]] into %[[ARG0]][2] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_1:.*]] = tensor.insert_slice %[[ARG2]] into %[[INSERTED_SLICE]][3] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE_0]], %[[INSERTED_SLICE_1]] : tensor<4xf32>, tensor<4xf32>
// CHECK-NEXT:  }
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
// CHECK-LABEL: func.func @unused_output_as_source(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>, %[[ARG1:.*]]: tensor<1xf32>) -> tensor<4xf32> {
// CHECK-NEXT:    %[[V0:.*]] = scf.forall (%[[ARG2:.*]]) in (4) shared_outs(%[[ARG3:.*]] = %[[ARG0]]) -> (tensor<4xf32>) {
// CHECK-NEXT:      scf.forall.in_parallel {
// CHECK-NEXT:        tensor.parallel_insert_slice %[[ARG1]] into %[[ARG3]][%[[ARG2]]] [1] [1] : tensor<1xf32> into tensor<4xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[V0]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @unused_output_as_source(%t: tensor<4xf32>, %x: tensor<1xf32>) -> tensor<4xf32> {
  %r:2 = scf.forall (%i) in (4) shared_outs(%a = %t, %b = %x) -> (tensor<4xf32>, tensor<1xf32>) {
    scf.forall.in_parallel { tensor.parallel_insert_slice %b into %a[%i] [1] [1] : tensor<1xf32> into tensor<4xf32> }
  }
  return %r#0 : tensor<4xf32>
}
// CHECK-LABEL: func.func @if_result_passed_twice(
// CHECK-SAME:      %[[ARG0:.*]]: i32) {
// CHECK-NEXT:    scf.while : () -> () {
// CHECK-NEXT:      %[[V0:.*]] = "my.test"() : () -> i1
// CHECK-NEXT:      scf.condition(%[[V0]])
// CHECK-NEXT:    } do {
// CHECK-NEXT:      %[[V0:.*]] = "my.a"() : () -> i32
// CHECK-NEXT:      "my.use"(%[[V0]], %[[V0]]) : (i32, i32) -> ()
// CHECK-NEXT:      scf.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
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
// CHECK-LABEL: func.func @opaque_exit_stays_in_its_region() {
// CHECK-NEXT:    scf.execute_region {
// CHECK-NEXT:      "my.exit"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @opaque_exit_stays_in_its_region() {
  scf.execute_region { "my.exit"() : () -> () }
  return
}
