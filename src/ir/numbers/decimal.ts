// Decimal digits of binary floats. MLIR's spelling shows how LLVM finds its digits, which is not always the correctly
// rounded way: it first cuts the exact expansion down to about the precision asked for, by an estimate from the
// expansion's length in bits, and rounds (half up) only if that left a digit to spare.

import type { ExactNumber } from './float-encoding.ts';
import { F32 } from './float-format.ts';
import { bitLength, countTrailingZeros } from './integer.ts';

const ZERO = 0x30;
const LOG2_OF_5 = Math.log2(5);
const scratch = new DataView(new ArrayBuffer(4));

/** The powers of ten that a double holds exactly. */
const POWERS_OF_TEN = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
  1e21, 1e22,
];

/** The double nearest to `integer * 10 ** exponent`, for a safe integer. */
export function decimalToNumber(integer: number, exponent: number): number {
  if (Math.abs(exponent) >= POWERS_OF_TEN.length) return Number(`${integer}e${exponent}`);
  return exponent < 0 ? integer / POWERS_OF_TEN[-exponent]! : integer * POWERS_OF_TEN[exponent]!;
}

/** How many digits to cut, unrounded, from an expansion of `bits` bits. 196/59 stands for log2(10). */
function digitsToCut(bits: number, precision: number): number {
  const spareBits = bits - (((precision * 196 + 58) / 59) | 0);
  return spareBits > 0 ? ((spareBits * 59) / 196) | 0 : 0;
}

const powersOfFive: bigint[] = [];

export function powerOfFive(exponent: number): bigint {
  powersOfFive[exponent] ??= 5n ** BigInt(exponent);
  return powersOfFive[exponent];
}

/** A reusable, positive decimal number: `length` ASCII digits with no trailing zero, times `10 ** exponent`. */
export class Decimal {
  readonly digits = new Uint8Array(48);
  length = 0;
  exponent = 0;

  /** Takes at most `precision` digits of a value that is not zero. */
  setExact(value: ExactNumber, precision: number): void {
    const zeros = countTrailingZeros(value.significand, 0);
    const twos = value.exponent + zeros;
    const odd = value.significand >> BigInt(zeros);
    const expansion = twos < 0 ? odd * powerOfFive(-twos) : odd << BigInt(twos);
    const cut = digitsToCut(bitLength(expansion), precision);
    const text = ((expansion >> BigInt(cut)) / powerOfFive(cut)).toString();
    for (let i = 0; i < text.length; i++) this.digits[i] = text.charCodeAt(i);
    this.round(text.length, Math.min(twos, 0) + cut, precision);
  }

  /**
   * Does what `setExact` does for the bits of a positive f32, without allocating. Returns false for all but normal
   * numbers, and where doubles are too coarse to be sure of the digits.
   */
  trySetSingle(single: number, precision: number): boolean {
    const biased = single >>> 23;
    if (biased === 0 || biased === 0xff) return false;
    const significand = (single & 0x7fffff) | 0x800000;
    const zeros = 31 - Math.clz32(significand & -significand);
    const twos = biased - F32.bias - 23 + zeros;
    const bits = ((Math.log2(significand >>> zeros) + (twos < 0 ? -twos * LOG2_OF_5 : twos)) | 0) + 1;
    const tens = Math.min(twos, 0) + digitsToCut(bits, precision);
    if (Math.abs(tens) >= POWERS_OF_TEN.length) return false;
    scratch.setInt32(0, single);
    const magnitude = scratch.getFloat32(0);
    const scaled = tens < 0 ? magnitude * POWERS_OF_TEN[-tens]! : magnitude / POWERS_OF_TEN[tens]!;
    const whole = Math.floor(scaled);
    // Rounding may have lifted `scaled` to a whole number, unless 24 bits times 5 ** -tens fit in a double.
    if (whole === scaled && (tens > 0 || tens < -12)) return false;

    let length = 1;
    while (whole >= POWERS_OF_TEN[length]!) length++;
    const upper = (whole / 1e8) | 0;
    let rest = (whole - upper * 1e8) | 0;
    for (let i = length - 1; i >= 0; i--) {
      if (i === length - 9) rest = upper;
      const next = (rest / 10) | 0;
      this.digits[i] = ZERO + rest - next * 10;
      rest = next;
    }
    this.round(length, tens, precision);
    return true;
  }

  /** The digits as a whole number; exact for up to 15 of them. */
  get integer(): number {
    let value = 0;
    for (let i = 0; i < this.length; i++) value = value * 10 + this.digits[i]! - ZERO;
    return value;
  }

  private round(length: number, exponent: number, precision: number): void {
    const { digits } = this;
    let kept = Math.min(length, precision);
    const roundsUp = length > precision && digits[precision]! >= ZERO + 5;
    const dropped = roundsUp ? ZERO + 9 : ZERO;
    while (kept > 0 && digits[kept - 1] === dropped) kept--;
    this.exponent = exponent + length - kept;
    this.length = Math.max(kept, 1);
    if (kept === 0) digits[0] = ZERO + 1;
    else if (roundsUp) digits[kept - 1]!++;
  }
}
