// RUN: tsmlir-opt %s --allow-unregistered-dialect | FileCheck %s

// Debug information and sparse encodings keep the aliases that they have upstream.
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[8]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#csr = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>
!pointer = !llvm.ptr
"t.op"() {a = #unit, b = !llvm.array<2 x i8>, c = !pointer} : () -> tensor<4xf32, #csr>

// CHECK: #di_file = #llvm.di_file<"a.c" in "/">
// CHECK-NEXT: #sparse = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>
// CHECK-NEXT: #di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #di_file, isOptimized = false, emissionKind = Full>
// CHECK-NEXT: module {
// CHECK-NEXT: %0 = "t.op"() {a = #di_compile_unit, b = !llvm.array<2 x i8>, c = !llvm.ptr} : () -> tensor<4xf32, #sparse>
// CHECK-NEXT: }
