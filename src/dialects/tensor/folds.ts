import { ArrayAttr, FloatAttr, IntegerAttr } from '../../ir/attributes.ts';
import type { Context } from '../../ir/context.ts';
import type { Attribute } from '../../ir/element.ts';
import { DenseAttr, denseFromAttributes } from '../../ir/elements/dense.ts';
import { isScalarType, scalarTypeOf } from '../../ir/elements/scalars.ts';
import { SparseElementsAttr } from '../../ir/elements/sparse.ts';
import type { Value } from '../../ir/handles.ts';
import type { ViewOf } from '../../ir/op-definition.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { DYNAMIC, RankedTensorType, type Shape, type TensorType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { ComplexType } from '../../ir/types.ts';
import { type Fold, type FoldResult, fold, IN_PLACE, Known } from '../../rewrite/fold.ts';
import { splatAttr } from '../arith/constants.ts';
import type { DimView } from '../shared/dim.ts';
import { constantIndex } from '../shared/index-list.ts';
import { type ReshapeView, undoneReshape } from '../shared/reshape-rules.ts';
import { dynamicSize, equalIndices, foldDim, foldRank, isSameSlice, isWholeSlice } from '../shared/shape-rules.ts';
import { shapeOf } from '../shared/shapes.ts';
import { sliceOf } from '../shared/slice.ts';
import { preciseCastSource } from './casts.ts';
import * as tensor from './ops.ts';
import { crops, paddingOf } from './pad-patterns.ts';
import { tensorType } from './types.ts';

function setOperand({ ir, op }: OpView, index: number, value: Value): typeof IN_PLACE {
  ir.setOperand(op, index, value);
  return IN_PLACE;
}

/** An op that changes at most the type is its first operand, where that has the same type. */
function unchangedSource({ ir, op }: OpView): Value | undefined {
  return ir.operandType(op, 0) === ir.resultType(op) ? ir.operand(op, 0) : undefined;
}

/** Any selection from a splat constant, the op's first operand, is a splat of the same element. */
function resizedSplat({ ir, context, op }: OpView, known: Known): Attribute | undefined {
  const [source, type] = [known.constant(ir.operand(op, 0)), ir.resultType(op) as TensorType];
  return source instanceof DenseAttr && source.isSplat && type.hasStaticShape()
    ? source.reshape(context, type)
    : undefined;
}

/** No core op is a complex constant, so one is known only as an element of a constant tensor. */
function knownNumber(ir: Store, known: Known, value: Value): Attribute | undefined {
  const extract = ir.typeOf(value) instanceof ComplexType && tensor.Extract.defining(ir, value);
  const constant = extract ? foldExtract(extract, Known.in(ir)) : known.constant(value);
  return constant instanceof IntegerAttr || constant instanceof FloatAttr || constant instanceof ArrayAttr
    ? constant
    : undefined;
}

/** The op's result as a constant, if `elements` are all known numbers: one for each element, or one for all. */
function constantOf({ ir, context, op }: OpView, known: Known, elements: readonly Value[]): Attribute | undefined {
  const type = ir.resultType(op) as TensorType;
  const constants: Attribute[] = [];
  for (const element of elements) {
    const constant = knownNumber(ir, known, element);
    if (!constant) return undefined;
    constants.push(constant);
  }
  return type.hasStaticShape() && scalarTypeOf(type.elementType)
    ? denseFromAttributes(context, type, constants)
    : undefined;
}

function foldTensorDim(op: DimView, known: Known): FoldResult {
  const { ir, source } = op;
  return foldDim(op, known, (dim) => {
    const slice = tensor.ExtractSlice.defining(ir, source);
    const keepsRank = slice?.static_sizes.length === shapeOf(ir, source).length;
    const sizes = keepsRank ? slice.sizes : tensor.Generate.defining(ir, source)?.dynamicExtents;
    if (sizes) return dynamicSize(ir, source, sizes, dim);
    const precise = preciseCastSource(ir, source);
    return precise && setOperand(op, 0, precise);
  });
}

/** The place of `indices` in row-major order, if they lie within the static `shape`. */
function flatIndex(shape: Shape, indices: readonly bigint[]): number | undefined {
  if (indices.some((index, dim) => index < 0n || index >= shape[dim])) return undefined;
  return Number(indices.reduce((flat, index, dim) => flat * shape[dim] + index, 0n));
}

function sparseElement(
  context: Context,
  sparse: SparseElementsAttr,
  indices: readonly bigint[],
): Attribute | undefined {
  const position = sparse.positionOf(indices);
  if (position >= 0) return sparse.values.attributeAt(context, position);
  return isScalarType(sparse.type.elementType) ? splatAttr(context, sparse.type.elementType, 0n) : undefined;
}

/** An element of a constant or of a `from_elements`, or the one that was just inserted there. */
function foldExtract(op: ViewOf<typeof tensor.Extract>, known: Known): FoldResult {
  const { ir, context, tensor: source } = op;
  const constant = known.constant(source);
  if (constant instanceof DenseAttr && constant.isSplat) return constant.attributeAt(context, 0);
  const indices = op.indices.map((index) => known.int(index));
  if (!indices.every((index) => index !== undefined)) return undefined;
  const insert = tensor.Insert.defining(ir, source);
  if (insert) return equalIndices(ir, insert.indices, indices) ? insert.scalar : undefined;
  const flat = flatIndex(shapeOf(ir, source), indices);
  if (flat === undefined) return undefined;
  if (constant instanceof DenseAttr) return constant.attributeAt(context, flat);
  if (constant instanceof SparseElementsAttr) return sparseElement(context, constant, indices);
  const producer = ir.definingOp(source);
  return tensor.FromElements.is(ir, producer) ? ir.operand(producer!, flat) : undefined;
}

/** insert(c, splat of c)  =>  splat of c */
function foldInsert({ context, scalar, dest }: ViewOf<typeof tensor.Insert>, known: Known): FoldResult {
  const [element, constant] = [known.constant(scalar), known.constant(dest)];
  return element && constant instanceof DenseAttr && constant.splatAttribute(context) === element
    ? constant
    : undefined;
}

/** A slice of a splat, of everything, or of what was just inserted there. */
function foldExtractSlice(op: ViewOf<typeof tensor.ExtractSlice>, known: Known): FoldResult {
  const { ir, source, result } = op;
  const splat = resizedSplat(op, known);
  if (splat) return splat;
  if (unchangedSource(op) && isWholeSlice(ir, sliceOf(op), shapeOf(ir, source))) return source;
  const insert = tensor.InsertSlice.defining(ir, source);
  return insert && ir.typeOf(insert.source) === ir.typeOf(result) && isSameSlice(insert, op)
    ? insert.source
    : undefined;
}

/** An insertion that replaces everything, hides an earlier one, puts back what was there, or is empty. */
function foldInsertSlice(op: ViewOf<typeof tensor.InsertSlice>): FoldResult {
  const { ir, source, dest } = op;
  const slice = sliceOf(op);
  if (unchangedSource(op) && isWholeSlice(ir, slice, shapeOf(ir, dest))) return source;
  const earlier = tensor.InsertSlice.defining(ir, dest);
  if (earlier && ir.typeOf(earlier.source) === ir.typeOf(source) && isSameSlice(earlier, op)) {
    return setOperand(op, 1, earlier.dest);
  }
  const extract = tensor.ExtractSlice.defining(ir, source);
  if (extract?.source === dest && isSameSlice(extract, op)) return dest;
  return slice.sizes.some((size) => constantIndex(ir, size) === 0n) ? dest : undefined;
}

/** Whether `size` is sure to be the size of `source` in `dim`. */
function isSizeOf(ir: Store, size: Value, source: Value, dim: number): boolean {
  const query = tensor.Dim.defining(ir, size);
  if (query) return query.source === source && constantIndex(ir, query.index) === BigInt(dim);
  return shapeOf(ir, source)[dim] !== DYNAMIC && constantIndex(ir, size) === shapeOf(ir, source)[dim];
}

/** reshape(reshape(x))  =>  reshape(x), and reshape(x, shape of x)  =>  x */
function foldReshape(op: ViewOf<typeof tensor.Reshape>, known: Known): FoldResult {
  const { ir, source } = op;
  const splat = resizedSplat(op, known);
  if (splat) return splat;
  const inner = tensor.Reshape.defining(ir, source);
  if (inner) {
    const [from, to] = ir.typesOf([inner.source, op.result]) as TensorType[];
    const countsClash = from.hasStaticShape() && to.hasStaticShape() && from.elementCount() !== to.elementCount();
    return countsClash ? undefined : setOperand(op, 0, inner.source);
  }
  const type = ir.typeOf(source);
  if (!unchangedSource(op) || !(type instanceof RankedTensorType)) return undefined;
  if (type.shape.length <= 1) return source;
  const sizes = tensor.FromElements.defining(ir, op.shape)?.elements;
  return sizes?.every((size, dim) => isSizeOf(ir, size, source, dim)) ? source : undefined;
}

function reshapedConstant({ ir, context, src, result }: ReshapeView, known: Known): Attribute | undefined {
  const [constant, type] = [known.constant(src), tensorType(ir, result)];
  const fits =
    constant instanceof DenseAttr && type.hasStaticShape() && type.elementCount() === constant.type.elementCount();
  return fits ? constant.reshape(context, type) : undefined;
}

/** Padding that leaves a static type as it is adds nothing, unless one end takes away what the other adds. */
function foldPad(op: ViewOf<typeof tensor.Pad>): FoldResult {
  const { ir, nofold, source } = op;
  if (nofold || !unchangedSource(op) || !tensorType(ir, source).hasStaticShape()) return undefined;
  return crops(ir, paddingOf(op)) ? undefined : source;
}

export function tensorFolds(): Fold[] {
  return [
    fold(tensor.Bitcast, unchangedSource),
    fold(tensor.Cast, unchangedSource),
    fold(
      tensor.CollapseShape,
      (op, known) => unchangedSource(op) ?? reshapedConstant(op, known) ?? undoneReshape(op, tensor.ExpandShape),
    ),
    fold(tensor.Concat, (op) => (op.inputs.length === 1 ? unchangedSource(op) : undefined)),
    fold(tensor.Dim, foldTensorDim),
    fold(
      tensor.ExpandShape,
      (op, known) => unchangedSource(op) ?? reshapedConstant(op, known) ?? undoneReshape(op, tensor.CollapseShape),
    ),
    fold(tensor.Extract, foldExtract),
    fold(tensor.ExtractSlice, foldExtractSlice),
    fold(tensor.FromElements, (op, known) => constantOf(op, known, op.elements)),
    fold(tensor.Gather, resizedSplat),
    fold(tensor.Insert, foldInsert),
    fold(tensor.InsertSlice, foldInsertSlice),
    fold(tensor.Pad, foldPad),
    fold(tensor.Rank, foldRank),
    fold(tensor.Reshape, foldReshape),
    fold(tensor.Splat, (op, known) => constantOf(op, known, [op.input])),
  ];
}
