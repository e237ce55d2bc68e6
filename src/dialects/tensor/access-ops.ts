// Ops that take elements and slices out of a tensor, or give a copy with some replaced.
import { Flag, I64ArrayProperty } from '../../ir/constraints/attributes.ts';
import { AnyRankedTensor, AnySignlessIntegerOrIndex, AnyType, Index } from '../../ir/constraints/types.ts';
import { CompileError } from '../../ir/diagnostics.ts';
import { isUnmodelled } from '../../ir/dialect.ts';
import type { Value } from '../../ir/handles.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { operandGroup } from '../../ir/ops/operand-range.ts';
import { type OpView, optional, variadic } from '../../ir/ops/spec.ts';
import { elementTypeOrSelf, type Shape } from '../../ir/shaped-types.ts';
import { typeFollows } from '../../ir/type-traits.ts';
import { DynamicIndexList } from '../shared/index-list.ts';
import { refuse, shapeOf } from '../shared/shapes.ts';
import {
  rankReductionFault,
  SLICE_FORMAT,
  SLICE_OPERANDS,
  SLICE_PROPERTIES,
  type SliceParts,
  sliceBoundsProblem,
  sliceListsProblem,
} from '../shared/slice.ts';
import { rankedTensorWhere, tensorType } from './types.ts';

export const Extract = defineOp('tensor.extract', {
  summary: 'One element of a tensor.',
  operands: { tensor: AnyRankedTensor, indices: variadic(Index) },
  results: { result: AnyType },
  traits: [Pure, typeFollows('result type matches element type of tensor', 'tensor', 'result', elementTypeOrSelf)],
  format: '$tensor `[` $indices `]` attr-dict `:` type($tensor)',
  resultNames: () => 'extracted',
  verifyTypes: ({ ir, tensor, indices }) =>
    indices.length === shapeOf(ir, tensor).length ? undefined : 'incorrect number of indices for extract_element',
});

export const Insert = defineOp('tensor.insert', {
  summary: 'A copy of a tensor with one element replaced.',
  operands: { scalar: AnyType, dest: AnyRankedTensor, indices: variadic(Index) },
  results: { result: AnyRankedTensor },
  traits: [
    Pure,
    typeFollows('result type matches type of dest', 'dest', 'result', (type) => type),
    typeFollows('scalar type matches element type of dest', 'dest', 'scalar', elementTypeOrSelf),
  ],
  format: '$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)',
  resultNames: () => 'inserted',
  verifyTypes: ({ ir, dest, indices }) =>
    indices.length === shapeOf(ir, dest).length ? undefined : 'incorrect number of indices',
});

/** `part` must have the type of the op's slice of `whole`. */
function sliceTypeProblem(op: OpView & SliceParts, whole: Value, part: Value): string | undefined {
  const type = tensorType(op.ir, whole);
  const full = type.withShape(op.context, op.static_sizes);
  const fault = rankReductionFault(full, tensorType(op.ir, part));
  if (fault === 'rank') return 'expected rank to be smaller or equal to the other rank. ';
  if (fault === 'sizes') return `expected type to be '${full}' or a rank-reduced version. (size mismatch) `;
  if (fault === 'element') return `expected element type to be '${full.elementType}'`;
  return sliceBoundsProblem(type.shape, op);
}

function verifySlice(op: OpView & SliceParts, whole: Value, part: Value): void {
  refuse(op, sliceListsProblem(op, shapeOf(op.ir, whole).length) ?? sliceTypeProblem(op, whole, part));
}

export const ExtractSlice = defineOp('tensor.extract_slice', {
  summary: 'A strided part of a tensor, perhaps without some dimensions of size one.',
  operands: { source: AnyRankedTensor, ...SLICE_OPERANDS },
  results: { result: AnyRankedTensor },
  properties: SLICE_PROPERTIES,
  traits: [Pure],
  format: `$source ${SLICE_FORMAT} attr-dict \`:\` type($source) \`to\` type($result)`,
  directives: { DynamicIndexList },
  resultNames: () => 'extracted_slice',
  verifyTypes: (op) => verifySlice(op, op.source, op.result),
});

const INSERTION = {
  operands: { source: AnyRankedTensor, dest: AnyRankedTensor, ...SLICE_OPERANDS },
  properties: SLICE_PROPERTIES,
  format: `$source \`into\` $dest ${SLICE_FORMAT} attr-dict \`:\` type($source) \`into\` type($dest)`,
  directives: { DynamicIndexList },
};

export const InsertSlice = defineOp('tensor.insert_slice', {
  ...INSERTION,
  summary: 'A copy of a tensor with a strided part replaced.',
  results: { result: AnyRankedTensor },
  traits: [Pure, typeFollows('expected result type to match dest type', 'dest', 'result', (type) => type)],
  resultNames: () => 'inserted_slice',
  verifyTypes: (op) => verifySlice(op, op.dest, op.source),
});

export const ParallelInsertSlice = defineOp('tensor.parallel_insert_slice', {
  ...INSERTION,
  summary: "Replaces one thread's part of a tensor that a parallel loop shares.",
  // The enclosing op asks before this one is verified, when its segments may say anything.
  updatedDestinations({ ir, op }) {
    const start = operandGroup(ir, op, 'dest').start;
    return ir.operands(op).slice(start, start + 1);
  },
  verifyTypes: (op) => refuse(op, sliceListsProblem(op, shapeOf(op.ir, op.dest).length)),
  verify(insertion) {
    const { ir, op, dest, source } = insertion;
    const parent = ir.parentOp(op)!;
    if (ir.name(parent) !== 'scf.forall.in_parallel' && !isUnmodelled(ir.definition(parent))) {
      const message = 'expected InParallelOpInterface parent, got:';
      throw new CompileError(ir.location(op), message, { subject: op, quotedOp: parent });
    }
    refuse(insertion, sliceTypeProblem(insertion, dest, source));
  },
});

const Coordinates = rankedTensorWhere('ranked tensor of signless integer or index values', ({ elementType }) =>
  AnySignlessIntegerOrIndex.accepts(elementType),
);

/** `dims` are the dimensions of `whole` that each row of `indices` gives a position in. */
function coordinateDimsProblem(
  dims: readonly bigint[],
  indices: Shape,
  whole: Shape,
  role: string,
): string | undefined {
  if (dims.length === 0) return 'must be non-empty';
  if (dims.length > whole.length) return `overflow ${role} rank`;
  if (indices.at(-1) !== BigInt(dims.length)) return 'length must match the size of last dimension of indices';
  for (const dim of dims) {
    if (dim < 0n) return 'value must be non-negative';
    if (dim >= whole.length) return `value must be smaller than ${role} rank`;
  }
  if (dims.some((dim, i) => i > 0 && dim <= dims[i - 1])) return 'values must be strictly increasing';
}

/** `parts` must hold one slice of `whole` for each row of the op's indices. */
function partsProblem(
  { ir, context, indices }: OpView & { readonly indices: Value },
  dims: readonly bigint[],
  whole: Value,
  parts: Value,
): string | undefined {
  const type = tensorType(ir, whole);
  const [full, reduced] = [[1n], []].map((indexed) => {
    const slice = type.shape.flatMap((size, dim) => (dims.includes(BigInt(dim)) ? indexed : size));
    return type.withShape(context, shapeOf(ir, indices).slice(0, -1).concat(slice));
  });
  const given = ir.typeOf(parts);
  if (given === full || given === reduced) return undefined;
  return `type mismatch: expected '${full}' or its rank-reduced variant '${reduced}' (got: '${given}')`;
}

export const Gather = defineOp('tensor.gather', {
  summary: 'The slices of a tensor at a list of coordinates.',
  operands: { source: AnyRankedTensor, indices: Coordinates },
  results: { result: AnyRankedTensor },
  properties: { gather_dims: I64ArrayProperty, unique: optional(Flag, false) },
  traits: [Pure],
  format:
    '$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)? ' +
    'attr-dict `:` functional-type(operands, results)',
  resultNames: () => 'gather',
  verifyTypes(op) {
    const { ir, gather_dims: dims, source } = op;
    const dimsProblem = coordinateDimsProblem(dims, shapeOf(ir, op.indices), shapeOf(ir, source), 'source');
    if (dimsProblem) return `gather_dims ${dimsProblem}`;
    const problem = partsProblem(op, dims, source, op.result);
    return problem && `result ${problem}`;
  },
});

export const Scatter = defineOp('tensor.scatter', {
  summary: 'A copy of a tensor with the slices at a list of coordinates replaced.',
  operands: { source: AnyRankedTensor, dest: AnyRankedTensor, indices: Coordinates },
  results: { result: AnyRankedTensor },
  properties: { scatter_dims: I64ArrayProperty, unique: optional(Flag, false) },
  traits: [Pure],
  format:
    '$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)? ' +
    'attr-dict `:` functional-type(operands, results)',
  resultNames: () => 'scatter',
  verifyTypes(op) {
    const { ir, scatter_dims: dims, dest } = op;
    const dimsProblem = coordinateDimsProblem(dims, shapeOf(ir, op.indices), shapeOf(ir, dest), 'dest');
    if (dimsProblem) return `scatter_dims ${dimsProblem}`;
    if (!op.unique) return "requires 'unique' attribute to be set";
    const problem = partsProblem(op, dims, dest, op.source);
    return problem && `source ${problem}`;
  },
});
