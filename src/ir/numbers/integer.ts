// An integer constant is a bigint in the canonical form of its type: sign-extended for signless, signed and index
// types (so the i1 `true` is -1n) and zero-extended for unsigned ones.

const SMALL: (bigint | undefined)[] = new Array(1025).fill(undefined);

/** `BigInt` for a number that is not negative. Small ones are shared, since each bigint is an allocation. */
export function toBigInt(value: number): bigint {
  if (value >= SMALL.length) return BigInt(value);
  SMALL[value] ??= BigInt(value);
  return SMALL[value];
}

const wideWord = new BigInt64Array(1);
const halves = new Int32Array(wideWord.buffer);

/** `value`, which fits 64 bits, as a number if it fits 32. `Number` would call V8's runtime. */
export function toInt32(value: bigint): number | undefined {
  wideWord[0] = value;
  return halves[1] === halves[0] >> 31 ? halves[0] : undefined;
}

/** The low `width` bits of `value`, read as two's complement. */
export function asSigned(value: bigint, width: number): bigint {
  // V8 compiles a constant width inline, and calls its runtime for any other.
  if (width === 64) return BigInt.asIntN(64, value);
  return width === 32 ? BigInt.asIntN(32, value) : BigInt.asIntN(width, value);
}

/** The low `width` bits of `value`, read as a number without sign. */
export function asUnsigned(value: bigint, width: number): bigint {
  return BigInt.asUintN(width, value);
}

/** `value` cut to `width` bits, in canonical form. */
export function wrapInteger(value: bigint, width: number, isUnsigned = false): bigint {
  return isUnsigned ? asUnsigned(value, width) : asSigned(value, width);
}

export function minSigned(width: number): bigint {
  return -(1n << BigInt(width - 1));
}

export function maxSigned(width: number): bigint {
  return width === 0 ? 0n : (1n << BigInt(width - 1)) - 1n;
}

export function maxUnsigned(width: number): bigint {
  return (1n << BigInt(width)) - 1n;
}

/** An operation overflows as signed when its exact result does not fit. */
export function fitsSigned(value: bigint, width: number): boolean {
  return asSigned(value, width) === value;
}

/** An operation overflows as unsigned when its exact result, from operands read `asUnsigned`, does not fit. */
export function fitsUnsigned(value: bigint, width: number): boolean {
  return value >= 0n && asUnsigned(value, width) === value;
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** The quotient rounded towards minus infinity. The divisor must not be zero. */
export function floorDiv(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  return dividend < 0n !== divisor < 0n && quotient * divisor !== dividend ? quotient - 1n : quotient;
}

/** The quotient rounded towards plus infinity. The divisor must not be zero. */
export function ceilDiv(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  return dividend < 0n === divisor < 0n && quotient * divisor !== dividend ? quotient + 1n : quotient;
}

/** The remainder of `floorDiv`, which has the sign of the divisor. */
export function floorMod(dividend: bigint, divisor: bigint): bigint {
  return dividend - floorDiv(dividend, divisor) * divisor;
}

/** The greatest common divisor, never negative. */
export function gcd(first: bigint, second: bigint): bigint {
  let a = abs(first);
  for (let b = abs(second); b !== 0n;) {
    if (b === 1n) return b;
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/** The bits needed to write `value`, which must not be negative. */
export function bitLength(value: bigint): number {
  const hex = value.toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex[0]!, 16));
}

export function countLeadingZeros(value: bigint, width: number): number {
  return width - bitLength(asUnsigned(value, width));
}

export function countTrailingZeros(value: bigint, width: number): number {
  return value === 0n ? width : bitLength(value & -value) - 1;
}

export function countOnes(value: bigint, width: number): number {
  return asUnsigned(value, width).toString(2).replaceAll('0', '').length;
}
