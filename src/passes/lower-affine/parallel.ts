import { appliedMaps } from '../../dialects/affine/applied-maps.ts';
import { Parallel } from '../../dialects/affine/ops.ts';
import { groupedBounds } from '../../dialects/affine/parallel-op.ts';
import type { AtomicRMWKind } from '../../dialects/arith/attributes.ts';
import { buildIndex, splatAttr } from '../../dialects/arith/constants.ts';
import * as arith from '../../dialects/arith/ops.ts';
import * as scf from '../../dialects/scf/ops.ts';
import { terminatorOf } from '../../dialects/scf/regions.ts';
import type { Type } from '../../ir/element.ts';
import type { Value } from '../../ir/handles.ts';
import { floatFromNumber } from '../../ir/numbers/float.ts';
import { floatInfinity, largestFloat } from '../../ir/numbers/float-encoding.ts';
import type { OpDefinition } from '../../ir/op-definition.ts';
import { opError } from '../../ir/op-errors.ts';
import type { OpView } from '../../ir/ops/spec.ts';
import { FloatType, isSignlessInteger } from '../../ir/types.ts';
import { pattern } from '../../rewrite/pattern.ts';
import { buildMax, buildMin } from './values.ts';

interface Reduction {
  readonly combiner: OpDefinition<OpView, { lhs: Value; rhs: Value }>;
  readonly identity: number;
}

/** The other kinds have no identity, or apply only to integers with a sign, which arith does not take. */
const REDUCTIONS: Partial<Record<AtomicRMWKind, Reduction>> = {
  addf: { combiner: arith.AddF, identity: 0 },
  mulf: { combiner: arith.MulF, identity: 1 },
  maximumf: { combiner: arith.MaximumF, identity: -Infinity },
  minimumf: { combiner: arith.MinimumF, identity: Infinity },
  addi: { combiner: arith.AddI, identity: 0 },
  muli: { combiner: arith.MulI, identity: 1 },
  andi: { combiner: arith.AndI, identity: -1 },
  ori: { combiner: arith.OrI, identity: 0 },
};

/** The bits of `identity` in `type`, if it has them. Where it lacks infinities, its greatest numbers do as well. */
function identityBits({ identity }: Reduction, type: Type): bigint | undefined {
  if (!(type instanceof FloatType)) return isSignlessInteger(type) ? BigInt(identity) : undefined;
  const { format } = type;
  if (!format.hasZero && identity <= 0) return identity < 0 ? 0n : undefined;
  if (Number.isFinite(identity)) return floatFromNumber(format, identity);
  return (format.nonFinite === 'ieee' ? floatInfinity : largestFloat)(format, identity < 0);
}

export const lowerParallel = pattern(Parallel, (loop, rewriter) => {
  const { ir, context, op, lowerBoundsMap, upperBoundsMap } = loop;
  const [lowerInputs, upperInputs] = appliedMaps(ir, op).map(({ operands }) => operands.values());
  const upperGroups = groupedBounds(upperBoundsMap, loop.upperBoundsGroups);
  const bounds = groupedBounds(lowerBoundsMap, loop.lowerBoundsGroups).map((results, i) => [
    buildMax(rewriter, { results, dimCount: lowerBoundsMap.dimCount }, lowerInputs),
    buildMin(rewriter, { results: upperGroups[i], dimCount: upperBoundsMap.dimCount }, upperInputs),
  ]);
  const step = loop.steps.map((each) => buildIndex(rewriter, each));
  const results = ir.resultTypes(op);
  const initVals = loop.reductions.map((kind, i) => {
    const bits = REDUCTIONS[kind] && identityBits(REDUCTIONS[kind], results[i]);
    if (bits === undefined) throw opError(ir, op, `cannot lower the reduction "${kind}" of '${results[i]}'`);
    return rewriter.value(arith.Constant, { value: splatAttr(context, results[i], bits) });
  });
  const lowered = rewriter.create(scf.Parallel, {
    lowerBound: bounds.map(([lower]) => lower),
    upperBound: bounds.map(([, upper]) => upper),
    step,
    initVals,
    results,
  });
  ir.moveBlocks(loop.region, lowered.region);

  const terminator = terminatorOf(ir, lowered.region);
  const reductions = loop.reductions.map((kind, i) => {
    const region = ir.createRegion();
    const [lhs, rhs] = ir.arguments(rewriter.at(terminator).createBlock(region, [results[i], results[i]]));
    rewriter.location = ir.location(op);
    rewriter.op(scf.ReduceReturn, { result: rewriter.value(REDUCTIONS[kind]!.combiner, { lhs, rhs }) });
    return region;
  });
  rewriter.at(terminator).op(scf.Reduce, { operands: ir.operands(terminator), reductions });
  rewriter.erase(terminator);
  return rewriter.replace(op, lowered);
});
