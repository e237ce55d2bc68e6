// What the integer ops compute. Operands are sign-extended from `width` bits, and the caller wraps the result.
// biome-ignore-all lint/complexity/useMathMinMax: `Math` takes no bigints
import { asUnsigned, ceilDiv, floorDiv } from '../../ir/numbers/integer.ts';
import type { CmpIPredicate } from './attributes.ts';

/** Gives nothing where the op has no defined result. */
export type IntegerOperation = (lhs: bigint, rhs: bigint, width: number) => bigint | undefined;

function unsigned(operation: IntegerOperation): IntegerOperation {
  return (lhs, rhs, width) => operation(asUnsigned(lhs, width), asUnsigned(rhs, width), width);
}

function division(divide: (lhs: bigint, rhs: bigint) => bigint): IntegerOperation {
  return (lhs, rhs) => (rhs === 0n ? undefined : divide(lhs, rhs));
}

function shift(move: IntegerOperation): IntegerOperation {
  return (lhs, rhs, width) => (asUnsigned(rhs, width) < width ? move(lhs, asUnsigned(rhs, width), width) : undefined);
}

export const add = (lhs: bigint, rhs: bigint): bigint => lhs + rhs;
export const subtract = (lhs: bigint, rhs: bigint): bigint => lhs - rhs;
export const multiply = (lhs: bigint, rhs: bigint): bigint => lhs * rhs;
export const and: IntegerOperation = (lhs, rhs) => lhs & rhs;
export const or: IntegerOperation = (lhs, rhs) => lhs | rhs;
export const xor: IntegerOperation = (lhs, rhs) => lhs ^ rhs;

export const divideSigned = division((lhs, rhs) => lhs / rhs);
export const divideUnsigned = unsigned(divideSigned);
export const ceilDivideSigned = division(ceilDiv);
export const ceilDivideUnsigned = unsigned(ceilDivideSigned);
export const floorDivideSigned = division(floorDiv);
export const remainderSigned = division((lhs, rhs) => lhs % rhs);
export const remainderUnsigned = unsigned(remainderSigned);

export const greaterSigned: IntegerOperation = (lhs, rhs) => (lhs > rhs ? lhs : rhs);
export const greaterUnsigned = unsigned(greaterSigned);
export const lesserSigned: IntegerOperation = (lhs, rhs) => (lhs < rhs ? lhs : rhs);
export const lesserUnsigned = unsigned(lesserSigned);

export const shiftLeft = shift((lhs, rhs) => lhs << rhs);
export const shiftRightSigned = shift((lhs, rhs) => lhs >> rhs);
export const shiftRightUnsigned = unsigned(shiftRightSigned);

export function compareIntegers(predicate: CmpIPredicate, lhs: bigint, rhs: bigint): boolean {
  if (lhs === rhs) return predicate === 'eq' || predicate.endsWith('e') !== (predicate === 'ne');
  if (predicate === 'eq' || predicate === 'ne') return predicate === 'ne';
  // Without a sign, the negative numbers come after the others.
  const isLess = predicate[0] === 'u' && lhs < 0n !== rhs < 0n ? rhs < 0n : lhs < rhs;
  return isLess === (predicate[1] === 'l');
}

type PredicateMap = Readonly<Record<CmpIPredicate, CmpIPredicate>>;

// biome-ignore format: a table
export const NEGATED: PredicateMap = {
  eq: 'ne', slt: 'sge', sle: 'sgt', ult: 'uge', ule: 'ugt',
  ne: 'eq', sge: 'slt', sgt: 'sle', uge: 'ult', ugt: 'ule',
};

// biome-ignore format: a table
export const SWAPPED: PredicateMap = {
  eq: 'eq', slt: 'sgt', sle: 'sge', ult: 'ugt', ule: 'uge',
  ne: 'ne', sgt: 'slt', sge: 'sle', ugt: 'ult', uge: 'ule',
};
