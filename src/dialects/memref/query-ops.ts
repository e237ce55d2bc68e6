// Ops that ask or assert something about a memref, and touch no element.

import { IntegerAttr } from '../../ir/attributes.ts';
import { confined, I32Property } from '../../ir/constraints/attributes.ts';
import { AnyMemRef, Index } from '../../ir/constraints/types.ts';
import { Pure } from '../../ir/interfaces/effects.ts';
import { defineOp } from '../../ir/op-definition.ts';
import { variadic } from '../../ir/ops/spec.ts';
import { DYNAMIC, type MemRefType } from '../../ir/shaped-types.ts';
import { SameOperandsAndResultType, verifyInferredTypes } from '../../ir/type-traits.ts';
import { indexType } from '../../ir/types.ts';
import { defineDim } from '../shared/dim.ts';
import { sameItems } from '../shared/shapes.ts';
import {
  AnyRankedOrUnrankedMemRef,
  AnyStridedMemRef,
  isPowerOfTwo,
  mayBeStrided,
  memrefType,
  memrefWhere,
  typedMetadata,
} from './types.ts';

export const Dim = defineDim(
  'memref',
  { accepts: AnyRankedOrUnrankedMemRef.accepts },
  'unranked.memref of any type values or non-0-ranked.memref of any type values',
);

export const Rank = defineOp('memref.rank', {
  summary: 'The number of dimensions of a memref.',
  operands: { memref: AnyRankedOrUnrankedMemRef },
  results: { result: Index },
  traits: [Pure],
  format: '$memref attr-dict `:` type($memref)',
});

export const ExtractAlignedPointerAsIndex = defineOp('memref.extract_aligned_pointer_as_index', {
  summary: 'The address of the buffer behind a memref.',
  operands: { source: AnyRankedOrUnrankedMemRef },
  results: { aligned_pointer: Index },
  traits: [Pure],
  format: '$source `:` type($source) `->` type(results) attr-dict',
  resultNames: () => 'intptr',
});

export const ExtractStridedMetadata = defineOp('memref.extract_strided_metadata', {
  summary: 'Takes a memref apart into its buffer, offset, sizes and strides.',
  operands: { source: AnyStridedMemRef },
  results: {
    base_buffer: memrefWhere(
      'strided memref of any type values of rank 0',
      (type) => type.shape.length === 0 && mayBeStrided(type),
    ),
    offset: Index,
    /** The sizes, and then the strides. */
    extents: variadic(Index),
  },
  traits: [Pure],
  format: '$source `:` type($source) `->` type(results) attr-dict',
  resultNames: ({ extents }) => [
    'base_buffer',
    'offset',
    ...extents.map((_, i) => (i === 0 ? 'sizes' : 2 * i === extents.length ? 'strides' : undefined)),
  ],
  fixedResults: ({ ir, context, source }) => [
    undefined,
    ...typedMetadata(memrefType(ir, source)).map((entry) =>
      entry === undefined || entry === DYNAMIC ? undefined : IntegerAttr.get(context, indexType, entry),
    ),
  ],
  verifyTypes({ ir, context, op }) {
    const source = ir.operandType(op, 0) as MemRefType;
    const wanted = [source.withShape(context, []), ...new Array(1 + 2 * source.shape.length).fill(indexType)];
    return verifyInferredTypes(ir, op, wanted);
  },
});

export const AssumeAlignment = defineOp('memref.assume_alignment', {
  summary: 'The same memref, with a promise about the alignment of its buffer.',
  operands: { memref: AnyMemRef },
  results: { result: AnyMemRef },
  properties: { alignment: confined(I32Property, 'whose value is positive', (alignment) => alignment > 0n) },
  traits: [Pure, SameOperandsAndResultType],
  format: '$memref `,` $alignment attr-dict `:` type($memref)',
  resultNames: () => 'assume_align',
  verifyTypes({ ir, op, memref, alignment }) {
    if (!isPowerOfTwo(alignment)) return 'alignment must be power of 2';
    return verifyInferredTypes(ir, op, [ir.typeOf(memref)]);
  },
});

export const DistinctObjects = defineOp('memref.distinct_objects', {
  summary: 'The same memrefs, with a promise that none overlaps another.',
  operands: { operands: variadic(AnyMemRef) },
  results: { results: variadic(AnyMemRef) },
  traits: [Pure],
  format: '$operands attr-dict `:` type($operands)',
  inferResultTypes: (operandTypes) => operandTypes,
  verifyTypes({ ir, op }) {
    if (!sameItems(ir.operandTypes(op), ir.resultTypes(op))) return 'operand types and result types must match';
    if (ir.operandCount(op) === 0) return 'expected at least one operand';
  },
});
