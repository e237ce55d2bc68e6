// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{dimension or symbol index mismatch}}
    %0 = affine.apply affine_map<(d0) -> (d0)>()[%n]
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{mapping must produce one value}}
    %0 = "affine.apply"(%n) <{map = affine_map<(d0) -> (d0, d0)>}> : (index) -> index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{dimensional operand cannot be used as a symbol}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{operand count and affine map dimension and symbol count must match}}
    %0 = affine.min affine_map<(d0) -> (d0)>()
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{affine map expect at least one result}}
    %0 = affine.max affine_map<() -> ()>()
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{no basis element may be statically non-positive}}
    %0:2 = affine.delinearize_index %n into (0) : index, index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{should return an index for each basis element}}
    %0 = affine.delinearize_index %n into (2, 2) : index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{should be passed a basis element for each index}}
    %0 = affine.linearize_index [%n] by (2, 2) : index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{affine map num results must equal memref rank}}
    %0 = affine.load %m[%i, %i] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    %sum = arith.addi %i, %i : index
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    %0 = affine.load %m[%sum] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.store %x, %m[symbol(%i)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    %q = arith.divsi %n, %n : index
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %q {}
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{requires memref and vector types of the same elemental type}}
    %0 = affine.vector_load %m[0] : memref<8xf32>, vector<2xi8>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    %v = arith.constant dense<0.0> : vector<2xf32>
    // expected-error @+1 {{affine map num results must equal memref rank}}
    affine.vector_store %v, %m[] : memref<8xf32>, vector<2xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{rw specifier has to be 'read' or 'write'}}
    affine.prefetch %m[0], keep, locality<1>, data : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{whose maximum value is 3}}
    affine.prefetch %m[0], read, locality<4>, data : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{expected two stride related operands}}
    affine.dma_start %m[0], %m[1], %m[2], %n, %n : memref<8xf32>, memref<8xf32>, memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    %sum = arith.addi %i, %i : index
    // expected-error @+1 {{index must be a valid dimension or symbol identifier}}
    affine.dma_wait %m[%sum], %n : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{requires 'min' prefix}}
    affine.for %j = 0 to affine_map<() -> (1, 2)>() {}
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{expected step to be representable as a positive signed integer}}
    affine.for %j = 0 to 4 step -1 {}
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{symbol operand count and integer set symbol count must match}}
    affine.if affine_set<()[s0] : (s0 >= 0)>() {}
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{types mismatch between yield op and its parent}}
    %0 = affine.parallel (%j) = (0) to (4) reduce ("addi") -> i32 { affine.yield %x : f32 }
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{result type cannot match reduction attribute}}
    %0 = affine.parallel (%j) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{must all match}}
    affine.parallel (%j, %k) = (0) to (4) {}
  }
  return
}
