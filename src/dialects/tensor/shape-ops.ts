// Ops that ask for the shape of a tensor, or give its elements another type.
import { AnySignlessIntegerOrIndex, AnyTensor, Index, TYPE_KINDS, typeConstraint } from '../../ir/constraints/types.ts';
import type { Type } from '../../ir/element.ts';
import type { Value } from '../../ir/handles.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { type OpView, variadic } from '../../ir/ops/spec.ts';
import { DYNAMIC, elementTypeOrSelf, RankedTensorType, type Shape, TensorType } from '../../ir/shaped-types.ts';
import { haveCompatibleShapes } from '../../ir/type-traits.ts';
import { type FloatType, type IntegerType, isIntegerOrFloat } from '../../ir/types.ts';
import { castBetween } from '../shared/casts.ts';
import { defineDim } from '../shared/dim.ts';
import {
  COLLAPSE_SYNTAX,
  collapsedShape,
  EXPAND_SYNTAX,
  outputShapeProblem,
  type Reassociation,
} from '../shared/reassociation.ts';
import { sameItems, shapeOf } from '../shared/shapes.ts';
import { rankedTensorWhere, tensorType } from './types.ts';

export const Dim = defineDim('tensor', AnyTensor, 'non-0-ranked or unranked tensor');

export const Rank = defineOp('tensor.rank', {
  summary: 'The number of dimensions of a tensor.',
  operands: { tensor: AnyTensor },
  results: { result: Index },
  traits: [Pure],
  format: '$tensor attr-dict `:` type($tensor)',
  resultNames: () => 'rank',
});

const CAST_FORMAT = '$source attr-dict `:` type($source) `to` type($dest)';

export function canCast(from: Type, to: Type): boolean {
  return elementTypeOrSelf(from) === elementTypeOrSelf(to) && haveCompatibleShapes([from, to]);
}

export const Cast = defineOp('tensor.cast', {
  summary: 'The same tensor under a type that knows more or less of its shape.',
  operands: { source: AnyTensor },
  results: { dest: AnyTensor },
  traits: [castBetween(canCast), Pure],
  format: CAST_FORMAT,
  resultNames: () => 'cast',
});

const NumberTensor = typeConstraint(
  'tensor of signless integer or unsigned integer or signed integer or floating-point values',
  (type) => type instanceof TensorType && isIntegerOrFloat(type.elementType),
  TYPE_KINDS.anyTensor,
);

const elementWidth = (type: Type): number => (elementTypeOrSelf(type) as IntegerType | FloatType).width;

export function canBitcast(from: Type, to: Type): boolean {
  return elementWidth(from) === elementWidth(to) && haveCompatibleShapes([from, to]);
}

export const Bitcast = defineOp('tensor.bitcast', {
  summary: 'The same bits, read as elements of another type of the same width.',
  operands: { source: NumberTensor },
  results: { dest: NumberTensor },
  traits: [castBetween(canBitcast), Pure],
  format: CAST_FORMAT,
});

export const Reshape = defineOp('tensor.reshape', {
  summary: 'The same elements in the shape that another tensor holds.',
  operands: {
    source: AnyTensor,
    shape: rankedTensorWhere(
      '1D tensor of signless integer or index values',
      ({ shape, elementType }) => shape.length === 1 && AnySignlessIntegerOrIndex.accepts(elementType),
    ),
  },
  results: { result: AnyTensor },
  traits: [Pure],
  format: '$source `(` $shape `)` attr-dict `:` functional-type(operands, results)',
  resultNames: () => 'reshape',
  verifyTypes(op) {
    const [source, result] = op.ir.typesOf([op.source, op.result]) as TensorType[];
    if (source.elementType !== result.elementType) {
      return 'element types of source and destination tensor types should be the same';
    }
    if (source.hasStaticShape() && result.hasStaticShape() && source.elementCount() !== result.elementCount()) {
      return 'source and destination tensor should have the same number of elements';
    }
    const [length] = shapeOf(op.ir, op.shape);
    if (!result.shape || length === BigInt(result.shape.length)) return;
    return length === DYNAMIC
      ? 'cannot use shape operand with dynamic length to reshape to statically-ranked tensor type'
      : "length of shape operand differs from the result's tensor rank";
  },
});

function groupsProblem(groups: Reassociation, expanded: Shape): string | undefined {
  if (groups.length === 0) return undefined;
  // MLIR counts dimensions in 32 unsigned bits, which shows in its message about a negative one.
  const dimCount = (groups.flat().reduce((most, dim) => Math.max(most, dim >>> 0), 0) + 1) >>> 0;
  if (dimCount !== expanded.length) {
    return `expected reassociation map #0 to have size equal to the expanded rank (${expanded.length}), but it is  ${dimCount}.`;
  }
  let next = 0;
  const broken = groups.findIndex((group) => group.some((dim) => dim !== next++));
  if (broken >= 0) return `expected reassociation map #${broken} to be valid and contiguous.`;
}

function reshapeProblem(
  { ir, context, reassociation: groups }: OpView & { readonly reassociation: Reassociation },
  expandedValue: Value,
  collapsedValue: Value,
): string | undefined {
  const [expanded, collapsed] = [tensorType(ir, expandedValue), tensorType(ir, collapsedValue)];
  const rank = collapsed.shape.length;
  if (expanded.shape.length < rank) {
    return `expected the expanded type, '${expanded}' to have a higher (or same) rank than the collapsed type, '${collapsed}'.`;
  }
  if (rank !== groups.length) {
    return `expected collapsed rank (${rank}) to equal the number of reassociation maps (${groups.length}).`;
  }
  const problem = groupsProblem(groups, expanded.shape);
  if (problem) return problem;
  const shape = collapsedShape(expanded.shape, groups);
  if (!sameItems(shape, collapsed.shape)) {
    const dim = shape.findIndex((size, i) => size !== collapsed.shape[i]);
    const wanted =
      shape[dim] === DYNAMIC
        ? 'dynamic since one or more of the corresponding dimensions in the expanded type is dynamic'
        : `static value of ${shape[dim]}`;
    return `expected dimension ${dim} of collapsed type to be ${wanted}`;
  }
  if (expanded.elementType === collapsed.elementType) return undefined;
  const wanted = RankedTensorType.get(context, shape, expanded.elementType);
  return `expected collapsed type to be '${wanted}', but got '${collapsed}'`;
}

function unrankedProblem({ ir, src, result }: OpView & { src: Value; result: Value }): string | undefined {
  const unranked = ir.typesOf([src, result]).find((type) => !(type instanceof RankedTensorType));
  return unranked && `expects ranked tensor types, but got '${unranked}'`;
}

export const ExpandShape = defineOp('tensor.expand_shape', {
  ...EXPAND_SYNTAX,
  summary: 'Splits dimensions of a tensor into several.',
  operands: { src: AnyTensor, output_shape: variadic(Index) },
  results: { result: AnyTensor },
  traits: [Pure],
  resultNames: () => 'expanded',
  verifyTypes: (op) =>
    unrankedProblem(op) ??
    outputShapeProblem(op, shapeOf(op.ir, op.result).length, 'dims') ??
    reshapeProblem(op, op.result, op.src),
});

export const CollapseShape = defineOp('tensor.collapse_shape', {
  ...COLLAPSE_SYNTAX,
  summary: 'Merges neighbouring dimensions of a tensor.',
  operands: { src: AnyTensor },
  results: { result: AnyTensor },
  traits: [Pure],
  resultNames: () => 'collapsed',
  verifyTypes(op) {
    if (op.reassociation.some((group) => group.length === 0)) return 'reassociation indices must not be empty';
    return unrankedProblem(op) ?? reshapeProblem(op, op.src, op.result);
  },
});
