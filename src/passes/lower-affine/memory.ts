import { dmaParts } from '../../dialects/affine/dma-ops.ts';
import * as affine from '../../dialects/affine/ops.ts';
import { DmaStart, DmaWait, Load, Prefetch, Store } from '../../dialects/memref/ops.ts';
import type { Op, Value } from '../../ir/handles.ts';
import { definitionNamed } from '../../ir/op-definition.ts';
import { pattern } from '../../rewrite/pattern.ts';
import type { Rewriter } from '../../rewrite/rewriter.ts';
import { expandMap } from './values.ts';

/** The vector dialect has no definitions here, so its ops are built by name. */
function replaceByVectorOp(rewriter: Rewriter, op: Op, name: string, operands: readonly Value[]): true {
  const { ir, context, location } = rewriter;
  const lowered = ir.createOp(definitionNamed(context, name), location, operands, ir.resultTypes(op), undefined);
  return rewriter.replace(op, ir.results(rewriter.insert(lowered)));
}

export const memoryLowerings = [
  pattern(affine.Load, ({ op, memref, map, indices }, rewriter) =>
    rewriter.replace(op, rewriter.value(Load, { memref, indices: expandMap(rewriter, map, indices) })),
  ),
  pattern(affine.Store, ({ op, value, memref, map, indices }, rewriter) => {
    rewriter.op(Store, { value, memref, indices: expandMap(rewriter, map, indices) });
    return rewriter.erase(op);
  }),
  pattern(affine.Prefetch, ({ op, memref, map, indices, isWrite, localityHint, isDataCache }, rewriter) => {
    rewriter.op(Prefetch, { memref, indices: expandMap(rewriter, map, indices), isWrite, localityHint, isDataCache });
    return rewriter.erase(op);
  }),
  pattern(affine.VectorLoad, ({ op, memref, map, indices }, rewriter) =>
    replaceByVectorOp(rewriter, op, 'vector.load', [memref, ...expandMap(rewriter, map, indices)]),
  ),
  pattern(affine.VectorStore, ({ op, value, memref, map, indices }, rewriter) =>
    replaceByVectorOp(rewriter, op, 'vector.store', [value, memref, ...expandMap(rewriter, map, indices)]),
  ),
  pattern(affine.DmaStart, ({ ir, op }, rewriter) => {
    const { places, counts } = dmaParts(ir, op);
    const [source, target, tag] = places.map(({ memref, map, indices }) => [
      memref,
      ...expandMap(rewriter, map, indices),
    ]);
    rewriter.op(DmaStart, { operands: source.concat(target, counts[0], tag, counts.slice(1)) });
    return rewriter.erase(op);
  }),
  pattern(affine.DmaWait, ({ ir, op }, rewriter) => {
    const { places, counts } = dmaParts(ir, op);
    const [{ memref, map, indices }] = places;
    rewriter.op(DmaWait, { tagMemRef: memref, tagIndices: expandMap(rewriter, map, indices), numElements: counts[0] });
    return rewriter.erase(op);
  }),
];
