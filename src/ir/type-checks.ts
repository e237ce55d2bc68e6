// What may stand inside the builtin container types.
import { AffineMapAttr } from './affine/map.ts';
import { IntegerSetAttr } from './affine/set.ts';
import { ArrayAttr, DistinctAttr, FloatAttr, SymbolRefAttr, TypeAttr, UnitAttr } from './attributes.ts';
import { isUpstreamDialect } from './dialect.ts';
import type { Attribute, Type } from './element.ts';
import { ElementsAttr } from './elements/dense.ts';
import { DenseArrayAttr } from './elements/dense-array.ts';
import { LocationAttr } from './locations.ts';
import { OpaqueAttr } from './opaque-elements.ts';
import { BaseMemRefType, ShapedType, VectorType } from './shaped-types.ts';
import { StridedLayoutAttr } from './strided-layout.ts';
import { ComplexType, FunctionType, indexType, isIntegerOrFloat, noneType, TupleType } from './types.ts';

export function isComplexElement(type: Type): boolean {
  return isIntegerOrFloat(type) || type.canBeElementOf('complex');
}

export function isVectorElement(type: Type): boolean {
  return isIntegerOrFloat(type) || type === indexType || type.canBeElementOf('vector');
}

/** Every type of another dialect qualifies. */
export function isTensorElement(type: Type): boolean {
  if (type instanceof ShapedType) return type instanceof VectorType;
  return !(type instanceof FunctionType || type instanceof TupleType || type === noneType);
}

export function isMemRefElement(type: Type): boolean {
  const isAggregate = type instanceof ComplexType || type instanceof VectorType || type instanceof BaseMemRefType;
  return isAggregate || isIntegerOrFloat(type) || type === indexType || type.canBeElementOf('memref');
}

export function isBuiltinLayout(attribute: Attribute): boolean {
  return attribute instanceof AffineMapAttr || attribute instanceof StridedLayoutAttr;
}

/** Whether it could be a layout, for all we know. */
export function isUpstreamOpaque(attribute: Attribute): boolean {
  return attribute instanceof OpaqueAttr && isUpstreamDialect(attribute.dialect);
}

/** Why `layout` does not suit a memref of that rank, if it does not. */
export function layoutProblem(layout: Attribute, rank: number): string | undefined {
  if (layout instanceof AffineMapAttr && layout.dimCount !== rank) {
    return `memref layout mismatch between rank and affine map: ${rank} != ${layout.dimCount}`;
  }
  if (layout instanceof StridedLayoutAttr && layout.strides.length !== rank) {
    return 'expected the number of strides to match the rank';
  }
  return undefined;
}

const NO_MEMORY_SPACES = [
  ...[ArrayAttr, DistinctAttr, FloatAttr, SymbolRefAttr, TypeAttr, UnitAttr],
  ...[DenseArrayAttr, ElementsAttr, IntegerSetAttr, LocationAttr],
];

/** An integer, a string, a dictionary or an attribute of another dialect. */
export function isMemorySpace(attribute: Attribute): boolean {
  if (attribute instanceof OpaqueAttr) return isUpstreamOpaque(attribute);
  return !isBuiltinLayout(attribute) && !NO_MEMORY_SPACES.some((kind) => attribute instanceof kind);
}
