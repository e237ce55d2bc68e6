// RUN: tsmlir-opt %s --remove-dead-values='canonicalize=false' | FileCheck %s --check-prefix=PLAIN
// RUN: tsmlir-opt %s --remove-dead-values | FileCheck %s

// PLAIN-LABEL: func.func @index_of_a_loop_that_never_runs
// PLAIN-NEXT:    affine.for
// PLAIN-NEXT:    }
func.func @index_of_a_loop_that_never_runs(%m: memref<8xf32>) {
  affine.for %i = 4 to 0 {
    %v = affine.load %m[%i] : memref<8xf32>
    affine.store %v, %m[0] : memref<8xf32>
  }
  return
}

// The patterns of the loop leave these unused ops to a later canonicalization.
// CHECK-LABEL: func.func @leftovers
// CHECK-NEXT:    arith.constant 4 : index
// CHECK-NEXT:    scf.forall (%{{.*}}) in (4) shared_outs(%[[OUT:.*]] = %arg0)
// CHECK-NEXT:      tensor.cast %[[OUT]]
func.func @leftovers(%t: tensor<4xf32>, %part: tensor<1xf32>) -> tensor<?xf32> {
  %n = arith.constant 4 : index
  %cast = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %r = scf.forall (%i) in (%n) shared_outs(%o = %cast) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %r : tensor<?xf32>
}
