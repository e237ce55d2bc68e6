// Loops over buffers that leave every pass something to do: constants to fold, repeats, invariants, dead code, calls.
import { times } from './random.js';

const BUFFER = 'memref<?xi32>';
const BINARY_OPS = ['addi', 'subi', 'muli', 'andi', 'ori', 'xori', 'maxsi', 'minui'];

export const STAGE_ARGUMENTS = `%in: ${BUFFER}, %out: ${BUFFER}, %n: index, %x: i32, %flag: i1`;

/** Defines `%{name}0` to `%{name}{count - 1}`, each from the one before and any earlier value. */
function arithmetic(name, count, inputs, { pick }) {
  const values = [...inputs];
  return times(count, (index) => {
    const line = `%${name}${index} = arith.${pick(BINARY_OPS)} ${values.at(-1)}, ${pick(values)} : i32`;
    values.push(`%${name}${index}`);
    return line;
  }).join('\n    ');
}

function subscript({ between, pick }) {
  const division = pick(['floordiv', 'ceildiv', 'mod']);
  return `affine_map<(d0)[s0] -> (d0 * ${between(2, 9)} + (d0 + s0) ${division} ${between(2, 16)})>`;
}

const affineLoop = (id, random) => `
  %k${id} = arith.constant ${2 ** random.between(1, 6)} : i32
  affine.for %i = ${random.between(0, 4)} to ${8 * random.between(2, 40)} step ${random.between(1, 2)} {
    %scale = arith.muli %x, %k${id} : i32
    %at = affine.apply ${subscript(random)}(%i)[%n]
    %a = memref.load %in[%at] : ${BUFFER}
    %b = affine.load %in[%i + ${random.between(1, 9)}] : ${BUFFER}
    ${arithmetic('v', 4, ['%scale', '%a', '%b'], random)}
    affine.store %v3, %out[%i] : ${BUFFER}
  }`;

const reduction = (id, random) => `
  %zero${id} = arith.constant 0 : index
  %step${id} = arith.constant ${random.between(1, 4)} : index
  %sum${id} = scf.for %i = %zero${id} to %n step %step${id} iter_args(%sum = %x) -> (i32) {
    %at = affine.apply ${subscript(random)}(%i)[%n]
    %a = memref.load %in[%at] : ${BUFFER}
    %square = arith.muli %x, %x : i32
    %again = arith.muli %x, %x : i32
    ${arithmetic('v', 3, ['%square', '%again', '%a'], random)}
    %next = arith.addi %sum, %v2 : i32
    scf.yield %next : i32
  }
  memref.store %sum${id}, %out[%step${id}] : ${BUFFER}`;

const choice = (id, random) => `
  %p${id} = arith.constant ${random.between(1, 99)} : i32
  %q${id} = arith.addi %p${id}, %p${id} : i32
  %late${id} = arith.subi %x, %q${id} : i32
  %dead${id} = arith.xori %x, %p${id} : i32
  %either${id} = scf.if %flag -> (i32) {
    %a = memref.load %in[%n] : ${BUFFER}
    ${arithmetic('v', 3, ['%a', `%late${id}`], random)}
    scf.yield %v2 : i32
  } else {
    scf.yield %q${id} : i32
  }
  memref.store %either${id}, %out[%n] : ${BUFFER}`;

const grid = (id, random) => `
  %slot${id} = memref.alloca() : memref<i32>
  memref.store %x, %slot${id}[] : memref<i32>
  %kept${id} = memref.load %slot${id}[] : memref<i32>
  scf.forall (%i) in (%n) {
    %row, %column = affine.delinearize_index %i into (${random.between(2, 64)}, ${random.between(2, 64)}) : index, index
    %a = memref.load %in[%row] : ${BUFFER}
    %wide = builtin.unrealized_conversion_cast %a : i32 to i64
    %back = builtin.unrealized_conversion_cast %wide : i64 to i32
    %share = arith.ceildivsi %back, %kept${id} : i32
    memref.store %share, %out[%column] : ${BUFFER}
  }`;

/** A few statements over `STAGE_ARGUMENTS`. Stages with different ids fit in one block. */
export function stage(id, random) {
  return random.pick([affineLoop, affineLoop, reduction, choice, grid])(id, random);
}

/** A public function and its private helper, which most of them call. */
export function kernel(id, random) {
  const call = `%y = func.call @helper${id}(%x, %x) : (i32, i32) -> i32`;
  return `func.func private @helper${id}(%x: i32, %unused: i32) -> i32 {
    ${arithmetic('v', 3, ['%x'], random)}
    return %v2 : i32
}
func.func @kernel${id}(${STAGE_ARGUMENTS}) -> i32 {${times(random.between(4, 8), (index) => stage(index, random)).join('')}
  ${random.fraction() < 0.8 ? call : '%y = arith.addi %x, %x : i32'}
  return %y : i32
}
`;
}
