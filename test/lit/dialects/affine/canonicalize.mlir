// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @apply_folds(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index, index) {
// CHECK-NEXT:    %[[CM3:.*]] = arith.constant -3 : index
// CHECK-NEXT:    %[[V0:.*]] = ub.poison : index
// CHECK-NEXT:    return %[[CM3]], %[[ARG0]], %[[V0]] : index, index, index
// CHECK-NEXT:  }
func.func @apply_folds(%a: index) -> (index, index, index) {
  %c7 = arith.constant -7 : index
  %c0 = arith.constant 0 : index
  %0 = affine.apply affine_map<(d0) -> (d0 floordiv 2 + d0 mod 4)>(%c7)
  %1 = affine.apply affine_map<(d0)[s0] -> (s0)>(%c7)[%a]
  %2 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%c7)[%c0]
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: func.func @compose(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: memref<?xf32>, %[[ARG2:.*]]: vector<4xf32>) {
// CHECK-NEXT:    affine.for %[[ARG3:.*]] = 0 to %[[ARG0]] {
// CHECK-NEXT:      %[[V0:.*]] = affine.load %[[ARG1]][%[[ARG3]] * 3 + 2] : memref<?xf32>
// CHECK-NEXT:      affine.store %[[V0]], %[[ARG1]][%[[ARG3]] * 3 + symbol(%[[ARG0]]) + 2] : memref<?xf32>
// CHECK-NEXT:      affine.prefetch %[[ARG1]][%[[ARG3]] * 3 + symbol(%[[ARG0]]) + 3], read, locality<1>, data : memref<?xf32>
// CHECK-NEXT:      %[[V1:.*]] = affine.vector_load %[[ARG1]][%[[ARG3]] * 3 + symbol(%[[ARG0]]) + 2] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT:      affine.vector_store %[[V1]], %[[ARG1]][%[[ARG3]]] : memref<?xf32>, vector<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @compose(%n: index, %m: memref<?xf32>, %v: vector<4xf32>) {
  %c2 = arith.constant 2 : index
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<(d0, d1, d2, d3) -> (d0 + d1 * 2 + d2 + d3)>(%n, %i, %i, %c2)
    %1 = affine.load %m[%0 - %n] : memref<?xf32>
    affine.store %1, %m[%0] : memref<?xf32>
    affine.prefetch %m[%0 + 1], read, locality<1>, data : memref<?xf32>
    %2 = affine.vector_load %m[%0] : memref<?xf32>, vector<4xf32>
    affine.vector_store %2, %m[%i] : memref<?xf32>, vector<4xf32>
  }
  return
}

// CHECK-LABEL: func.func @ranges_and_steps(
// CHECK-SAME:      %[[ARG0:.*]]: memref<?x?x?xf32>, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG3:.*]] = 0 to %[[ARG2]] step 8 {
// CHECK-NEXT:      affine.for %[[ARG4:.*]] = 0 to 8 {
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG0]][0, %[[ARG4]], 0] : memref<?x?x?xf32>
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG0]][%[[ARG3]] floordiv 16, %[[ARG4]] mod 4, 1] : memref<?x?x?xf32>
// CHECK-NEXT:        affine.store %[[ARG1]], %[[ARG0]][%[[ARG4]] floordiv 7, %[[ARG4]] mod 7, %[[ARG3]] mod 16] : memref<?x?x?xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @ranges_and_steps(%m: memref<?x?x?xf32>, %v: f32, %n: index) {
  affine.for %i = 0 to %n step 8 {
    affine.for %j = 0 to 8 {
      affine.store %v, %m[%j floordiv 8, %j mod 8, %i mod 4] : memref<?x?x?xf32>
      affine.store %v, %m[(%i + %j) floordiv 16, (%i + %j) mod 4, (%j + 1) ceildiv 8] : memref<?x?x?xf32>
      affine.store %v, %m[%j floordiv 7, %j mod 7, %i mod 16] : memref<?x?x?xf32>
    }
  }
  return
}

// CHECK-LABEL: func.func @extremes(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index, index) {
// CHECK-NEXT:    %[[C4:.*]] = arith.constant 4 : index
// CHECK-NEXT:    %[[V0:.*]] = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%[[ARG0]]]
// CHECK-NEXT:    %[[V1:.*]] = affine.min affine_map<()[s0, s1] -> (4, s1, s0 + 1)>()[%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:    %[[V2:.*]] = affine.min affine_map<()[s0, s1] -> (4, s1, s0 + 1, s0 * 2)>()[%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:    %[[V3:.*]] = affine.max affine_map<()[s0, s1] -> (s0, s1 floordiv 2, 0)>()[%[[V1]], %[[ARG0]]]
// CHECK-NEXT:    return %[[C4]], %[[V0]], %[[V1]], %[[V2]], %[[V3]] : index, index, index, index, index
// CHECK-NEXT:  }
func.func @extremes(%a: index, %b: index) -> (index, index, index, index, index) {
  %c3 = arith.constant 3 : index
  %0 = affine.min affine_map<(d0) -> (d0 + 1, 9)>(%c3)
  %1 = affine.max affine_map<()[s0] -> (s0 + 1)>()[%a]
  %2 = affine.min affine_map<()[s0, s1] -> (s0 + 1, s1, s0 + 1, 4)>()[%a, %b]
  %3 = affine.min affine_map<()[s0, s1] -> (s0, s1 * 2)>()[%2, %a]
  %4 = affine.max affine_map<()[s0, s1] -> (s0, s1 floordiv 2, 0)>()[%2, %a]
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}

// CHECK-LABEL: func.func @loop_bounds(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    affine.for %[[ARG1:.*]] = 4 to 10 {
// CHECK-NEXT:      affine.for %[[ARG2:.*]] = affine_map<(d0) -> (d0)>(%[[ARG1]]) to min affine_map<(d0)[s0] -> (d0 + 2, s0)>(%[[ARG1]])[%[[ARG0]]] {
// CHECK-NEXT:        "t.use"(%[[ARG2]]) : (index) -> ()
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    affine.parallel (%[[ARG1:.*]]) = (4) to (symbol(%[[ARG0]]) * 2 + 1) {
// CHECK-NEXT:      "t.use"(%[[ARG1]]) : (index) -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @loop_bounds(%n: index) {
  %c4 = arith.constant 4 : index
  affine.for %i = max affine_map<(d0) -> (d0, 2)>(%c4) to 10 {
    affine.for %j = max affine_map<(d0) -> (d0, 3)>(%i) to min affine_map<(d0, d1) -> (d0 + 2, 12, d1)>(%i, %n) {
      "t.use"(%j) : (index) -> ()
    }
  }
  %0 = affine.apply affine_map<(d0) -> (d0 * 2)>(%n)
  affine.parallel (%k) = (%c4) to (%0 + 1) {
    "t.use"(%k) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func.func @loop_results(
// CHECK-SAME:      %[[ARG0:.*]]: f32, %[[ARG1:.*]]: f32, %[[ARG2:.*]]: index) -> (f32, f32, f32, f32, f32) {
// CHECK-NEXT:    %[[V0:.*]] = affine.for %[[ARG3:.*]] = 0 to %[[ARG2]] iter_args(%[[ARG4:.*]] = %[[ARG0]]) -> (f32) {
// CHECK-NEXT:      affine.yield %[[ARG1]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[V1:.*]]:2 = affine.for %[[ARG3:.*]] = 0 to 2 iter_args(%[[ARG4:.*]] = %[[ARG0]], %[[ARG5:.*]] = %[[ARG1]]) -> (f32, f32) {
// CHECK-NEXT:      affine.yield %[[ARG5]], %[[ARG4]] : f32, f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[ARG0]], %[[ARG0]], %[[ARG1]], %[[V0]], %[[V1]]#0 : f32, f32, f32, f32, f32
// CHECK-NEXT:  }
func.func @loop_results(%a: f32, %b: f32, %n: index) -> (f32, f32, f32, f32, f32) {
  %never = affine.for %i = 3 to 3 iter_args(%x = %a) -> f32 {
    %y = "t.next"(%x) : (f32) -> f32
    affine.yield %y : f32
  }
  %same = affine.for %i = 0 to %n iter_args(%x = %a) -> f32 {
    affine.yield %x : f32
  }
  %outer = affine.for %i = 0 to 2 iter_args(%x = %a) -> f32 {
    affine.yield %b : f32
  }
  %unknown = affine.for %i = 0 to %n iter_args(%x = %a) -> f32 {
    affine.yield %b : f32
  }
  %swapped:2 = affine.for %i = 0 to 2 iter_args(%x = %a, %y = %b) -> (f32, f32) {
    affine.yield %y, %x : f32, f32
  }
  return %never, %same, %outer, %unknown, %swapped#0 : f32, f32, f32, f32, f32
}

// CHECK-LABEL: func.func @branches(
// CHECK-SAME:      %[[ARG0:.*]]: index) {
// CHECK-NEXT:    "t.always"() : () -> ()
// CHECK-NEXT:    affine.if affine_set<()[s0] : (s0 - 4 >= 0)>()[%[[ARG0]]] {
// CHECK-NEXT:      "t.perhaps"() : () -> ()
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @branches(%n: index) {
  %c1 = arith.constant 1 : index
  affine.if affine_set<(d0) : (d0 - 1 == 0)>(%c1) {
    "t.always"() : () -> ()
  } else {
    "t.never"() : () -> ()
  }
  affine.if affine_set<(d0) : (d0 == 0)>(%c1) {
    "t.never"() : () -> ()
  }
  %0 = affine.apply affine_map<(d0) -> (d0 - 4)>(%n)
  affine.if affine_set<(d0) : (d0 >= 0)>(%0) {
    "t.perhaps"() : () -> ()
  } else {
  }
  return
}

// CHECK-LABEL: func.func @casts(
// CHECK-SAME:      %[[ARG0:.*]]: memref<8xf32>, %[[ARG1:.*]]: memref<*xf32>, %[[ARG2:.*]]: memref<1xi32>, %[[ARG3:.*]]: index) {
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[ARG1]] : memref<*xf32> to memref<?xf32>
// CHECK-NEXT:    %[[V0:.*]] = affine.load %[[ARG0]][0] : memref<8xf32>
// CHECK-NEXT:    affine.store %[[V0]], %[[ARG0]][1] : memref<8xf32>
// CHECK-NEXT:    affine.prefetch %[[ARG0]][2], read, locality<1>, data : memref<8xf32>
// CHECK-NEXT:    affine.dma_start %[[ARG0]][0], %[[CAST]][0], %[[ARG2]][0], %[[ARG3]] : memref<8xf32>, memref<?xf32>, memref<1xi32>
// CHECK-NEXT:    affine.dma_wait %[[ARG2]][0], %[[ARG3]] : memref<1xi32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @casts(%m: memref<8xf32>, %any: memref<*xf32>, %tag: memref<1xi32>, %n: index) {
  %0 = memref.cast %m : memref<8xf32> to memref<?xf32>
  %1 = memref.cast %any : memref<*xf32> to memref<?xf32>
  %2 = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %3 = affine.load %0[0] : memref<?xf32>
  affine.store %3, %0[1] : memref<?xf32>
  affine.prefetch %0[2], read, locality<1>, data : memref<?xf32>
  affine.dma_start %0[0], %1[0], %2[0], %n : memref<?xf32>, memref<?xf32>, memref<?xi32>
  affine.dma_wait %2[0], %n : memref<?xi32>
  return
}

// CHECK-LABEL: memref.global "private" constant @table : memref<2x2xi32> = dense<{{\[\[}}1, 2], [3, 4]]>
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
// CHECK-LABEL: memref.global "private" constant @sevens : memref<2xi32> = dense<7>
memref.global "private" constant @sevens : memref<2xi32> = dense<7>
// CHECK-LABEL: memref.global "private" @variable : memref<2xi32> = dense<7>
memref.global "private" @variable : memref<2xi32> = dense<7>

// CHECK-LABEL: func.func @globals(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (i32, i32, i32, i32) {
// CHECK-NEXT:    %[[C7_I32:.*]] = arith.constant 7 : i32
// CHECK-NEXT:    %[[C3_I32:.*]] = arith.constant 3 : i32
// CHECK-NEXT:    %[[V0:.*]] = memref.get_global @table : memref<2x2xi32>
// CHECK-NEXT:    %[[V1:.*]] = memref.get_global @variable : memref<2xi32>
// CHECK-NEXT:    %[[V2:.*]] = affine.load %[[V0]][1, symbol(%[[ARG0]])] : memref<2x2xi32>
// CHECK-NEXT:    %[[V3:.*]] = affine.load %[[V1]][0] : memref<2xi32>
// CHECK-NEXT:    return %[[C3_I32]], %[[C7_I32]], %[[V2]], %[[V3]] : i32, i32, i32, i32
// CHECK-NEXT:  }
func.func @globals(%i: index) -> (i32, i32, i32, i32) {
  %table = memref.get_global @table : memref<2x2xi32>
  %sevens = memref.get_global @sevens : memref<2xi32>
  %variable = memref.get_global @variable : memref<2xi32>
  %0 = affine.load %table[1, 0] : memref<2x2xi32>
  %1 = affine.load %sevens[%i] : memref<2xi32>
  %2 = affine.load %table[1, %i] : memref<2x2xi32>
  %3 = affine.load %variable[0] : memref<2xi32>
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

// CHECK-LABEL: func.func @constant_digits(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> (index, index, index, index, index) {
// CHECK-NEXT:    %[[CM3:.*]] = arith.constant -3 : index
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[C7:.*]] = arith.constant 7 : index
// CHECK-NEXT:    %[[V0:.*]] = affine.linearize_index [%[[ARG0]], %[[ARG0]]] by (4, %[[ARG0]]) : index
// CHECK-NEXT:    return %[[CM3]], %[[C3]], %[[C7]], %[[ARG0]], %[[V0]] : index, index, index, index, index
// CHECK-NEXT:  }
func.func @constant_digits(%x: index) -> (index, index, index, index, index) {
  %c4 = arith.constant 4 : index
  %c9 = arith.constant -9 : index
  %0:2 = affine.delinearize_index %c9 into (%c4) : index, index
  %1 = affine.linearize_index [%c4, %c9] by (%c4) : index
  %2 = affine.delinearize_index %x into (4) : index
  %3 = affine.linearize_index [%x, %x] by (%c4, %x) : index
  return %0#0, %0#1, %1, %2, %3 : index, index, index, index, index
}

// CHECK-LABEL: func.func @unit_sizes(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index, index) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (2, 8) : index, index
// CHECK-NEXT:    %[[V1:.*]] = affine.linearize_index disjoint [%[[ARG0]], %[[ARG0]]] by (2, 8) : index
// CHECK-NEXT:    %[[V2:.*]] = affine.linearize_index [%[[ARG0]], %[[ARG1]], %[[ARG0]]] by (2, 1, 8) : index
// CHECK-NEXT:    %[[V3:.*]] = affine.linearize_index [%[[ARG0]], %[[ARG1]]] by (4, 8) : index
// CHECK-NEXT:    return %[[C0]], %[[V0]]#1, %[[V1]], %[[V2]], %[[V3]] : index, index, index, index, index
// CHECK-NEXT:  }
func.func @unit_sizes(%x: index, %y: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %0:3 = affine.delinearize_index %x into (2, 1, 8) : index, index, index
  %1 = affine.linearize_index disjoint [%x, %y, %x] by (2, 1, 8) : index
  %2 = affine.linearize_index [%x, %y, %x] by (2, 1, 8) : index
  %3 = affine.linearize_index [%c0, %x, %y] by (2, 4, 8) : index
  return %0#1, %0#2, %1, %2, %3 : index, index, index, index, index
}

// CHECK-LABEL: func.func @split_of_join(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index, index) {
// CHECK-NEXT:    %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (2, 3) : index, index
// CHECK-NEXT:    %[[V1:.*]]:2 = affine.delinearize_index %[[ARG1]] into (2, 4) : index, index
// CHECK-NEXT:    %[[V2:.*]] = affine.linearize_index [%[[ARG0]], %[[ARG1]]] by (6, 8) : index
// CHECK-NEXT:    %[[V3:.*]]:2 = affine.delinearize_index %[[V2]] into (6, 8) : index, index
// CHECK-NEXT:    return %[[V0]]#0, %[[ARG1]], %[[ARG0]], %[[V1]]#0, %[[V3]]#1 : index, index, index, index, index
// CHECK-NEXT:  }
func.func @split_of_join(%x: index, %y: index) -> (index, index, index, index, index) {
  %0 = affine.linearize_index disjoint [%x, %y] by (6, 8) : index
  %tail:3 = affine.delinearize_index %0 into (2, 3, 8) : index, index, index
  %last:3 = affine.delinearize_index %0 into (6, 2, 4) : index, index, index
  %1 = affine.linearize_index [%x, %y] by (6, 8) : index
  %kept:2 = affine.delinearize_index %1 into (6, 8) : index, index
  return %tail#0, %tail#2, %last#0, %last#1, %kept#1 : index, index, index, index, index
}

// CHECK-LABEL: func.func @join_of_split(
// CHECK-SAME:      %[[ARG0:.*]]: index, %[[ARG1:.*]]: index) -> (index, index, index, index, index) {
// CHECK-NEXT:    %[[V0:.*]]:2 = affine.delinearize_index %[[ARG0]] into (6, 8) : index, index
// CHECK-NEXT:    %[[V1:.*]] = affine.linearize_index [%[[V0]]#0, %[[V0]]#1] by (6, 9) : index
// CHECK-NEXT:    %[[V2:.*]] = affine.apply affine_map<()[s0, s1] -> (s0 + s1)>()[%[[ARG1]], %[[ARG0]]]
// CHECK-NEXT:    %[[V3:.*]] = affine.apply affine_map<()[s0, s1] -> (s0 * 9 + s1)>()[%[[V0]]#0, %[[V0]]#1]
// CHECK-NEXT:    %[[V4:.*]]:2 = affine.delinearize_index %[[ARG1]] into (2, 24) : index, index
// CHECK-NEXT:    %[[V5:.*]] = affine.linearize_index [%[[ARG0]], %[[V4]]#1] by (5, 24) : index
// CHECK-NEXT:    return %[[ARG0]], %[[V1]], %[[V2]], %[[V3]], %[[V5]] : index, index, index, index, index
// CHECK-NEXT:  }
func.func @join_of_split(%x: index, %y: index) -> (index, index, index, index, index) {
  %0:2 = affine.delinearize_index %x into (6, 8) : index, index
  %whole = affine.linearize_index [%0#0, %0#1] by (6, 8) : index
  %other = affine.linearize_index [%0#0, %0#1] by (6, 9) : index
  %sum = affine.apply affine_map<()[s0, s1, s2] -> (s0 * 8 + s2 + s1)>()[%0#0, %0#1, %y]
  %gaps = affine.apply affine_map<()[s0, s1] -> (s0 * 9 + s1)>()[%0#0, %0#1]
  %1:3 = affine.delinearize_index %y into (2, 3, 8) : index, index, index
  %part = affine.linearize_index [%x, %1#1, %1#2] by (5, 3, 8) : index
  return %whole, %other, %sum, %gaps, %part : index, index, index, index, index
}

// Far down a long list, one input is unused and one is repeated.
// CHECK-LABEL: func.func @many_inputs(
// CHECK-NEXT:    affine.apply affine_map<()[s0, {{.*}}, s17] -> (s0 + {{.*}} + s15 + s16 * 2 + s17)>
// CHECK-SAME:      %arg13, %arg14, %arg16, %arg17, %arg18]
func.func @many_inputs(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index, %a12: index, %a13: index, %a14: index, %a15: index, %a16: index, %a17: index, %a18: index) -> index {
  %0 = affine.apply affine_map<()[s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15, s16, s17, s18, s19]
    -> (s0 + s1 + s2 + s3 + s4 + s5 + s6 + s7 + s8 + s9 + s10 + s11 + s12 + s13 + s14 + s16 + s17 + s18 + s19)>
    ()[%a0, %a1, %a2, %a3, %a4, %a5, %a6, %a7, %a8, %a9, %a10, %a11, %a12, %a13, %a14, %a15, %a16, %a17, %a18, %a17]
  return %0 : index
}
