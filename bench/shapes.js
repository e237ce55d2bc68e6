// A shape is a kind of input: `head`, then `piece(id, random)` for id = 0, 1, ... until it is long enough, then
// `tail(count)`.
import { kernel, STAGE_ARGUMENTS, stage } from './program.js';
import { seededRandom, times } from './random.js';

const ELEMENT_TYPES = ['f16', 'f32', 'f64', 'i8', 'i32', 'i64'];

const smallFunction = (id, { between }) => `func.func @f${id}(%a: i32) -> i32 {
  %c = arith.constant ${between(1, 999)} : i32
  %r = arith.addi %a, %c : i32
  return %r : i32
}
`;

function nest(id, { between }) {
  const depth = Math.min(20 + 10 * id, 100);
  const opening = times(depth, (level) =>
    level % 2
      ? `scf.if %flag {\n%v${level + 1} = arith.addi %v${level}, %v${between(0, level)} : index\n`
      : `scf.for %i${level} = %v0 to %n step %n {\n%v${level + 1} = arith.muli %v${level}, %i${level} : index\n`,
  );
  return `func.func @nest${id}(%v0: index, %n: index, %flag: i1, %out: memref<index>) {
${opening.join('')}memref.store %v${depth}, %out[] : memref<index>
${'}\n'.repeat(depth)}return
}
`;
}

function switchToCases(id, { between }) {
  const cases = times(between(4, 24), (index) => index);
  const block = (index) => `^case${id}_${index}:
  %r${id}_${index} = arith.addi %v${id}, %key : i32
  cf.cond_br %flag, ^join${id + 1}(%r${id}_${index} : i32), ^exit(%v${id} : i32)
`;
  return `^join${id}(%v${id}: i32):
  cf.switch %v${id} : i32, [
    default: ^join${id + 1}(%key : i32),
${cases.map((index) => `    ${index}: ^case${id}_${index}`).join(',\n')}
  ]
${cases.map(block).join('')}`;
}

function distinctTypes(id, { between, pick }) {
  const tensor = `tensor<${id + 1}x${between(1, 512)}x${pick(ELEMENT_TYPES)}>`;
  const memref = `memref<${between(1, 64)}x?x${pick(ELEMENT_TYPES)}, strided<[?, 1], offset: ${id}>>`;
  return `func.func private @f${id}(${tensor}, ${memref}) -> vector<${id + 1}xf32>\n`;
}

function distinctAttributes(id, { between, fraction }) {
  const list = times(3, () => between(0, 1e6)).join(', ');
  return `"bench.op"() {id = ${id} : i32, name = "op${id}", sizes = [${list}], weight = ${fraction().toFixed(4)} : f32} : () -> ()\n`;
}

function distinctMap(id, { between }) {
  const map = `affine_map<(d0, d1)[s0] -> (d0 * ${id + 2} + d1 floordiv ${between(2, 99)} + s0 + ${between(1, 999)})>`;
  return `  %v${id + 1} = affine.apply ${map}(%v${id}, %n)[%n]\n`;
}

function distinctLocation(id, { between, pick }) {
  const place = () => `"model/layer${between(0, 99)}.py":${id + 1}:${between(1, 80)}`;
  const location = pick([
    place,
    () => `"node${id}"(${place()})`,
    () => `callsite(${place()} at ${place()})`,
    () => `fused[${place()}, "step${id}"]`,
  ]);
  return `  %v${id + 1} = arith.addi %v${id}, %n : index loc(${location()})\n`;
}

function opaqueOps(id, { between, pick }) {
  const type = `!accel.tile<${8 * between(1, 16)}x${pick(ELEMENT_TYPES)}>`;
  return `"accel.kernel"() <{name = "k${id}"}> ({
^entry(%a: ${type}):
  %b = "accel.load"(%a) {layout = #accel.layout<bank = ${id}, order = [1, 0]>} : (${type}) -> ${type}
  %c = "accel.${pick(['add', 'mul', 'max'])}"(%a, %b) <{mode = #accel.mode<fast>}> : (${type}, ${type}) -> ${type}
  "accel.yield"(%c) : (${type}) -> ()
}) : () -> ()
`;
}

function decimalConstant(id, { fraction }) {
  const rows = times(8, () => `[${times(12, () => (2 * fraction() - 1).toPrecision(7)).join(', ')}]`);
  return `memref.global constant @table${id} : memref<8x12xf32> = dense<[${rows.join(', ')}]>\n`;
}

function hexConstant(id, { fraction }) {
  const count = 2 ** Math.min(8 + id, 17);
  const hex = Buffer.from(Float32Array.from({ length: count }, fraction).buffer).toString('hex');
  return `memref.global constant @weights${id} : memref<${count}xf32> = dense<"0x${hex}">\n`;
}

/** One function in which each piece computes `%v{id + 1}`. */
const chain = (piece) => ({
  head: 'func.func @chain(%v0: index, %n: index) -> index {\n',
  piece,
  tail: (count) => `  return %v${count} : index\n}\n`,
});

export const SHAPES = {
  kernels: { piece: kernel },
  'small-functions': { piece: smallFunction },
  'one-function': { head: `func.func @all(${STAGE_ARGUMENTS}) {`, piece: stage, tail: () => '\n  return\n}\n' },
  'deep-nests': { piece: nest },
  'wide-control-flow': {
    head: 'func.func @wide(%key: i32, %flag: i1) -> i32 {\n  cf.br ^join0(%key : i32)\n',
    piece: switchToCases,
    tail: (count) =>
      `^join${count}(%last: i32):\n  return %last : i32\n^exit(%early: i32):\n  return %early : i32\n}\n`,
  },
  'distinct-types': { piece: distinctTypes },
  'distinct-attributes': { piece: distinctAttributes },
  'distinct-maps': chain(distinctMap),
  'distinct-locations': chain(distinctLocation),
  'opaque-dialects': { piece: opaqueOps },
  'decimal-constants': { piece: decimalConstant },
  'hex-constants': { piece: hexConstant },
  chunks: {
    piece: (id, random) =>
      `${id ? '// -----\n' : ''}func.func @f(${STAGE_ARGUMENTS}) {${stage(0, random)}\n  return\n}\n`,
  },
};

/** Valid MLIR of a shape, at least `bytes` long and at most one piece more. */
export function generate(shape, bytes, seed) {
  const { head = '', piece, tail = () => '' } = SHAPES[shape];
  const random = seededRandom(seed);
  const pieces = [];
  for (let length = 0; length < bytes; length += pieces.at(-1).length) pieces.push(piece(pieces.length, random));
  return head + pieces.join('') + tail(pieces.length);
}

/** A lit test of one pass, with its checks. */
export const litTest = (size) => `// RUN: tsmlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @scale${size}(
// CHECK-SAME:      %[[BUFFER:.*]]: memref<${size}xi32>)
// CHECK:         %[[FACTOR:.*]] = arith.constant ${2 * size} : i32
// CHECK:         affine.for %[[I:.*]] = 0 to ${size} {
// CHECK-NEXT:      %[[OLD:.*]] = affine.load %[[BUFFER]][%[[I]]]
// CHECK-NEXT:      %[[NEW:.*]] = arith.muli %[[OLD]], %[[FACTOR]] : i32
// CHECK-NEXT:      affine.store %[[NEW]], %[[BUFFER]][%[[I]]]
func.func @scale${size}(%buffer: memref<${size}xi32>) {
  %half = arith.constant ${size} : i32
  %factor = arith.addi %half, %half : i32
  affine.for %i = 0 to ${size} {
    %old = affine.load %buffer[%i] : memref<${size}xi32>
    %new = arith.muli %old, %factor : i32
    affine.store %new, %buffer[%i] : memref<${size}xi32>
  }
  return
}
`;
