/** Which bit patterns of a format are not finite numbers. */
export type NonFiniteEncoding =
  /** The top exponent holds the infinities and NaNs with payloads, as in IEEE 754. */
  | 'ieee'
  /** No infinity; the patterns whose exponent and fraction are all ones are NaN. */
  | 'nan-all-ones'
  /** No infinity and no negative zero; the pattern with only the sign set is the one NaN. */
  | 'nan-negative-zero'
  /** Every pattern is a finite number. */
  | 'none';

/** A binary floating-point encoding. From the top bit down: sign, exponent, fraction. */
export interface FloatFormat {
  /** The keyword of the type. */
  readonly name: string;
  readonly width: number;
  readonly exponentBits: number;
  /** Bits of the significand, counting the leading one. */
  readonly precision: number;
  readonly bias: number;
  readonly nonFinite: NonFiniteEncoding;
  readonly hasSign: boolean;
  /** Without a zero there are no subnormals either: the lowest exponent is an ordinary one. */
  readonly hasZero: boolean;
  /** Whether the significand's leading bit is stored, as in x87's extended format. */
  readonly storesLeadingBit: boolean;
}

function format(
  name: string,
  exponentBits: number,
  fractionBits: number,
  overrides?: Partial<FloatFormat>,
): FloatFormat {
  return {
    name,
    width: 1 + exponentBits + fractionBits,
    exponentBits,
    precision: fractionBits + 1,
    bias: 2 ** (exponentBits - 1) - 1,
    nonFinite: 'ieee',
    hasSign: true,
    hasZero: true,
    storesLeadingBit: false,
    ...overrides,
  };
}

export const F16 = format('f16', 5, 10);
export const BF16 = format('bf16', 8, 7);
export const F32 = format('f32', 8, 23);
export const F64 = format('f64', 11, 52);

/** The format of every builtin float type. */
export const FLOAT_FORMATS: readonly FloatFormat[] = [
  F16,
  BF16,
  format('tf32', 8, 10),
  F32,
  F64,
  format('f80', 15, 63, { width: 80, storesLeadingBit: true }),
  format('f128', 15, 112),
  format('f8E5M2', 5, 2),
  format('f8E4M3', 4, 3),
  format('f8E3M4', 3, 4),
  format('f8E4M3FN', 4, 3, { nonFinite: 'nan-all-ones' }),
  format('f8E5M2FNUZ', 5, 2, { nonFinite: 'nan-negative-zero', bias: 16 }),
  format('f8E4M3FNUZ', 4, 3, { nonFinite: 'nan-negative-zero', bias: 8 }),
  format('f8E4M3B11FNUZ', 4, 3, { nonFinite: 'nan-negative-zero', bias: 11 }),
  format('f8E8M0FNU', 8, 0, { nonFinite: 'nan-all-ones', width: 8, hasSign: false, hasZero: false }),
  format('f6E2M3FN', 2, 3, { nonFinite: 'none' }),
  format('f6E3M2FN', 3, 2, { nonFinite: 'none' }),
  format('f4E2M1FN', 2, 1, { nonFinite: 'none' }),
];
