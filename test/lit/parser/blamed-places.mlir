// RUN: tsmlir-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @+1 {{use of undeclared SSA value name}}
"t.use"(%b) : (i1) -> ()
// expected-error @+1 {{use of undeclared SSA value name}}
"t.use"(%a, %b) : (i1, i1) -> ()

// -----

"t.region"() ({
  // expected-error @+1 {{reference to an undefined block}}
  "t.branch"()[^z] : () -> ()
^next:
  // expected-error @+1 {{reference to an undefined block}}
  "t.branch"()[^a] : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{expected operation name in quotes}}
) "the first token of a chunk is blamed on its own line"

// -----

// expected-error @+1 {{expected '>' in tensor type}}
"t.op"() : () -> tensor<4xf32, strided<[1]>>

// -----

%outside = arith.constant 0 : i1
// expected-note @+1 {{required by region isolation constraints}}
func.func @last_region_is_blamed() {
  "t.region"() ({
    "t.use"(%outside) : (i1) -> ()
  }) : () -> ()
  "t.region"() ({
    // expected-error @+1 {{using value defined outside the region}}
    "t.use"(%outside) : (i1) -> ()
  }) : () -> ()
  return
}

// -----

func.func @unregistered_ops_make_no_indices(%m: memref<8xf32>) {
  affine.for %i = 0 to 8 {
    %id = "t.id"() : () -> index
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    %0 = affine.load %m[%id] : memref<8xf32>
  }
  return
}
