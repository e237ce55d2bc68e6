// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))' | FileCheck %s --check-prefix=INNER
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))' | FileCheck %s --check-prefix=INNER
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=2 cleanup-unroll}))' | FileCheck %s --check-prefix=INNER
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=-1 unroll-num-reps=2}))' | FileCheck %s --check-prefix=BOTH
// RUN: tsmlir-opt %s --allow-unregistered-dialect --mlir-print-local-scope --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=-1 unroll-full-threshold=2}))' | FileCheck %s --check-prefix=OUTER
// RUN: not tsmlir-opt %s --allow-unregistered-dialect --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=0}))' 2>&1 | FileCheck %s --check-prefix=ZERO

// INNER: affine.for %{{.*}} = 0 to 2 {
// INNER-NOT: affine.for
// INNER-COUNT-3: "t.use"
// INNER-NEXT: }

// BOTH-NOT: affine.for
// BOTH-COUNT-6: "t.use"
// BOTH-NEXT: return

// OUTER-NOT: 0 to 2
// OUTER-COUNT-2: affine.for %{{.*}} = 0 to 3 {

// ZERO: 'unroll-factor' should be greater than 0 or equal to -1
func.func @nest() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      "t.use"(%i, %j) : (index, index) -> ()
    }
  }
  return
}
