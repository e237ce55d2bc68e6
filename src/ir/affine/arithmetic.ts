// The operators of affine expressions. Each simplifies as it builds, looking a fixed distance into its operands, and
// leaves apart any constants whose combination would not fit 64 bits.

import * as integer from '../numbers/integer.ts';
import {
  type AffineBinary,
  type AffineConstant,
  type AffineExpr,
  type AffineOperator,
  affineBinary,
  hasConstantRhs,
  isConstantExpr,
} from './expr.ts';

type Operand = AffineExpr | bigint;

const fits = (value: bigint): boolean => integer.fitsSigned(value, 64);

function asExpr(operand: Operand, { table }: AffineExpr): AffineExpr {
  return typeof operand === 'bigint' ? table.constant(operand) : operand;
}

/** Two variables go in order: dimensions before symbols, then by position. */
function commutativeNode(kind: 'add' | 'mul', lhs: AffineExpr, rhs: AffineExpr): AffineBinary {
  const isReversed =
    (lhs.kind === 'dim' || lhs.kind === 'symbol') && rhs.kind === lhs.kind && rhs.position < lhs.position;
  return isReversed ? affineBinary(kind, rhs, lhs) : affineBinary(kind, lhs, rhs);
}

/** Constants go to the right, and so does what is symbolic. */
function belongsOnRight(lhs: AffineExpr, rhs: AffineExpr): boolean {
  return lhs.kind === 'constant' ? rhs.kind !== 'constant' : lhs.isSymbolic && !rhs.isSymbolic;
}

/** Whether `expr` is `x op c` with `c` free to move outwards, and not one of a run of constants too large to merge. */
function endsInLoneConstant(expr: AffineExpr, kind: 'add' | 'mul'): boolean {
  return hasConstantRhs(expr, kind) && expr.lhs.kind !== 'constant' && !hasConstantRhs(expr.lhs, kind);
}

export function add(lhs: AffineExpr, operand: Operand): AffineExpr {
  const rhs = asExpr(operand, lhs);
  return simplifySum(lhs, rhs) ?? commutativeNode('add', lhs, rhs);
}

function simplifySum(lhs: AffineExpr, rhs: AffineExpr): AffineExpr | undefined {
  if (belongsOnRight(lhs, rhs)) return add(rhs, lhs);
  if (rhs.kind === 'constant') {
    if (rhs.value === 0n) return lhs;
    // (x + a) + b  =>  x + (a + b)
    const last = lhs.kind === 'add' ? lhs.rhs : lhs;
    if (last.kind !== 'constant' || !fits(last.value + rhs.value)) return undefined;
    return lhs.kind === 'add' ? add(lhs.lhs, last.value + rhs.value) : asExpr(last.value + rhs.value, lhs);
  }
  // x * a + x * b  =>  x * (a + b)
  const term = withoutCoefficient(lhs);
  if (term === withoutCoefficient(rhs)) {
    const coefficient = coefficientOf(lhs) + coefficientOf(rhs);
    return fits(coefficient) ? mul(term, coefficient) : undefined;
  }
  // (x + c) + y  =>  (x + y) + c
  if (lhs.kind === 'add' && endsInLoneConstant(lhs, 'add')) return add(add(lhs.lhs, rhs), lhs.rhs);
  return rhs.kind === 'mul' ? simplifyRemainder(lhs, rhs) : undefined;
}

const withoutCoefficient = (expr: AffineExpr): AffineExpr => (hasConstantRhs(expr, 'mul') ? expr.lhs : expr);
const coefficientOf = (expr: AffineExpr): bigint => (hasConstantRhs(expr, 'mul') ? expr.rhs.value : 1n);

/** x - (x floordiv q) * q  =>  x mod q */
function simplifyRemainder(lhs: AffineExpr, product: AffineBinary): AffineExpr | undefined {
  const { lhs: scaled, rhs: factor } = product;
  if (scaled.kind === 'mul' && isConstantExpr(factor, -1n)) {
    const { lhs: quotient, rhs: divisor } = scaled;
    const matches = quotient.kind === 'floordiv' && quotient.lhs === lhs && quotient.rhs === divisor;
    return matches ? mod(lhs, divisor) : undefined;
  }
  if (scaled.kind !== 'floordiv') return undefined;
  const divisor = scaled.rhs;
  if (
    scaled.lhs === lhs &&
    divisor.kind === 'constant' &&
    divisor.value > 0n &&
    isConstantExpr(factor, -divisor.value)
  ) {
    return mod(lhs, divisor);
  }
  // The last term of a sum may be that `x`.
  if (lhs.kind !== 'add') return undefined;
  const merged = simplifySum(lhs.rhs, product);
  return merged && !hasConstantRhs(lhs, 'add') ? add(lhs.lhs, merged) : undefined;
}

export function negate(expr: AffineExpr): AffineExpr {
  return mul(expr, -1n);
}

export function subtract(lhs: AffineExpr, rhs: Operand): AffineExpr {
  return add(lhs, negate(asExpr(rhs, lhs)));
}

export function mul(lhs: AffineExpr, operand: Operand): AffineExpr {
  const rhs = asExpr(operand, lhs);
  if (belongsOnRight(lhs, rhs)) return mul(rhs, lhs);
  if (rhs.kind === 'constant') {
    if (rhs.value === 1n) return lhs;
    if (rhs.value === 0n) return rhs;
    // (x * a) * b  =>  x * (a * b)
    const last = lhs.kind === 'mul' ? lhs.rhs : lhs;
    if (last.kind !== 'constant' || !fits(last.value * rhs.value)) return affineBinary('mul', lhs, rhs);
    return lhs.kind === 'mul' ? mul(lhs.lhs, last.value * rhs.value) : asExpr(last.value * rhs.value, lhs);
  }
  // (x * c) * s  =>  (x * s) * c
  if (rhs.isSymbolic && lhs.kind === 'mul' && endsInLoneConstant(lhs, 'mul')) return mul(mul(lhs.lhs, rhs), lhs.rhs);
  return commutativeNode('mul', lhs, rhs);
}

/** Most have no known divisor but 1, and each operation on bigints allocates. */
function isKnownMultiple({ knownDivisor }: AffineExpr, divisor: bigint): boolean {
  return knownDivisor === 1n ? divisor === 1n || divisor === -1n : knownDivisor % divisor === 0n;
}

/** The quotient of anything but a sum. `rhs` is not zero. */
function divideTerm(kind: 'floordiv' | 'ceildiv', lhs: AffineExpr, rhs: AffineConstant): AffineExpr {
  const divisor = rhs.value;
  if (divisor === 1n) return lhs;
  if (lhs.kind === 'constant') {
    const quotient = (kind === 'floordiv' ? integer.floorDiv : integer.ceilDiv)(lhs.value, divisor);
    if (fits(quotient)) return asExpr(quotient, lhs);
  } else if (hasConstantRhs(lhs, 'mul') && lhs.rhs.value % divisor === 0n && fits(lhs.rhs.value / divisor)) {
    return mul(lhs.lhs, lhs.rhs.value / divisor);
  }
  return affineBinary(kind, lhs, rhs);
}

export function floorDiv(lhs: AffineExpr, operand: Operand): AffineExpr {
  const rhs = asExpr(operand, lhs);
  if (rhs.kind !== 'constant' || rhs.value === 0n) return affineBinary('floordiv', lhs, rhs);
  const divisor = rhs.value;
  if (divisor === 1n) return lhs;
  // (x + y) floordiv c  =>  x floordiv c + y floordiv c, where c divides x or y
  const addends: AffineExpr[] = [];
  let first = lhs;
  while (first.kind === 'add' && (isKnownMultiple(first.lhs, divisor) || isKnownMultiple(first.rhs, divisor))) {
    addends.push(first.rhs);
    first = first.lhs;
  }
  let sum = divideTerm('floordiv', first, rhs);
  for (let i = addends.length - 1; i >= 0; i--) sum = add(sum, floorDiv(addends[i], rhs));
  return sum;
}

export function ceilDiv(lhs: AffineExpr, operand: Operand): AffineExpr {
  const rhs = asExpr(operand, lhs);
  if (rhs.kind !== 'constant' || rhs.value === 0n) return affineBinary('ceildiv', lhs, rhs);
  return divideTerm('ceildiv', lhs, rhs);
}

export function mod(lhs: AffineExpr, operand: Operand): AffineExpr {
  const rhs = asExpr(operand, lhs);
  if (rhs.kind !== 'constant' || rhs.value < 1n) return affineBinary('mod', lhs, rhs);
  const modulus = rhs.value;
  // Multiples of the modulus drop out of a sum, and so does an inner `mod` by such a multiple.
  for (let rest = lhs; ;) {
    if (rest.kind === 'constant') return asExpr(integer.floorMod(rest.value, modulus), lhs);
    if (isKnownMultiple(rest, modulus)) return asExpr(0n, lhs);
    if (rest.kind === 'add' && isKnownMultiple(rest.lhs, modulus)) rest = rest.rhs;
    else if (rest.kind === 'add' && isKnownMultiple(rest.rhs, modulus)) rest = rest.lhs;
    else if (hasConstantRhs(rest, 'mod') && rest.rhs.value > 0n && isKnownMultiple(rest.rhs, modulus)) rest = rest.lhs;
    else return affineBinary('mod', rest, rhs);
  }
}

export const AFFINE_OPERATORS: Readonly<Record<AffineOperator, (lhs: AffineExpr, rhs: Operand) => AffineExpr>> = {
  add,
  mul,
  mod,
  floordiv: floorDiv,
  ceildiv: ceilDiv,
};
