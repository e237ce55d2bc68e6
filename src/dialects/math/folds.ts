import {
  classifyFloat,
  floatFromNumber,
  floatToNumber,
  isFloatNaN,
  isFloatNegative,
  roundFloatToIntegral,
} from '../../ir/numbers/float.ts';
import { absFloat, copyFloatSign } from '../../ir/numbers/float-arithmetic.ts';
import { type FloatClass, floatNaN, quietMask, type RoundingMode } from '../../ir/numbers/float-encoding.ts';
import { F32, F64, type FloatFormat } from '../../ir/numbers/float-format.ts';
import { abs, asSigned, countLeadingZeros, countOnes, countTrailingZeros } from '../../ir/numbers/integer.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import { type Fold, fold } from '../../rewrite/fold.ts';
import { formatOf, widthOf } from '../arith/constraints.ts';
import { uniformConstant, uniformValue } from '../arith/elementwise.ts';
import { floatFold, integerFold, unaryFold } from '../arith/folds/shapes.ts';
import type { IntegerOperation } from '../arith/integer-operations.ts';
import * as math from './ops.ts';
import * as precise from './precise.ts';

type FloatFunction = (format: FloatFormat, ...operands: bigint[]) => bigint | undefined;

function unaryFloatFold(root: OpDefinition, compute: FloatFunction): Fold {
  return unaryFold(root, (bits, type) => compute(formatOf(type), bits));
}

/** mlir-opt folds most functions by calling the C library, so only for the two formats that C has. */
function inC(compute: FloatFunction): FloatFunction {
  return (format, ...operands) => (format === F32 || format === F64 ? compute(format, ...operands) : undefined);
}

/** Outside its domain a function gives a NaN, with the sign that glibc gives it on x86. */
function onDoubles(compute: (...operands: number[]) => number, isNaNNegative = true): FloatFunction {
  return inC((format, ...operands) => {
    const result = compute(...operands.map((bits) => floatToNumber(format, bits)));
    if (!Number.isNaN(result)) return floatFromNumber(format, result);
    const given = operands.find((bits) => isFloatNaN(format, bits));
    return given === undefined ? floatNaN(format, isNaNNegative) : given | quietMask(format);
  });
}

/** Leaves operands with the sign set alone. */
function onPositives(compute: (x: number) => number): FloatFunction {
  const run = onDoubles(compute);
  return (format, bits) => (isFloatNegative(format, bits) ? undefined : run(format, bits));
}

const log1p: FloatFunction = (format, bits) => {
  const isBelowDomain = isFloatNegative(format, bits) && !(floatToNumber(format, bits) >= -1);
  return isBelowDomain ? undefined : onDoubles(Math.log1p)(format, bits);
};

function rounding(mode: RoundingMode): FloatFunction {
  return (format, bits) => roundFloatToIntegral(format, bits, mode);
}

function bitCount(root: OpDefinition, count: (value: bigint, width: number) => number): Fold {
  return unaryFold(root, (value, type) => BigInt(count(value, widthOf(type))));
}

/** A negative power is a fraction, cut to zero, unless the base is 1 or -1. */
const integerPower: IntegerOperation = (base, exponent, width) => {
  if (exponent < 0n && abs(base) !== 1n) return base === 0n ? undefined : 0n;
  let result = 1n;
  for (const bit of abs(exponent).toString(2)) result = asSigned(result * result * (bit === '1' ? base : 1n), width);
  return result;
};

/** As in mlir-opt, only scalars and splats fold. */
function classTest(root: typeof math.IsNaN, ...classes: FloatClass[]): Fold {
  return fold(root, ({ ir, op, operand }, known) => {
    const bits = uniformValue(known.constant(operand));
    if (bits === undefined) return undefined;
    const holds = classes.includes(classifyFloat(formatOf(ir.typeOf(operand)), bits));
    return uniformConstant(ir.context, ir.resultType(op), BigInt(holds));
  });
}

export function mathFolds(): Fold[] {
  const functions: [OpDefinition, FloatFunction][] = [
    [math.AbsF, absFloat],
    [math.Ceil, rounding('upward')],
    [math.Floor, rounding('downward')],
    [math.Trunc, inC(rounding('toward_zero'))],
    [math.Round, inC(rounding('to_nearest_away'))],
    [math.RoundEven, rounding('to_nearest_even')],
    [math.Sqrt, onPositives(Math.sqrt)],
    [math.Exp, onDoubles(precise.exp)],
    [math.Exp2, onDoubles(precise.exp2)],
    [math.ExpM1, onDoubles(Math.expm1)],
    [math.Log, onPositives(precise.log)],
    [math.Log2, onPositives(precise.log2)],
    [math.Log10, onPositives(Math.log10)],
    [math.Log1p, log1p],
    [math.Erf, onDoubles(precise.erf)],
    [math.Erfc, onDoubles(precise.erfc)],
    [math.Sin, onDoubles(precise.sin)],
    [math.Cos, onDoubles(precise.cos)],
    [math.Tan, onDoubles(precise.tan)],
    [math.Asin, onDoubles(precise.asin, false)],
    [math.Acos, onDoubles(precise.acos, false)],
    [math.Atan, onDoubles((x) => precise.atan2(x, 1))],
    [math.Sinh, onDoubles(Math.sinh)],
    [math.Cosh, onDoubles(Math.cosh)],
    [math.Tanh, onDoubles(Math.tanh)],
    [math.Asinh, onDoubles(Math.asinh)],
    [math.Acosh, onDoubles(Math.acosh)],
    [math.Atanh, onDoubles(Math.atanh)],
  ];
  return [
    ...functions.map(([root, compute]) => unaryFloatFold(root, compute)),
    floatFold(math.CopySign, copyFloatSign),
    floatFold(math.PowF, onDoubles(precise.pow)),
    floatFold(math.Atan2, onDoubles(precise.atan2)),
    unaryFold(math.AbsI, abs),
    bitCount(math.CtLz, countLeadingZeros),
    bitCount(math.CtTz, countTrailingZeros),
    bitCount(math.CtPop, countOnes),
    integerFold(math.IPowI, integerPower),
    classTest(math.IsFinite, 'zero', 'subnormal', 'normal'),
    classTest(math.IsInf, 'infinite'),
    classTest(math.IsNaN, 'nan'),
    classTest(math.IsNormal, 'normal'),
  ];
}
