import { Apply, DelinearizeIndex, LegacyApply, LinearizeIndex } from '../../dialects/affine/ops.ts';
import { AddI, MulI, SubI } from '../../dialects/arith/ops.ts';
import { type MixedIndex, mergeIndices } from '../../dialects/shared/index-list.ts';
import { add, floorDiv, mod, mul, subtract } from '../../ir/affine/arithmetic.ts';
import { type AffineExpr, affineConstant, affineDim, affineSymbol } from '../../ir/affine/expr.ts';
import type { AffineMapAttr } from '../../ir/affine/map.ts';
import type { Op, Value } from '../../ir/handles.ts';
import type { Store } from '../../ir/store/store.ts';

/** A value as an affine expression of other values. */
export interface Formula {
  readonly expr: AffineExpr;
  readonly dimCount: number;
  /** The dimensions, and then the symbols. */
  readonly inputs: readonly Value[];
}

export function isApply(ir: Store, op: Op | undefined): boolean {
  return Apply.is(ir, op) || LegacyApply.is(ir, op);
}

export function mapOfApply(ir: Store, op: Op): AffineMapAttr {
  return (ir.property(op, 'map') ?? ir.attributes(op).get('map')) as AffineMapAttr;
}

/** For the result of an apply, and of the other ops through which an apply can reach a map. */
export function formulaOf(ir: Store, value: Value): Formula | undefined {
  const { context } = ir;
  const op = ir.definingOp(value);
  if (!op) return undefined;
  const inputs = ir.operands(op);
  const index = ir.valueIndex(value);
  if (isApply(ir, op)) {
    const { results, dimCount } = mapOfApply(ir, op);
    return { expr: results[index], dimCount, inputs };
  }

  /** The sizes of all but the first of `count` digits, on which nothing depends. */
  const radices = (basis: readonly MixedIndex[], count: number): AffineExpr[] => {
    let symbolCount = 0;
    return basis
      .map((size) => (typeof size === 'bigint' ? affineConstant(context, size) : affineSymbol(context, symbolCount++)))
      .slice(basis.length - count + 1);
  };
  const join = LinearizeIndex.match(ir, op);
  if (join) {
    const dimCount = join.multi_index.length;
    const sizes = radices(mergeIndices(join.static_basis, join.dynamic_basis), dimCount);
    const first = dimCount > 0 ? affineDim(context, 0) : affineConstant(context, 0n);
    const expr = sizes.reduce((sum, size, i) => add(mul(sum, size), affineDim(context, i + 1)), first);
    return { expr, dimCount, inputs };
  }
  const split = DelinearizeIndex.match(ir, op);
  if (split) {
    const sizes = radices(mergeIndices(split.static_basis, split.dynamic_basis), ir.resultCount(op));
    const quotient = floorDiv(affineDim(context, 0), sizes.slice(index).reduce(mul, affineConstant(context, 1n)));
    return { expr: index === 0 ? quotient : mod(quotient, sizes[index - 1]), dimCount: 1, inputs };
  }
  const operator = AddI.is(ir, op) ? add : SubI.is(ir, op) ? subtract : MulI.is(ir, op) ? mul : undefined;
  return operator && { expr: operator(affineSymbol(context, 0), affineSymbol(context, 1)), dimCount: 0, inputs };
}
