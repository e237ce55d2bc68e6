// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @+1 {{integer return type must be signless}}
  arith.constant 1 : si32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{value must be an integer, float, or elements attribute}}
  arith.constant "text"
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{unless it's a vector splat}}
  arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{all of {value, result} have same type}}
  "arith.constant"() <{value = 1}> : () -> i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.addi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.subi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.muli %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.shli %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.shrui %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.shrsi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.divui %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.divsi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.ceildivui %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.ceildivsi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.floordivsi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.remui %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.remsi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.andi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.ori %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.xori %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.maxsi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.maxui %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.minsi %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.minui %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.mulsi_extended %f, %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  arith.mului_extended %f, %f : f32
  return
}

// -----

func.func @f(%i: i32, %w: i64) {
  // expected-error @+1 {{requires the same type for all operands and results}}
  "arith.addi"(%i, %w) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{Integer overflow arith flags}}
  arith.addi %i, %i {overflowFlags = 1} : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{result #1 must be bool-like}}
  arith.addui_extended %i, %i : i32, i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.addf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.subf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.mulf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.divf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.remf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.maximumf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.minimumf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.maxnumf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.minnumf %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.negf %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{are cast incompatible}}
  arith.extui %i : i32 to i32
  return
}

// -----

func.func @f(%w: i64) {
  // expected-error @+1 {{are cast incompatible}}
  arith.extsi %w : i64 to i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{are cast incompatible}}
  arith.trunci %i : i32 to i64
  return
}

// -----

func.func @f(%d: f64) {
  // expected-error @+1 {{are cast incompatible}}
  arith.extf %d : f64 to f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{are cast incompatible}}
  arith.truncf %f : f32 to f64
  return
}

// -----

func.func @f(%f: f32, %d: f64) {
  // expected-error @+1 {{are cast incompatible}}
  arith.scaling_extf %d, %f : f64, f32 to f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{are cast incompatible}}
  arith.scaling_truncf %f, %f : f32, f32 to f64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{are cast incompatible}}
  arith.index_cast %i : i32 to i64
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{are cast incompatible}}
  arith.index_castui %x : index to index
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{are cast incompatible}}
  arith.bitcast %f : f32 to i64
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{must be signless-fixed-width-integer-like}}
  arith.uitofp %x : index to f32
  return
}

// -----

func.func @f(%v: vector<[4]xi32>) {
  // expected-error @+1 {{requires the same shape}}
  arith.sitofp %v : vector<[4]xi32> to vector<4xf32>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  arith.fptoui %i : i32 to i32
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @+1 {{the same tensor dimensions}}
  arith.fptosi %t : tensor<?xf32> to tensor<4xi32>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{following enum values for attribute 'predicate'}}
  arith.cmpi oeq, %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{invalid predicate attribute specification: "oeq"}}
  arith.cmpi "oeq", %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{'lhs' must be floating-point-like, but got 'i32'}}
  arith.cmpf oeq, %i, %i : i32
  return
}

// -----

func.func @f(%i: i32, %b: i1) {
  // expected-error @+1 {{expected 3 operands}}
  arith.select %b, %i : i32
  return
}

// -----

func.func @f(%m: vector<[4]xi1>, %t: tensor<?xf32>) {
  // expected-error @+1 {{condition is signless i1 or has matching shape}}
  arith.select %m, %t, %t : vector<[4]xi1>, tensor<?xf32>
  return
}
