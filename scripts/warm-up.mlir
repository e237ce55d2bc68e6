// Before tsmlir-opt saves its bytecode, it runs on this file to have V8 compile what most runs need.
#map = affine_map<(d0) -> (d0)>
func.func private @scale(f32) -> f32

func.func @sum(%values: memref<?x4xf32>, %count: index) -> f32 attributes {note = "sum", weights = dense<[1, 2]> : tensor<2xi32>} {
  %zero = arith.constant 0 : index
  %one = "arith.constant"() <{value = 1 : index}> : () -> index
  %start = arith.constant 0.0 : f32
  %total = scf.for %i = %zero to %count step %one iter_args(%sum = %start) -> f32 {
    %row = affine.apply affine_map<(d0)[s0] -> ((d0 * 2 - s0) floordiv 4 + (d0 + 1) mod 3 + d0 ceildiv 2)>(%i)[%count]
    %buffer = memref.alloca() : memref<4xf32>
    %wide = arith.index_cast %row : index to i64
    %isLow = arith.cmpi slt, %i, %one : index
    scf.if %isLow {
      memref.store %sum, %buffer[%i] : memref<4xf32>
    }
    %value = memref.load %values[%row, %one] : memref<?x4xf32>
    %scaled = func.call @scale(%value) : (f32) -> f32
    %next = arith.addf %sum, %scaled : f32
    scf.yield %next : f32
  }
  %true = arith.constant true
  cf.cond_br %true, ^skip, ^done(%start : f32)
^skip:
  cf.br ^done(%total : f32)
^done(%result: f32):
  return %result : f32
}

"func.func"() <{function_type = (index) -> (), sym_name = "generic"}> ({
^bb0(%arg0: index):
  %0 = "test.op"(%arg0) {map = affine_map<(d0)[s0] -> (d0 * 2 + s0 floordiv 4)>} : (index) -> index
  "func.return"() : () -> ()
}) : () -> ()

module {
  func.func private @loops(%a: memref<8x8xf32>, %t: tensor<?xf32>, %n: index, %x: i32) -> i32 {
    %c2 = arith.constant 2 : i32
    %b = memref.alloc(%n) : memref<?xf32>
    affine.for %i = 0 to 8 {
      %0 = affine.load %a[%i, %i + 1] : memref<8x8xf32>
      %1 = affine.apply #map(%i)
      affine.store %0, %b[%1] : memref<?xf32>
    }
    affine.for %i = 0 to 8 {
      %0 = affine.load %a[%i, %i + 1] : memref<8x8xf32>
      %1 = affine.apply #map(%i)
      affine.store %0, %b[%1] : memref<?xf32>
    }
    %size = tensor.dim %t, %n : tensor<?xf32>
    %r:2 = scf.while (%p = %x, %q = %c2) : (i32, i32) -> (i32, i32) {
      %go = arith.cmpi ne, %p, %q : i32
      scf.condition(%go) %p, %q : i32, i32
    } do {
    ^bb0(%p: i32, %q: i32):
      %wide = arith.extsi %p : i32 to i64
      %narrow = arith.trunci %wide : i64 to i32
      scf.yield %narrow, %q : i32, i32
    }
    %m = arith.muli %r#0, %r#1 : i32
    %less = arith.cmpi slt, %m, %x : i32
    %pick = scf.if %less -> (i32) {
      scf.yield %m : i32
    } else {
      scf.yield %x : i32
    }
    %least = arith.select %less, %pick, %x : i32
    return %least : i32
  }
}

"func.func"() <{function_type = (index) -> (), sym_name = "twin"}> ({
^bb0(%arg0: index):
  %0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>
  "func.return"() : () -> ()
}) : () -> ()
