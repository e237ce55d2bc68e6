// Before tsmlir-opt saves its bytecode, it runs on this file to have V8 compile what most runs need.
func.func private @scale(f32) -> f32

func.func @sum(%values: memref<?x4xf32>, %count: index) -> f32 attributes {note = "sum", weights = dense<[1, 2]> : tensor<2xi32>} {
  %zero = arith.constant 0 : index
  %one = "arith.constant"() <{value = 1 : index}> : () -> index
  %start = arith.constant 0.0 : f32
  %total = scf.for %i = %zero to %count step %one iter_args(%sum = %start) -> f32 {
    %row = arith.addi %i, %zero : index
    %value = memref.load %values[%row, %one] : memref<?x4xf32>
    %scaled = func.call @scale(%value) : (f32) -> f32
    %next = arith.addf %sum, %scaled : f32
    scf.yield %next : f32
  }
  cf.br ^done(%total : f32)
^done(%result: f32):
  return %result : f32
}

"func.func"() <{function_type = (index) -> (), sym_name = "generic"}> ({
^bb0(%arg0: index):
  %0 = "test.op"(%arg0) {map = affine_map<(d0)[s0] -> (d0 * 2 + s0 floordiv 4)>} : (index) -> index
  "func.return"() : () -> ()
}) : () -> ()
