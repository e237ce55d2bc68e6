// Functions of doubles, worked out in fixed point and rounded once. JavaScript's own are often a last bit off, which
// would show in folded constants. They still serve for special, tiny and overflowing cases, where they are exact.
import { floatFromNumber, floatToNumber } from '../../ir/numbers/float.ts';
import { decodeFloat, encodeFloat } from '../../ir/numbers/float-encoding.ts';
import { F64 } from '../../ir/numbers/float-format.ts';
import { abs, bitLength, floorDiv } from '../../ir/numbers/integer.ts';

/** A fixed-point number is a bigint that counts units of 2^-POINT. */
const POINT = 192n;
const ONE = 1n << POINT;
/** Enough bits of pi to reduce the largest double. */
const PI_POINT = 1280n;
/** Below this, the second term of each series is lost in rounding. */
const TINY = 2 ** -60;

function toFixed(value: number, point = POINT): bigint {
  const { negative, significand, exponent } = decodeFloat(F64, floatFromNumber(F64, value));
  return (negative ? -significand : significand) << (BigInt(exponent) + point);
}

/** The double nearest to `value * 2 ** scale`. */
function toDouble(value: bigint, scale = 0n): number {
  const exact = { negative: value < 0n, significand: abs(value), exponent: Number(scale - POINT) };
  return floatToNumber(F64, encodeFloat(F64, exact).bits);
}

const times = (a: bigint, b: bigint): bigint => (a * b) >> POINT;
const over = (a: bigint, b: bigint): bigint => (a << POINT) / b;

function squareRoot(value: bigint): bigint {
  let root = toFixed(Math.sqrt(toDouble(value)));
  for (let step = 0; step < 2; step++) root = (root + over(value, root)) >> 1n;
  return root;
}

/** Adds terms, each made from the last and its own number, until they vanish. */
function series(first: bigint, next: (term: bigint, n: bigint) => bigint): bigint {
  let sum = 0n;
  for (let term = first, n = 1n; term !== 0n; term = next(term, n++)) sum += term;
  return sum;
}

/** atan(x), or with `sign` 1 atanh(x), for small x. */
function oddPowers(x: bigint, sign: bigint, point = POINT): bigint {
  const ratio = sign * ((x * x) >> point);
  return series(x, (term, n) => (((term * ratio) >> point) * (2n * n - 1n)) / (2n * n + 1n));
}

let constants: { readonly ln2: bigint; readonly longPi: bigint; readonly pi: bigint } | undefined;

function known(): NonNullable<typeof constants> {
  if (!constants) {
    const atanOfInverse = (n: bigint): bigint => oddPowers((1n << PI_POINT) / n, -1n, PI_POINT);
    const longPi = 16n * atanOfInverse(5n) - 4n * atanOfInverse(239n);
    constants = { ln2: 2n * oddPowers(ONE / 3n, 1n), longPi, pi: longPi >> (PI_POINT - POINT) };
  }
  return constants;
}

/** e^x, as a factor near 1 and a power of two. */
function exponential(x: bigint): [factor: bigint, scale: bigint] {
  const scale = floorDiv(x, known().ln2);
  const rest = x - scale * known().ln2;
  return [series(ONE, (term, n) => times(term, rest) / n), scale];
}

function logarithm(x: number): bigint {
  const { significand, exponent } = decodeFloat(F64, floatFromNumber(F64, x));
  const shift = bitLength(significand) - 1;
  const factor = significand << (POINT - BigInt(shift));
  return BigInt(exponent + shift) * known().ln2 + 2n * oddPowers(over(factor - ONE, factor + ONE), 1n);
}

function sineAndCosine(x: number): [bigint, bigint] {
  const angle = (toFixed(x, PI_POINT) % (2n * known().longPi)) >> (PI_POINT - POINT);
  const square = times(angle, angle);
  return [
    series(angle, (term, n) => -times(term, square) / (2n * n * (2n * n + 1n))),
    series(ONE, (term, n) => -times(term, square) / (2n * n * (2n * n - 1n))),
  ];
}

/** The angle of a point that is not near the origin. */
function angleOf(y: bigint, x: bigint): bigint {
  if (x < 0n) return (y < 0n ? -known().pi : known().pi) - angleOf(y, -x);
  // Moving right by the distance from the origin halves the angle.
  let far = x;
  for (let step = 0; step < 3; step++) far += squareRoot(times(far, far) + times(y, y));
  return 8n * oddPowers(over(y, far), -1n);
}

const isOrdinary = (x: number): boolean => Number.isFinite(x) && Math.abs(x) > TINY;
const isPositive = (x: number): boolean => Number.isFinite(x) && x > 0;
const otherSide = (x: bigint): bigint => squareRoot(ONE - times(x, x));
/** Past this, a power of e or of two is zero or infinite. */
const LARGEST_EXPONENT = 1100;

export function exp(x: number): number {
  return Math.abs(x) < LARGEST_EXPONENT ? toDouble(...exponential(toFixed(x))) : Math.exp(x);
}

export function exp2(x: number): number {
  return Math.abs(x) < LARGEST_EXPONENT ? toDouble(...exponential(times(toFixed(x), known().ln2))) : 2 ** x;
}

export function log(x: number): number {
  return isPositive(x) ? toDouble(logarithm(x)) : Math.log(x);
}

export function log2(x: number): number {
  return isPositive(x) ? toDouble(over(logarithm(x), known().ln2)) : Math.log2(x);
}

export function pow(x: number, y: number): number {
  if (x === 1 || (x === -1 && Math.abs(y) === Infinity)) return 1;
  const rough = x ** y;
  if (Number.isNaN(rough) || !(Math.abs(y * Math.log(Math.abs(x))) < LARGEST_EXPONENT)) return rough;
  const magnitude = toDouble(...exponential(times(toFixed(y), logarithm(Math.abs(x)))));
  return x < 0 && y % 2 !== 0 ? -magnitude : magnitude;
}

export function sin(x: number): number {
  return isOrdinary(x) ? toDouble(sineAndCosine(x)[0]) : Math.sin(x);
}

export function cos(x: number): number {
  return isOrdinary(x) ? toDouble(sineAndCosine(x)[1]) : Math.cos(x);
}

export function tan(x: number): number {
  return isOrdinary(x) ? toDouble(over(...sineAndCosine(x))) : Math.tan(x);
}

export function asin(x: number): number {
  return isOrdinary(x) && Math.abs(x) < 1 ? toDouble(angleOf(toFixed(x), otherSide(toFixed(x)))) : Math.asin(x);
}

export function acos(x: number): number {
  return Math.abs(x) < 1 ? toDouble(angleOf(otherSide(toFixed(x)), toFixed(x))) : Math.acos(x);
}

export function atan2(y: number, x: number): number {
  if (!isOrdinary(y / x) || !isOrdinary(x / y)) return Math.atan2(y, x);
  const point = POINT - BigInt(Math.round(Math.log2(Math.abs(x))));
  return toDouble(angleOf(toFixed(y, point), toFixed(x, point)));
}

/** Where erf gives way to a continued fraction for erfc. */
const FAR_TAIL = 6;

function errorFunction(x: bigint): bigint {
  const square = times(x, x);
  const [factor, scale] = exponential(-square);
  const sum = series(abs(x), (term, n) => (2n * times(term, square)) / (2n * n + 1n));
  const magnitude = over(2n * times(sum, factor), squareRoot(known().pi)) << scale;
  return x < 0n ? -magnitude : magnitude;
}

export function erf(x: number): number {
  if (!(Math.abs(x) < FAR_TAIL)) return Math.sign(x);
  return isOrdinary(x) ? toDouble(errorFunction(toFixed(x))) : x + x * (2 / Math.sqrt(Math.PI) - 1);
}

export function erfc(x: number): number {
  if (Math.abs(x) < FAR_TAIL) return toDouble(ONE - errorFunction(toFixed(x)));
  if (!(x > 0 && x * x < LARGEST_EXPONENT)) return 1 - Math.sign(x);
  const fixed = toFixed(x);
  let fraction = fixed;
  for (let n = 60n; n > 0n; n--) fraction = fixed + over((n * ONE) / 2n, fraction);
  const [factor, scale] = exponential(-times(fixed, fixed));
  return toDouble(over(factor, times(fraction, squareRoot(known().pi))), scale);
}
