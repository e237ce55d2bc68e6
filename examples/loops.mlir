func.func @clear(%rows: index, %buffer: memref<?x64xf32>) {
  %zero = arith.constant 0.0 : f32
  affine.for %i = 0 to %rows {
    affine.for %j = 0 to 64 step 2 {
      affine.store %zero, %buffer[%i, %j] : memref<?x64xf32>
    }
  }
  return
}

func.func @eighth_power(%x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %0 = scf.for %i = %c0 to %c3 step %c1 iter_args(%power = %x) -> f32 {
    %square = arith.mulf %power, %power : f32
    scf.yield %square : f32
  }
  return %0 : f32
}
