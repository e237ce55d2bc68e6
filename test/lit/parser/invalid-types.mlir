// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{integer bitwidth is limited to 16777215 bits}}
"t.op"() {a = i16777216} : () -> ()

// -----

// expected-error @below {{invalid integer width}}
"t.op"() {a = i4294967296} : () -> ()

// -----

// expected-error @below {{invalid element type for complex}}
"t.op"() {a = complex<index>} : () -> ()

// -----

// expected-error @below {{expected '<' in complex type}}
"t.op"() {a = complex f32} : () -> ()

// -----

// expected-error @below {{expected '>' in complex type}}
"t.op"() {a = complex<f32} : () -> ()

// -----

// expected-error @below {{expected '>' in tuple type}}
"t.op"() {a = tuple<i8 i8>} : () -> ()

// -----

// expected-error @below {{expected non-function type}}
"t.op"() {a = tuple<,>} : () -> ()

// -----

// expected-error @below {{expected '<' in tuple type}}
"t.op"() {a = tuple i8} : () -> ()

// -----

// expected-error @below {{expected '->' in function type}}
"t.op"() {a = (i8) i8} : () -> ()

// -----

// expected-error @below {{expected ')'}}
"t.op"() {a = (i8 -> i8} : () -> ()

// -----

// expected-error @below {{expected non-function type}}
"t.op"() {a = (i8) -> 3} : () -> ()

// -----

// expected-error @below {{expected '<' in vector type}}
"t.op"() {a = vector 4} : () -> ()

// -----

// expected-error @below {{expected '>' in vector type}}
"t.op"() {a = vector<4xf32} : () -> ()

// -----

// expected-error @below {{vector types must have positive constant sizes but got 0, 4}}
"t.op"() {a = vector<0x4xf32>} : () -> ()

// -----

// expected-error @below {{expected non-function type}}
"t.op"() {a = vector<?xf32>} : () -> ()

// -----

// expected-error @below {{missing ']' closing scalable dimension}}
"t.op"() {a = vector<[4xf32>} : () -> ()

// -----

// expected-error @below {{invalid dimension}}
"t.op"() {a = vector<[x]xf32>} : () -> ()

// -----

// expected-error @below {{expected 'x' in dimension list}}
"t.op"() {a = vector<4f32>} : () -> ()

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
"t.op"() {a = vector<2xtuple<>>} : () -> ()

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
"t.op"() {a = vector<2x!q.t>} : () -> ()

// -----

// expected-error @below {{expected '<' in tensor type}}
"t.op"() {a = tensor 4} : () -> ()

// -----

// expected-error @below {{expected '>' in tensor type}}
"t.op"() {a = tensor<4xf32} : () -> ()

// -----

// expected-error @below {{expected 'x' in dimension list}}
"t.op"() {a = tensor<*f32>} : () -> ()

// -----

// expected-error @below {{invalid dimension}}
"t.op"() {a = tensor<9223372036854775808xf32>} : () -> ()

// -----

// expected-error @below {{expected non-function type}}
"t.op"() {a = tensor<-1xf32>} : () -> ()

// -----

// expected-error @below {{invalid tensor element type}}
"t.op"() {a = tensor<4xnone>} : () -> ()

// -----

// expected-error @below {{invalid tensor element type}}
"t.op"() {a = tensor<4xmemref<f32>>} : () -> ()

// -----

// expected-error @below {{cannot apply encoding to unranked tensor}}
"t.op"() {a = tensor<*xf32, "e">} : () -> ()

// -----

// expected-error @below {{expected '<' in memref type}}
"t.op"() {a = memref 4} : () -> ()

// -----

// expected-error @below {{expected ',' or '>' in memref type}}
"t.op"() {a = memref<4xf32 1>} : () -> ()

// -----

// expected-error @below {{expected ',' or '>'}}
"t.op"() {a = memref<4xf32, 1 2>} : () -> ()

// -----

// expected-error @below {{expected list element}}
"t.op"() {a = memref<4xf32,>} : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
"t.op"() {a = memref<4xtensor<f32>>} : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
"t.op"() {a = memref<4x!q.t>} : () -> ()

// -----

// expected-error @below {{multiple memory spaces specified in memref type}}
"t.op"() {a = memref<4xf32, 1, 2>} : () -> ()

// -----

// expected-error @below {{expected memory space to be last in memref type}}
"t.op"() {a = memref<4xf32, 1, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{cannot have affine map for unranked memref type}}
"t.op"() {a = memref<*xf32, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{expected the number of strides to match the rank}}
"t.op"() {a = memref<4xf32, strided<[1, 1]>>} : () -> ()

// -----

// expected-error @below {{memref layout mismatch between rank and affine map: 1 != 2}}
"t.op"() {a = memref<4xf32, affine_map<(i, j) -> (i, j)>>} : () -> ()

// -----

// expected-error @below {{unsupported memory space Attribute}}
"t.op"() {a = memref<4xf32, [1]>} : () -> ()

// -----

// expected-error @below {{unsupported memory space Attribute}}
"t.op"() {a = memref<4xf32, #q.space>} : () -> ()

// -----

// expected-error @below {{undefined symbol alias id 'missing'}}
"t.op"() {a = !missing} : () -> ()

// -----

// expected-error @below {{dialect 'func' provides no type parsing hook}}
"t.op"() {a = !func.t} : () -> ()

// -----

// expected-error @below {{unbalanced '(' character in pretty dialect name}}
"t.op"() {a = !q.t<(>} : () -> ()

// -----

// expected-error @below {{unbalanced '[' character in pretty dialect name}}
"t.op"() {a = !q.t<[a)>} : () -> ()

// -----

// expected-error @below {{invalid dialect namespace '"q-r"'}}
"t.op"() {a = !q-r.t} : () -> ()
