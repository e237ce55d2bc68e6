// REQUIRES: tsmlir
// RUN: tsmlir-opt %s --allow-unregistered-dialect --view-op-graph -o %t 2>&1 | FileCheck %s
// RUN: tsmlir-opt %s --allow-unregistered-dialect --print-op-stats=json -o %t 2>&1 | FileCheck %s --check-prefix=JSON

// A use may come before its definition, and names stay inside their quotes.
// CHECK{LITERAL}: v5 [fillcolor = "0.000000 0.3 0.95", label = "{{<arg_c_1_i32> %c-1_i32}|x.\"\|\\\l}",
// CHECK:          v6 [{{.*}}|{<res_c_1_i32> %c-1_i32 i32}}",
// CHECK:          v6:res_c_1_i32:s -> v5:arg_c_1_i32:n[style = solid];
// JSON: "x.\"|\\" : 1
"x.\"|\\"(%0) : (i32) -> ()
%0 = arith.constant -1 : i32
