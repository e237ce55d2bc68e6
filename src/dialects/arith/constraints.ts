// What the elementwise ops of arith and math have in common.

import {
  AnyFloat,
  AnySignlessInteger,
  AnySignlessIntegerOrIndex,
  I1,
  scalarOrContainerOf,
} from '../../ir/constraints/types.ts';
import type { Context } from '../../ir/context.ts';
import type { Type } from '../../ir/element.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import type { FloatFormat } from '../../ir/numbers/float-format.ts';
import { withDefault } from '../../ir/ops/spec.ts';
import { elementTypeOrSelf, ShapedType } from '../../ir/shaped-types.ts';
import type { Trait } from '../../ir/traits.ts';
import { Elementwise, SameOperandsAndResultType, typeFollows, verifyInferredTypes } from '../../ir/type-traits.ts';
import { type FloatType, type IntegerType, i1, indexType } from '../../ir/types.ts';
import { FastMath, FastMathFlags } from './attributes.ts';

export const IntegerLike = scalarOrContainerOf(AnySignlessIntegerOrIndex, 'signless-integer-like');
export const FixedWidthIntegerLike = scalarOrContainerOf(AnySignlessInteger, 'signless-fixed-width-integer-like');
export const FloatLike = scalarOrContainerOf(AnyFloat, 'floating-point-like');
export const BoolLike = scalarOrContainerOf(I1, 'bool-like');

export const FASTMATH = { fastmath: withDefault(FastMathFlags, FastMath.none) };
export const FASTMATH_FORMAT = '(`fastmath` `` $fastmath^)?';

/** The bits in an integer, index or float, or in one element of a container of them. */
export function widthOf(type: Type): number {
  return (elementTypeOrSelf(type) as IntegerType).width;
}

export function formatOf(type: Type): FloatFormat {
  return (elementTypeOrSelf(type) as FloatType).format;
}

export function isIndexLike(type: Type): boolean {
  return elementTypeOrSelf(type) === indexType;
}

/** `element` in the shape of `type`. */
export function withElement(context: Context, type: Type, element: Type): Type {
  return type instanceof ShapedType ? type.withElementType(context, element) : element;
}

export function boolsShapedLike(operand: string): Trait {
  return typeFollows('result type has i1 element type and same shape as operands', operand, 'result', (type, context) =>
    withElement(context, type, i1),
  );
}

/** `SameOperandsAndResultType` alone lets a result differ in which sizes are dynamic. */
const ResultTypeOfFirstOperand: Trait = {
  name: 'ResultTypeOfFirstOperand',
  verifyTypes: (ir, op) => verifyInferredTypes(ir, op, [ir.operandType(op, 0)]),
};

/** An elementwise op whose operands and result are of one type. */
export const UNIFORM = [SameOperandsAndResultType, Elementwise, ResultTypeOfFirstOperand];

export const FLOAT_UNARY = {
  operands: { operand: FloatLike },
  results: { result: FloatLike },
  properties: FASTMATH,
  traits: [Pure, ...UNIFORM],
  format: `$operand ${FASTMATH_FORMAT} attr-dict \`:\` type($result)`,
};

export const FLOAT_BINARY = {
  ...FLOAT_UNARY,
  operands: { lhs: FloatLike, rhs: FloatLike },
  format: `$lhs \`,\` $rhs ${FASTMATH_FORMAT} attr-dict \`:\` type($result)`,
};
