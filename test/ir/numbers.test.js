import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as floats from '../../src/ir/numbers/float.ts';
import * as arithmetic from '../../src/ir/numbers/float-arithmetic.ts';
import { F16, F32, F64, FLOAT_FORMATS } from '../../src/ir/numbers/float-format.ts';
import { MAX_FLOAT_TEXT_LENGTH, spellFloat, writeFloat } from '../../src/ir/numbers/float-text.ts';
import * as integers from '../../src/ir/numbers/integer.ts';

const formatNamed = (name) => FLOAT_FORMATS.find((format) => format.name === name);
const patterns = (format) => fc.bigInt(0n, integers.maxUnsigned(format.width));
const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 400 });

describe('float spelling', () => {
  test.each([
    ['f32', 0.25, '2.500000e-01'],
    ['f32', 1 / 3, '0.333333343'],
    ['f32', 1234.567, '1234.56702'],
    ['f32', 16777217, '0x4B800000'],
    ['f32', 1e-45, '1.401300e-45'],
    ['f32', 3.4028235e38, '3.40282347E+38'],
    ['f32', -0, '-0.000000e+00'],
    ['f64', 0.1 + 0.2, '0.30000000000000004'],
    ['f64', 5e-324, '4.940660e-324'],
    ['f80', 0.1, '0.100000000000000005551'],
    ['f128', 1.5, '1.500000e+00'],
    ['f16', -Infinity, '0xFC00'],
    ['f8E4M3FN', 464, '4.480000e+02'],
    ['f8E4M3FN', -465, '0xFF'],
    ['f8E4M3FNUZ', -1e-30, '0.000000e+00'],
    ['f8E8M0FNU', 0, '5.877470e-39'],
    ['f8E8M0FNU', 3, '4.000000e+00'],
    ['f8E8M0FNU', -2, '0xFF'],
    ['f4E2M1FN', 100, '6.000000e+00'],
    ['f4E2M1FN', Infinity, '6.000000e+00'],
  ])('%s %d is %s', (name, value, text) => {
    const format = formatNamed(name);
    expect(spellFloat(format, floats.floatFromNumber(format, value))).toBe(text);
  });

  test.each(FLOAT_FORMATS)('every $name reads back from its spelling', async (format) => {
    await check(patterns(format), (bits) => {
      const text = spellFloat(format, bits);
      expect(text.startsWith('0x') ? BigInt(text) : floats.floatFromNumber(format, Number(text))).toBe(bits);
    });
  });

  test('the quick way for f32 gives the exact digits', async () => {
    const out = new Uint8Array(MAX_FLOAT_TEXT_LENGTH);
    await check(fc.integer(), fc.integer({ min: -24, max: 16 }), (digits, exponent) => {
      const bits = floats.floatFromNumber(F32, Number(`${digits}e${exponent}`));
      expect(spellFloat(F32, bits)).toBe(String.fromCharCode(...out.subarray(0, writeFloat(F32, bits, out, 0))));
    });
  });
});

describe('float arithmetic', () => {
  const { addFloats, subtractFloats, multiplyFloats, divideFloats, remainderOfFloats } = arithmetic;
  const operations = Object.entries({ addFloats, subtractFloats, multiplyFloats, divideFloats, remainderOfFloats });
  test.each(operations)('the exact %s agrees with the hardware', async (_, operation) => {
    for (const format of [F32, F64]) {
      const value = fc.oneof(fc.double(), fc.float(), fc.integer()).map((x) => floats.floatFromNumber(format, x));
      // A copy of the format is not recognised, so it takes the exact way.
      await check(value, value, (a, b) => operation({ ...format }, a, b) === operation(format, a, b));
    }
  });

  test('NaNs come back quiet, and invalid operations give the plain one', () => {
    expect(arithmetic.subtractFloats(F32, 0n, 0xff800123n)).toBe(0xffc00123n);
    expect(arithmetic.divideFloats(F16, 0x8000n, 0n)).toBe(0x7e00n);
    expect(arithmetic.compareFloats(F16, 0x7e00n, 0x7e00n)).toBe('unordered');
  });

  test('extremes order the zeros and differ on NaN', () => {
    expect(arithmetic.minimumFloat(F16, 0n, 0x8000n)).toBe(0x8000n);
    expect(arithmetic.maximumFloat(F16, 0x7e00n, 0x3c00n)).toBe(0x7e00n);
    expect(arithmetic.maxNumFloat(F16, 0x7e00n, 0x3c00n)).toBe(0x3c00n);
    expect(arithmetic.minNumFloat(F16, 0xc000n, 0xbc00n)).toBe(0xc000n);
  });

  test('negation leaves the only zero of a format alone', () => {
    expect(arithmetic.negateFloat(formatNamed('f8E5M2FNUZ'), 0n)).toBe(0n);
    expect(arithmetic.absFloat(F16, 0xfe01n)).toBe(0x7e01n);
  });
});

describe('float conversion', () => {
  test.each([
    ['to_nearest_even', -2n, 0x7c00n],
    ['to_nearest_away', -3n, 0x7c00n],
    ['downward', -3n, 0x7bffn],
    ['upward', -2n, 0x7c00n],
    ['toward_zero', -2n, 0x7bffn],
  ])('%s', (mode, integer, overflowed) => {
    const bits = floats.floatFromNumber(F32, -2.5);
    expect(floats.floatToInteger(F32, bits, mode)).toBe(integer);
    expect(floats.floatToNumber(F32, floats.roundFloatToIntegral(F32, bits, mode))).toBe(Number(integer));
    expect(floats.floatFromInteger(F16, 70000n, mode)).toEqual({ bits: overflowed, inexact: true });
  });

  test('narrowing rounds as the hardware does, and says when it lost something', async () => {
    await check(fc.oneof(fc.double({ noNaN: true }), fc.float({ noNaN: true })), (x) => {
      const narrowed = floats.convertFloat(F64, F32, floats.floatFromNumber(F64, x));
      expect(narrowed).toEqual({ bits: floats.floatFromNumber(F32, x), inexact: Math.fround(x) !== x });
    });
  });

  test('a NaN keeps the top of its payload', () => {
    expect(floats.convertFloat(F32, F16, 0xffc02000n)).toEqual({ bits: 0xfe01n, inexact: false });
    expect(floats.convertFloat(F32, F16, 0x7fc00001n)).toEqual({ bits: 0x7e00n, inexact: true });
  });
});

describe('integers', () => {
  test('division rounds the way that it says', async () => {
    await check(fc.integer(), fc.integer({ min: -50, max: 50 }), (a, b) => {
      fc.pre(b !== 0);
      expect(integers.floorDiv(BigInt(a), BigInt(b))).toBe(BigInt(Math.floor(a / b)));
      expect(integers.ceilDiv(BigInt(a), BigInt(b))).toBe(BigInt(Math.ceil(a / b)));
      expect(integers.floorMod(BigInt(a), BigInt(b))).toBe(BigInt(((a % b) + b) % b));
    });
  });

  test('widths', () => {
    expect([integers.wrapInteger(1n, 1), integers.wrapInteger(-6n, 8, true)]).toEqual([-1n, 250n]);
    expect([integers.minSigned(8), integers.maxSigned(8), integers.maxUnsigned(8)]).toEqual([-128n, 127n, 255n]);
    expect([integers.fitsSigned(128n, 8), integers.fitsUnsigned(128n, 8)]).toEqual([false, true]);
    expect(integers.gcd(-12n, 18n)).toBe(6n);
  });

  test('bit counts', () => {
    const counts = (x) =>
      [integers.countLeadingZeros, integers.countTrailingZeros, integers.countOnes].map((f) => f(x, 8));
    expect([0n, 12n, -2n].map(counts)).toEqual([
      [8, 8, 0],
      [4, 2, 2],
      [0, 1, 7],
    ]);
  });
});
