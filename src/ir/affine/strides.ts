import type { Context } from '../context.ts';
import { fitsSigned } from '../numbers/integer.ts';
import { DYNAMIC, MemRefType, type Shape } from '../shaped-types.ts';
import { StridedLayoutAttr } from '../strided-layout.ts';
import { add, mul } from './arithmetic.ts';
import { type AffineExpr, affineConstant, affineDim, affineSymbol, isConstantExpr } from './expr.ts';
import { AffineMapAttr } from './map.ts';
import { simplifyExpr, simplifyMap } from './simplify.ts';

/** Any of them may be `DYNAMIC`. */
export interface StridesAndOffset {
  readonly strides: readonly bigint[];
  readonly offset: bigint;
}

/** The strides of a contiguous, row-major buffer. As in MLIR, those outside a size of zero are dynamic. */
function contiguousStrides(shape: Shape): bigint[] {
  const strides = new Array<bigint>(shape.length);
  let stride = 1n;
  for (let i = shape.length - 1; i >= 0; i--) {
    strides[i] = stride;
    stride = stride !== DYNAMIC && shape[i] > 0n && fitsSigned(stride * shape[i], 64) ? stride * shape[i] : DYNAMIC;
  }
  return strides;
}

/** Gives nothing for a layout that is not linear in the indices. */
export function stridesAndOffset({ layout, shape }: MemRefType): StridesAndOffset | undefined {
  if (layout === undefined) return { strides: contiguousStrides(shape), offset: 0n };
  if (layout instanceof StridedLayoutAttr) return layout;
  return layout instanceof AffineMapAttr && layout.results.length === 1 ? stridesOfMap(layout) : undefined;
}

function stridesOfMap({ dimCount, symbolCount, results: [address] }: AffineMapAttr): StridesAndOffset | undefined {
  const { context } = address;
  // The factor of each dimension, and after them the offset.
  const factors = new Array<AffineExpr>(dimCount + 1).fill(affineConstant(context, 0n));
  const pending = [[simplifyExpr(address, dimCount, symbolCount), affineConstant(context, 1n)]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [expr, factor] = next;
    if (expr.kind === 'dim') factors[expr.position] = add(factors[expr.position], factor);
    else if (expr.kind === 'add') pending.push([expr.rhs, factor], [expr.lhs, factor]);
    else if (expr.kind === 'mul') pending.push([expr.lhs, mul(factor, expr.rhs)]);
    else if (expr.size === 1) factors[dimCount] = add(factors[dimCount], mul(expr, factor));
    else return undefined;
  }
  const extents = factors.map((factor) => {
    const simplified = simplifyExpr(factor, dimCount, symbolCount);
    return simplified.kind === 'constant' ? simplified.value : DYNAMIC;
  });
  return { strides: extents.slice(0, -1), offset: extents[dimCount] };
}

/** `offset + d0 * stride0 + ...`, with a symbol for each dynamic value in that order. */
export function stridedLayoutMap(context: Context, { strides, offset }: StridesAndOffset): AffineMapAttr {
  let symbolCount = 0;
  const extent = (value: bigint): AffineExpr =>
    value === DYNAMIC ? affineSymbol(context, symbolCount++) : affineConstant(context, value);
  const address = strides.reduce(
    (sum, stride, i) => add(sum, mul(affineDim(context, i), extent(stride))),
    extent(offset),
  );
  return AffineMapAttr.get(context, strides.length, symbolCount, [address]);
}

/** The layout of `type` as a map, unless it is an attribute of a dialect that we don't model. */
export function layoutMap(context: Context, { layout, shape }: MemRefType): AffineMapAttr | undefined {
  if (layout === undefined) return AffineMapAttr.identity(context, shape.length);
  if (layout instanceof StridedLayoutAttr) return stridedLayoutMap(context, layout);
  return layout instanceof AffineMapAttr ? layout : undefined;
}

/** `type` with no layout if its layout is the contiguous one, and otherwise with it as a simplified map. */
export function canonicalizeStridedLayout(context: Context, type: MemRefType): MemRefType {
  const { shape, elementType, memorySpace } = type;
  const map = type.layout && layoutMap(context, type);
  if (map?.results.length !== 1) return type;
  const plain = MemRefType.get(context, shape, elementType, undefined, memorySpace);
  if (map.isIdentity) return plain;
  if (shape.length === 0) return map.symbolCount === 0 && isConstantExpr(map.results[0], 0n) ? plain : type;
  const simplified = simplifyMap(context, map);
  const strides = contiguousStrides(shape);
  // A dynamic stride may have any value, so it is never known to be the contiguous one.
  const isContiguous =
    !strides.includes(DYNAMIC) &&
    simplified.results[0] === stridedLayoutMap(context, { strides, offset: 0n }).results[0];
  return isContiguous ? plain : MemRefType.get(context, shape, elementType, simplified, memorySpace);
}
