import type { Type } from '../element.ts';
import { BaseMemRefType, MemRefType, RankedTensorType, ShapedType, TensorType, VectorType } from '../shaped-types.ts';
import { FloatType, FunctionType, IntegerType, i1, i32, indexType, isSignlessInteger } from '../types.ts';

/** A family of types that custom syntax insists on while it parses. Some have no `name` in messages. */
export interface TypeKind {
  readonly name?: string;
  accepts(type: Type): boolean;
}

export interface TypeConstraint {
  /** Ends "operand #0 must be ...". */
  readonly summary: string;
  accepts(type: Type): boolean;
  /** The only type accepted, which syntax and builders therefore need not give. */
  readonly fixed?: Type;
  readonly kind?: TypeKind;
}

export function typeConstraint(summary: string, accepts: (type: Type) => boolean, kind?: TypeKind): TypeConstraint {
  return { summary, accepts, fixed: undefined, kind };
}

function exactly(fixed: Type, summary: string, kind?: TypeKind): TypeConstraint {
  return { summary, accepts: (type) => type === fixed, fixed, kind };
}

export function anyOf(
  constraints: readonly TypeConstraint[],
  summary = constraints.map((constraint) => constraint.summary).join(' or '),
): TypeConstraint {
  return typeConstraint(summary, (type) => constraints.some((constraint) => constraint.accepts(type)));
}

function kindOf(typeClass: abstract new (...args: never[]) => Type, name?: string): TypeKind {
  return { name, accepts: (type) => type instanceof typeClass };
}

export const TYPE_KINDS = {
  function: kindOf(FunctionType, 'builtin.function'),
  integer: kindOf(IntegerType, 'builtin.integer'),
  memref: kindOf(MemRefType, 'builtin.memref'),
  rankedTensor: kindOf(RankedTensorType, 'builtin.tensor'),
  vector: kindOf(VectorType, 'builtin.vector'),
  anyMemRef: kindOf(BaseMemRefType),
  anyTensor: kindOf(TensorType),
  shaped: kindOf(ShapedType),
  float: kindOf(FloatType),
};

const ofKind = (summary: string, kind: TypeKind): TypeConstraint => typeConstraint(summary, kind.accepts, kind);

export const AnyType = typeConstraint('any type', () => true);
export const Index = exactly(indexType, 'index', { name: 'builtin.index', accepts: (type) => type === indexType });
export const I1 = exactly(i1, '1-bit signless integer');
export const I32 = exactly(i32, '32-bit signless integer');
export const AnySignlessInteger = typeConstraint('signless integer', isSignlessInteger);
export const AnySignlessIntegerOrIndex = anyOf([AnySignlessInteger, Index]);
export const AnyFloat = ofKind('floating-point', TYPE_KINDS.float);
export const AnyMemRef = ofKind('memref of any type values', TYPE_KINDS.memref);
export const AnyTensor = ofKind('tensor of any type values', TYPE_KINDS.anyTensor);
export const AnyRankedTensor = ofKind('ranked tensor of any type values', TYPE_KINDS.rankedTensor);

/** `element`, or a vector or tensor of it. */
export function scalarOrContainerOf(element: TypeConstraint, summary: string): TypeConstraint {
  return typeConstraint(summary, (type) =>
    element.accepts(type instanceof VectorType || type instanceof TensorType ? type.elementType : type),
  );
}
