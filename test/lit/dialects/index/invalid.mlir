// RUN: tsmlir-opt %s --split-input-file --verify-diagnostics

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.add"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.sub"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.mul"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.divs"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.divu"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.ceildivs"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.ceildivu"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.floordivs"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.rems"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.remu"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.maxs"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.maxu"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.mins"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.minu"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.shl"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.shrs"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.shru"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.and"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.or"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32, %x: index) {
  // expected-error @+1 {{operand #1 must be index}}
  "index.xor"(%x, %i) : (index, i32) -> index
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{are cast incompatible}}
  index.casts %i : i32 to i64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{must be integer or index}}
  index.castu %f : f32 to index
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{index comparison predicate kind}}
  index.cmp eq(%x, %x) {pred = 1}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result #0 must be index}}
  "index.sizeof"() : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{index attribute}}
  index.constant true
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result #0 must be 1-bit signless integer}}
  "index.bool.constant"() <{value = true}> : () -> i8
  return
}
