import type { Attribute } from '../../../ir/element.ts';
import { classifyFloat, floatFromInteger, isFloatNaN, isFloatNegative } from '../../../ir/numbers/float.ts';
import * as compute from '../../../ir/numbers/float-arithmetic.ts';
import type { FloatClass } from '../../../ir/numbers/float-encoding.ts';
import type { FloatFormat } from '../../../ir/numbers/float-format.ts';
import type { Fold } from '../../../rewrite/fold.ts';
import { FastMath } from '../attributes.ts';
import { formatOf } from '../constraints.ts';
import { uniformValue } from '../elementwise.ts';
import * as arith from '../ops.ts';
import { floatFold, type Identities, sourceThrough, unaryFold } from './shapes.ts';

type FloatTest = (format: FloatFormat, bits: bigint) => boolean;

function isAll(constant: Attribute | undefined, test: FloatTest): boolean {
  const bits = uniformValue(constant);
  return bits !== undefined && test(formatOf(constant!.type!), bits);
}

function isSigned(sign: '+' | '-', kind: FloatClass): FloatTest {
  return (format, bits) => classifyFloat(format, bits) === kind && isFloatNegative(format, bits) === (sign === '-');
}

const isZero: FloatTest = (format, bits) => classifyFloat(format, bits) === 'zero';
const isOne: FloatTest = (format, bits) => bits === floatFromInteger(format, 1n).bits;

/** x op neutral  =>  x */
function neutral(test: FloatTest): Identities {
  return ({ lhs }, rhs) => (isAll(rhs, test) ? lhs : undefined);
}

/** extreme(x, x)  =>  x,  extreme(x, loser)  =>  x */
function extremes(isLoser: FloatTest): Identities {
  return ({ lhs, rhs }, constant) => (lhs === rhs || isAll(constant, isLoser) ? lhs : undefined);
}

const IGNORES_NAN_AND_SIGN = FastMath.nnan | FastMath.nsz;

export function floatFolds(): Fold[] {
  return [
    // -(-x)  =>  x
    unaryFold(
      arith.NegF,
      (bits, type) => compute.negateFloat(formatOf(type), bits),
      ({ ir, operand }) => sourceThrough(ir, operand, arith.NegF),
    ),
    floatFold(arith.AddF, compute.addFloats, neutral(isSigned('-', 'zero'))),
    floatFold(arith.SubF, compute.subtractFloats, neutral(isSigned('+', 'zero'))),
    // x * 1  =>  x, and x * 0  =>  0 where neither a NaN nor the sign of zero matters
    floatFold(arith.MulF, compute.multiplyFloats, (op, rhs) => {
      if (isAll(rhs, isOne)) return op.lhs;
      return isAll(rhs, isZero) && (op.fastmath & IGNORES_NAN_AND_SIGN) === IGNORES_NAN_AND_SIGN ? op.rhs : undefined;
    }),
    floatFold(arith.DivF, compute.divideFloats, neutral(isOne)),
    floatFold(arith.RemF, compute.remainderOfFloats),
    floatFold(arith.MaximumF, compute.maximumFloat, extremes(isSigned('-', 'infinite'))),
    floatFold(arith.MinimumF, compute.minimumFloat, extremes(isSigned('+', 'infinite'))),
    floatFold(arith.MaxNumF, compute.maxNumFloat, extremes(isFloatNaN)),
    floatFold(arith.MinNumF, compute.minNumFloat, extremes(isFloatNaN)),
  ];
}
