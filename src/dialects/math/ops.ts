import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { allTypesMatch, Elementwise, SameOperandsAndResultShape } from '../../ir/type-traits.ts';
import {
  BoolLike,
  boolsShapedLike,
  FASTMATH,
  FASTMATH_FORMAT,
  FLOAT_BINARY,
  FLOAT_UNARY,
  FloatLike,
  IntegerLike,
  UNIFORM,
} from '../arith/constraints.ts';

const INTEGER_UNARY = {
  operands: { operand: IntegerLike },
  results: { result: IntegerLike },
  traits: [Pure, ...UNIFORM],
  format: '$operand attr-dict `:` type($result)',
};

const FLOAT_TEST = {
  operands: { operand: FloatLike },
  results: { result: BoolLike },
  properties: FASTMATH,
  traits: [Pure, boolsShapedLike('operand'), Elementwise],
  format: '$operand attr-dict `:` type($operand)',
};

export const AbsI = defineOp('math.absi', { ...INTEGER_UNARY, summary: 'The magnitude of a signed integer.' });
export const CtLz = defineOp('math.ctlz', {
  ...INTEGER_UNARY,
  summary: 'How many zero bits lie above the highest one.',
});
export const CtTz = defineOp('math.cttz', {
  ...INTEGER_UNARY,
  summary: 'How many zero bits lie below the lowest one.',
});
export const CtPop = defineOp('math.ctpop', { ...INTEGER_UNARY, summary: 'How many bits are set.' });

export const AbsF = defineOp('math.absf', { ...FLOAT_UNARY, summary: 'A float with its sign cleared.' });
export const CopySign = defineOp('math.copysign', { ...FLOAT_BINARY, summary: 'One float with the sign of another.' });
export const Ceil = defineOp('math.ceil', { ...FLOAT_UNARY, summary: 'Rounds up to a whole number.' });
export const Floor = defineOp('math.floor', { ...FLOAT_UNARY, summary: 'Rounds down to a whole number.' });
export const Trunc = defineOp('math.trunc', { ...FLOAT_UNARY, summary: 'Drops the fraction.' });
export const Round = defineOp('math.round', {
  ...FLOAT_UNARY,
  summary: 'The nearest whole number; ties go from zero.',
});
export const RoundEven = defineOp('math.roundeven', {
  ...FLOAT_UNARY,
  summary: 'The nearest whole number; ties go to even.',
});

export const Sqrt = defineOp('math.sqrt', { ...FLOAT_UNARY, summary: 'x^(1/2).' });
export const Rsqrt = defineOp('math.rsqrt', { ...FLOAT_UNARY, summary: 'x^(-1/2).' });
export const Cbrt = defineOp('math.cbrt', { ...FLOAT_UNARY, summary: 'x^(1/3).' });
export const PowF = defineOp('math.powf', { ...FLOAT_BINARY, summary: 'x^y for floats.' });
export const Exp = defineOp('math.exp', { ...FLOAT_UNARY, summary: 'e^x.' });
export const Exp2 = defineOp('math.exp2', { ...FLOAT_UNARY, summary: '2^x.' });
export const ExpM1 = defineOp('math.expm1', { ...FLOAT_UNARY, summary: 'e^x - 1, accurate near zero.' });
export const Log = defineOp('math.log', { ...FLOAT_UNARY, summary: 'The logarithm to base e.' });
export const Log2 = defineOp('math.log2', { ...FLOAT_UNARY, summary: 'The logarithm to base 2.' });
export const Log10 = defineOp('math.log10', { ...FLOAT_UNARY, summary: 'The logarithm to base 10.' });
export const Log1p = defineOp('math.log1p', { ...FLOAT_UNARY, summary: 'log(1 + x), accurate near zero.' });
export const Erf = defineOp('math.erf', { ...FLOAT_UNARY, summary: 'The Gauss error function.' });
export const Erfc = defineOp('math.erfc', { ...FLOAT_UNARY, summary: '1 - erf(x), accurate for large x.' });

export const Sin = defineOp('math.sin', { ...FLOAT_UNARY, summary: 'The sine of an angle in radians.' });
export const Cos = defineOp('math.cos', { ...FLOAT_UNARY, summary: 'The cosine of an angle in radians.' });
export const Tan = defineOp('math.tan', { ...FLOAT_UNARY, summary: 'The tangent of an angle in radians.' });
export const Asin = defineOp('math.asin', { ...FLOAT_UNARY, summary: 'The inverse of `sin`.' });
export const Acos = defineOp('math.acos', { ...FLOAT_UNARY, summary: 'The inverse of `cos`.' });
export const Atan = defineOp('math.atan', { ...FLOAT_UNARY, summary: 'The inverse of `tan`.' });
export const Atan2 = defineOp('math.atan2', { ...FLOAT_BINARY, summary: 'The angle of the point (rhs, lhs).' });
export const Sinh = defineOp('math.sinh', { ...FLOAT_UNARY, summary: '(e^x - e^-x) / 2.' });
export const Cosh = defineOp('math.cosh', { ...FLOAT_UNARY, summary: '(e^x + e^-x) / 2.' });
export const Tanh = defineOp('math.tanh', { ...FLOAT_UNARY, summary: 'sinh(x) / cosh(x).' });
export const Asinh = defineOp('math.asinh', { ...FLOAT_UNARY, summary: 'The inverse of `sinh`.' });
export const Acosh = defineOp('math.acosh', { ...FLOAT_UNARY, summary: 'The inverse of `cosh`.' });
export const Atanh = defineOp('math.atanh', { ...FLOAT_UNARY, summary: 'The inverse of `tanh`.' });

export const IsFinite = defineOp('math.isfinite', {
  ...FLOAT_TEST,
  summary: 'Whether a float is neither infinite nor NaN.',
});
export const IsInf = defineOp('math.isinf', { ...FLOAT_TEST, summary: 'Whether a float is an infinity.' });
export const IsNaN = defineOp('math.isnan', { ...FLOAT_TEST, summary: 'Whether a float is a NaN.' });
export const IsNormal = defineOp('math.isnormal', {
  ...FLOAT_TEST,
  summary: 'Whether a float is finite, nonzero and not subnormal.',
});

export const IPowI = defineOp('math.ipowi', {
  ...INTEGER_UNARY,
  summary: 'x^y for signed integers.',
  operands: { lhs: IntegerLike, rhs: IntegerLike },
  format: '$lhs `,` $rhs attr-dict `:` type($result)',
});

export const FPowI = defineOp('math.fpowi', {
  ...FLOAT_UNARY,
  summary: 'x^y for a float and a signed integer.',
  operands: { lhs: FloatLike, rhs: IntegerLike },
  traits: [Pure, allTypesMatch('lhs', 'result'), SameOperandsAndResultShape, Elementwise],
  format: `$lhs \`,\` $rhs ${FASTMATH_FORMAT} attr-dict \`:\` type($lhs) \`,\` type($rhs)`,
});

export const Fma = defineOp('math.fma', {
  ...FLOAT_UNARY,
  summary: 'a * b + c, rounded once.',
  operands: { a: FloatLike, b: FloatLike, c: FloatLike },
  format: `$a \`,\` $b \`,\` $c ${FASTMATH_FORMAT} attr-dict \`:\` type($result)`,
});

export const ClampF = defineOp('math.clampf', {
  ...FLOAT_UNARY,
  summary: 'A float held between two bounds.',
  operands: { value: FloatLike, min: FloatLike, max: FloatLike },
  format: `$value \`to\` \` \` \`[\` $min \`,\` $max \`]\` ${FASTMATH_FORMAT} attr-dict \`:\` type($result)`,
});

export const SinCos = defineOp('math.sincos', {
  ...FLOAT_UNARY,
  summary: 'The sine and the cosine of one angle.',
  results: { sin: FloatLike, cos: FloatLike },
  traits: [Pure, allTypesMatch('operand', 'sin', 'cos'), SameOperandsAndResultShape, Elementwise],
  format: `$operand ${FASTMATH_FORMAT} attr-dict \`:\` type($operand)`,
  resultNames: () => ['sin', 'cos'],
});
