import {
  AnyFloat,
  AnySignlessInteger,
  AnySignlessIntegerOrIndex,
  anyOf,
  scalarOrContainerOf,
  type TypeConstraint,
  typeConstraint,
} from '../../../ir/constraints/types.ts';
import type { Type } from '../../../ir/element.ts';
import { Pure } from '../../../ir/interfaces/effects.ts';
import { defineOp } from '../../../ir/op-definition.ts';
import { optional, withDefault } from '../../../ir/ops/spec.ts';
import { MemRefType, TensorType } from '../../../ir/shaped-types.ts';
import type { Trait } from '../../../ir/traits.ts';
import { Elementwise, haveCompatibleShapes, SameOperandsAndResultShape } from '../../../ir/type-traits.ts';
import { castBetween } from '../../shared/casts.ts';
import { FastMathFlags, Overflow, OverflowFlags, RoundingMode } from '../attributes.ts';
import { FASTMATH_FORMAT, FixedWidthIntegerLike, FloatLike, isIndexLike, widthOf } from '../constraints.ts';

const SameTensorDims: Trait = {
  name: 'SameTensorDims',
  verifyTypes(ir, op) {
    const [from, to] = [ir.typeOf(ir.operand(op, 0)), ir.resultType(op)].map((type) =>
      type instanceof TensorType ? type.shape?.join() : '',
    );
    if (from === undefined || from !== to)
      return 'failed to verify that input and output have the same tensor dimensions';
  },
};

type Rule = (from: Type, to: Type) => boolean;
const widens: Rule = (from, to) => widthOf(from) < widthOf(to);
const narrows: Rule = (from, to) => widthOf(from) > widthOf(to);

function alsoInMemRefs(element: TypeConstraint, summary: string): TypeConstraint {
  const { accepts } = scalarOrContainerOf(element, summary);
  return typeConstraint(summary, (type) =>
    type instanceof MemRefType ? element.accepts(type.elementType) : accepts(type),
  );
}

interface CastSpec {
  readonly operands: { in: TypeConstraint };
  readonly results: { out: TypeConstraint };
  readonly traits: readonly Trait[];
  readonly format: string;
}

/** `flags` is the part of the format that spells the op's properties. */
function cast(from: TypeConstraint, to: TypeConstraint, rule: Rule = () => true, flags = ''): CastSpec {
  return {
    operands: { in: from },
    results: { out: to },
    traits: [Pure, SameTensorDims, SameOperandsAndResultShape, castBetween(rule), Elementwise],
    format: `$in ${flags} attr-dict \`:\` type($in) \`to\` type($out)`,
  };
}

function scaledCast(rule: Rule, flags: string): CastSpec & { operands: { scale: TypeConstraint } } {
  const isAllowed: Rule = (from, to) => haveCompatibleShapes([from, to]) && rule(from, to);
  return {
    operands: { in: FloatLike, scale: FloatLike },
    results: { out: FloatLike },
    traits: [Pure, SameTensorDims, castBetween(isAllowed), Elementwise],
    format: `$in \`,\` $scale ${flags} attr-dict \`:\` type($in) \`,\` type($scale) \`to\` type($out)`,
  };
}

const EXTENSION = cast(FixedWidthIntegerLike, FixedWidthIntegerLike, widens);
export const ExtUI = defineOp('arith.extui', { ...EXTENSION, summary: 'Widens an integer with zeros.' });
export const ExtSI = defineOp('arith.extsi', { ...EXTENSION, summary: 'Widens an integer with its sign.' });

export const TruncI = defineOp('arith.trunci', {
  ...cast(FixedWidthIntegerLike, FixedWidthIntegerLike, narrows, '(`overflow` `` $overflowFlags^)?'),
  summary: 'Keeps the low bits of an integer.',
  properties: { overflowFlags: withDefault(OverflowFlags, Overflow.none) },
});

const WIDENING = { fastmath: optional(FastMathFlags) };
const ROUNDING = { roundingmode: optional(RoundingMode), ...WIDENING };
const ROUNDING_FORMAT = `($roundingmode^)? ${FASTMATH_FORMAT}`;

export const ExtF = defineOp('arith.extf', {
  ...cast(FloatLike, FloatLike, widens, FASTMATH_FORMAT),
  summary: 'Converts a float to a wider format.',
  properties: WIDENING,
});

export const TruncF = defineOp('arith.truncf', {
  ...cast(FloatLike, FloatLike, narrows, ROUNDING_FORMAT),
  summary: 'Rounds a float to a narrower format.',
  properties: ROUNDING,
});

export const ScalingExtF = defineOp('arith.scaling_extf', {
  ...scaledCast(widens, FASTMATH_FORMAT),
  summary: 'Widens a float and multiplies it by a power of two.',
  properties: WIDENING,
});

export const ScalingTruncF = defineOp('arith.scaling_truncf', {
  ...scaledCast(narrows, ROUNDING_FORMAT),
  summary: 'Divides a float by a power of two and narrows it.',
  properties: ROUNDING,
});

const TO_FLOAT = cast(FixedWidthIntegerLike, FloatLike);
export const UIToFP = defineOp('arith.uitofp', { ...TO_FLOAT, summary: 'The float nearest an unsigned integer.' });
export const SIToFP = defineOp('arith.sitofp', { ...TO_FLOAT, summary: 'The float nearest a signed integer.' });

const FROM_FLOAT = cast(FloatLike, FixedWidthIntegerLike);
export const FPToUI = defineOp('arith.fptoui', { ...FROM_FLOAT, summary: 'The whole part of a float, unsigned.' });
export const FPToSI = defineOp('arith.fptosi', { ...FROM_FLOAT, summary: 'The whole part of a float, signed.' });

const IndexCastable = alsoInMemRefs(AnySignlessIntegerOrIndex, 'signless-integer-like or memref of signless-integer');
const INDEX_CAST = cast(IndexCastable, IndexCastable, (from, to) => isIndexLike(from) !== isIndexLike(to));
export const IndexCast = defineOp('arith.index_cast', { ...INDEX_CAST, summary: 'To or from an index, as signed.' });
export const IndexCastUI = defineOp('arith.index_castui', {
  ...INDEX_CAST,
  summary: 'To or from an index, as unsigned.',
});

const Bitcastable = alsoInMemRefs(
  anyOf([AnySignlessInteger, AnyFloat]),
  'signless-integer-or-float-like or memref of signless-integer or float',
);

export const Bitcast = defineOp('arith.bitcast', {
  ...cast(Bitcastable, Bitcastable, (from, to) => widthOf(from) === widthOf(to)),
  summary: 'The same bits under another type.',
});
