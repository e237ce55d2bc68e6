// Inputs that are large in one way each.
import { MAX_NESTING } from '../../src/ir/limits.ts';

const repeat = (count, piece, separator = '\n') => Array.from({ length: count }, (_, i) => piece(i)).join(separator);

/** A function of an index, a flag and a buffer that returns `result`, an index. */
const inFunction = (body, result = '%v0') =>
  `func.func @main(%v0: index, %flag: i1, %m: memref<?xindex>) -> index {\n${body}\nreturn ${result} : index\n}\n`;

/** Each step computes `%v{i + 1}`. */
const chain = (size, step, head = '') => inFunction(`${head}\n${repeat(size, step)}`, `%v${size}`);

const store = (value) => `memref.store ${value}, %m[%v0] : memref<?xindex>`;

/** Each takes the number of blocks, ops, functions or terms. */
export const WIDE = {
  'block-chain': (size) =>
    inFunction(
      repeat(
        size,
        (i) => `%w${i} = arith.muli %v${i}, %v0 : index\ncf.br ^b${i}(%w${i} : index)\n^b${i}(%v${i + 1}: index):`,
      ),
      `%v${size}`,
    ),
  'block-ladder': (size) =>
    inFunction(
      `${repeat(size, (i) => `%c${i} = arith.cmpi ult, %v${i}, %v0 : index\n%w${i} = arith.muli %v${i}, %v0 : index\ncf.cond_br %c${i}, ^b${i}(%w${i} : index), ^exit(%v${i} : index)\n^b${i}(%v${i + 1}: index):`)}
cf.br ^exit(%v${size} : index)\n^exit(%last: index):`,
      '%last',
    ),
  'block-loops': (size) =>
    inFunction(
      `cf.br ^b0\n${repeat(size, (i) => `^b${i}:\n%c${i} = "t.test"() : () -> i1\ncf.cond_br %c${i}, ^b${i + 1}, ^b${i >> 1}`)}\n^b${size}:`,
    ),
  'branches-into-empty-blocks': (size) =>
    inFunction(
      `${repeat(size, (i) => `%c${i} = "t.test"() : () -> i1\ncf.cond_br %c${i}, ^e0, ^b${i}\n^b${i}:`)}
return %v0 : index\n${repeat(size, (i) => `^e${i}:\ncf.br ^e${i + 1}`)}\n^e${size}:\n${store('%v0')}`,
    ),
  'switch-cases': (size) =>
    inFunction(
      `%key = arith.index_cast %v0 : index to i32
cf.switch %key : i32, [default: ^exit, ${repeat(size, (i) => `${i}: ^b${i}`, ', ')}]
${repeat(size, (i) => `^b${i}:\n"t.use"() {id = ${i}} : () -> ()\ncf.br ^exit`)}\n^exit:`,
    ),
  'slot-through-blocks': (size) =>
    inFunction(
      `%slot = memref.alloca() : memref<index>\nmemref.store %v0, %slot[] : memref<index>
${repeat(size, (i) => `%r${i} = memref.load %slot[] : memref<index>\n%c${i} = "t.test"(%r${i}) : (index) -> i1\ncf.cond_br %c${i}, ^s${i}, ^b${i}\n^s${i}:\n%w${i} = arith.muli %r${i}, %v0 : index\nmemref.store %w${i}, %slot[] : memref<index>\ncf.br ^b${i}\n^b${i}:`)}`,
    ),
  'use-chain': (size) => chain(size, (i) => `%v${i + 1} = arith.muli %v${i}, %v0 : index`),
  'dead-chain': (size) => inFunction(repeat(size, (i) => `%v${i + 1} = arith.muli %v${i}, %v0 : index`)),
  'constant-chain': (size) =>
    chain(
      size,
      (i) => `%v${i + 1} = arith.addi ${i ? `%v${i}` : '%one'}, %one : index`,
      '%one = arith.constant 1 : index',
    ),
  'cast-chain': (size) =>
    chain(
      size,
      (i) =>
        `%t${i} = builtin.unrealized_conversion_cast %v${i} : index to i64\n%v${i + 1} = builtin.unrealized_conversion_cast %t${i} : i64 to index`,
    ),
  'chain-in-loop': (size) =>
    inFunction(
      `affine.for %i = 0 to 7 {\n${repeat(size, (i) => `%v${i + 1} = arith.muli %v${i}, %v0 : index`)}\naffine.store %v${size}, %m[%i] : memref<?xindex>\n}`,
    ),
  'chain-into-branch': (size) =>
    inFunction(
      `${repeat(size, (i) => `%v${i + 1} = arith.muli %v${i}, %v0 : index`)}\nscf.if %flag {\n${store(`%v${size}`)}\n}`,
    ),
  'accesses-in-loop': (size) =>
    inFunction(
      `affine.for %i = 0 to 7 {\n${repeat(size, (i) => `%r${i} = affine.load %m[${i}] : memref<?xindex>\naffine.store %r${i}, %m[%i + ${i}] : memref<?xindex>`)}\n}`,
    ),
  'adjacent-ifs': (size) => inFunction(repeat(size, (i) => `scf.if %flag {\n"t.use"() {id = ${i}} : () -> ()\n}`)),
  'adjacent-loops': (size) =>
    chain(
      size,
      (i) =>
        `%v${i + 1} = scf.for %i = %v0 to %v${i} step %v0 iter_args(%x = %v${i}) -> index {\n%y = arith.muli %x, %i : index\nscf.yield %y : index\n}`,
    ),
  'many-results': (size) =>
    inFunction(
      `%end = "t.end"() : () -> index\n%r:${size} = scf.for %i = %v0 to %end step %v0 iter_args(${repeat(size, (i) => `%x${i} = %v0`, ', ')}) -> (${repeat(size, () => 'index', ', ')}) {
%y = arith.muli %x0, %i : index\nscf.yield ${repeat(size, (i) => (i + 1 < size ? `%x${i + 1}` : '%y'), ', ')} : ${repeat(size, () => 'index', ', ')}\n}`,
      '%r#0',
    ),
  functions: (size) =>
    repeat(
      size,
      (i) =>
        `func.func @f${i}(%a: i32) -> i32 {\n%c = arith.constant ${i >> 1} : i32\n%r = arith.muli %a, %c : i32\nreturn %r : i32\n}`,
    ),
  'call-chain': (size) =>
    `${inFunction('%r = call @f0(%v0) : (index) -> index', '%r')}${repeat(size, (i) => `func.func private @f${i}(%a: index) -> index {\n%b = arith.muli %a, %a : index\n%r = call @f${i + 1}(%b) : (index) -> index\nreturn %r : index\n}`)}
func.func private @f${size}(index) -> index\n`,
  'call-chain-in-branches': (size) =>
    `${inFunction('call @f0() : () -> ()')}${repeat(size, (i) => `func.func private @f${i}() {\n%c = "t.test"() : () -> i1\nscf.if %c {\nfunc.call @f${i + 1}() : () -> ()\n}\nreturn\n}`)}
func.func private @f${size}()\n`,
  'calls-of-one-function': (size) =>
    `${chain(size, (i) => `%v${i + 1} = call @square(%v${i}) : (index) -> index`)}func.func private @square(%a: index) -> index {\n%b = arith.muli %a, %a : index\nreturn %b : index\n}\n`,
  'distinct-maps': (size) =>
    inFunction(
      repeat(
        size,
        (i) => `%v${i + 1} = affine.apply affine_map<(d0) -> (d0 * ${i + 2} + d0 mod 7)>(%v0)\n${store(`%v${i + 1}`)}`,
      ),
    ),
  'chained-maps': (size) =>
    chain(size, (i) => `%v${i + 1} = affine.apply affine_map<(d0)[s0] -> (d0 floordiv ${i + 2} + s0)>(%v${i})[%v0]`),
  'affine-sum': (size) => {
    const sum = repeat(size, (i) => `d0 floordiv ${i + 2}`, ' + ');
    return inFunction(`%sum = affine.apply affine_map<(d0) -> (${sum})>(%v0)`, '%sum');
  },
  'affine-sum-of-operands': (size) =>
    inFunction(
      `${repeat(size, (i) => `%s${i} = "t.id"() : () -> index`)}
affine.for %i = 0 to 7 {\naffine.store %v0, %m[%i + ${repeat(size, (i) => `symbol(%s${i}) * ${i + 2}`, ' + ')}] : memref<?xindex>\n}`,
    ),
};

/** The function, the innermost op's type and its element type take the remaining levels. */
const DEPTH = MAX_NESTING - 4;
const nest = (open, close = () => '}') =>
  inFunction(`${repeat(DEPTH, open)}\n${store('%v0')}\n${repeat(DEPTH, (i) => close(DEPTH - 1 - i))}`);

const wrapped = (open, core, close, depth = DEPTH) => `${open.repeat(depth)}${core}${close.repeat(depth)}`;
const inAttribute = (text) => inFunction(`"t.op"() {a = ${text}} : () -> ()`);

/** Each nests as deep as the parser allows. */
export const DEEP = {
  'nested-scf-for': () =>
    nest((i) => `%w${i} = arith.muli %v0, %v0 : index\nscf.for %i${i} = %v0 to %w${i} step %v0 {`),
  'nested-scf-if': () => nest((i) => `%c${i} = "t.test"() : () -> i1\nscf.if %c${i} {`),
  'nested-scf-while': () =>
    nest(
      () => 'scf.while : () -> () {',
      () => 'scf.condition(%flag)\n} do {\nscf.yield\n}',
    ),
  'nested-scf-forall': () => nest((i) => `scf.forall (%i${i}) in (%v0) {`),
  'nested-affine-for': () => nest((i) => `affine.for %i${i} = 1 to 3 {`),
  'nested-opaque': () =>
    nest(
      () => '"t.region"() ({\n^entry:',
      () => '}) : () -> ()',
    ),
  'nested-modules': () => `${'module {\n'.repeat(DEPTH)}${inFunction('')}${'}\n'.repeat(DEPTH)}`,
  'nested-arrays': () => inAttribute(wrapped('[', '@main', ']')),
  'nested-dictionaries': () => inAttribute(wrapped('{a = ', 'unit', '}')),
  'nested-function-types': () => inAttribute(wrapped('(', 'i1', ') -> ()')),
  'nested-memrefs': () => inAttribute(wrapped('memref<', 'i1', '>')),
  'nested-encodings': () => inAttribute(wrapped('tensor<i1, ', '1', '>', DEPTH / 2)),
  'nested-fused-locations': () => inAttribute(`loc(${wrapped('fused<1>["a", ', '"b"', ']')})`),
  'nested-call-sites': () => inAttribute(`loc(${wrapped('callsite("a" at ', '"b"', ')')})`),
  'nested-elements': () => inAttribute(`dense<${wrapped('[', '1, 2', ']')}> : tensor<${'1x'.repeat(DEPTH - 1)}2xi8>`),
  'nested-affine-expression': () => {
    const quotients = `${'('.repeat(DEPTH)}d0${repeat(DEPTH, (i) => ` + ${i + 1}) ${i % 2 ? 'mod' : 'ceildiv'} s0`, '')}`;
    return inFunction(`%r = affine.apply affine_map<(d0)[s0] -> (${quotients})>(%v0)[%v0]`, '%r');
  },
};
