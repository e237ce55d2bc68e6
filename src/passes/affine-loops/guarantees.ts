// What a pass must know before it changes how often an op runs.
import { For, Load } from '../../dialects/affine/ops.ts';
import { type Application, applicationOf } from '../../dialects/affine/simplify/application.ts';
import { difference } from '../../dialects/affine/simplify/composition.ts';
import { isDefinedInside } from '../../ir/ancestry.ts';
import type { Op } from '../../ir/handles.ts';
import { isPure } from '../../ir/interfaces/effects.ts';
import type { MemRefType } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { bodyOf, type Loop, lowerBound, upperBound } from './bounds.ts';
import { rangesOf } from './value-ranges.ts';

/** How many spans of the loops around one are consulted. */
const MAX_FACTS = 16;

const eachOf = (application: Application): Application[] =>
  application.exprs.map((expr) => ({ ...application, exprs: [expr] }));

/** The distance from each lower bound to each upper bound. */
function spansOf(loop: Loop): Application[] {
  return eachOf(lowerBound(loop)).flatMap((lower) => eachOf(difference(loop.ir, upperBound(loop), lower)));
}

/** Whether the upper bound is sure to lie at least `limit` above the lower one. */
export function spansAtLeast(loop: Loop, limit: bigint): boolean {
  const { ir, op } = loop;
  const isAtLeast = (span: Application, least: bigint): boolean => (rangesOf(ir, span)[0].least ?? least - 1n) >= least;
  const doubtful = spansOf(loop).filter((span) => !isAtLeast(span, limit));
  if (doubtful.length === 0) return true;
  // Inside a loop, its own spans are at least 1.
  const facts: Application[] = [];
  for (let outer = ir.parentOp(op); outer && facts.length < MAX_FACTS; outer = ir.parentOp(outer)) {
    if (For.is(ir, outer)) facts.push(...spansOf(For.view(ir, outer)).slice(0, MAX_FACTS));
  }
  return doubtful.every((span) => facts.some((fact) => isAtLeast(difference(ir, span, fact), limit - 1n)));
}

/** Whether nobody can tell that the op ran, except from its results: it is pure, or loads from within bounds. */
export function isHarmless(ir: Store, op: Op): boolean {
  const load = Load.match(ir, op);
  if (!load) return isPure(ir, op);
  const { shape } = ir.typeOf(load.memref) as MemRefType;
  return rangesOf(ir, applicationOf(load.map, load.indices)).every(
    ({ least, greatest }, i) => least !== undefined && least >= 0n && greatest !== undefined && greatest < shape[i],
  );
}

/** Whether iterations outside the loop's bounds would go unnoticed. */
export function mayRunTooOften(loop: Loop): boolean {
  const { ir } = loop;
  const isPlacedByIndex = (op: Op): boolean =>
    Load.is(ir, op) && ir.operands(op).some((value) => isDefinedInside(ir, value, loop.op));
  return ir.isUnused(loop.op) && ir.ops(bodyOf(loop)).every((op) => isHarmless(ir, op) && !isPlacedByIndex(op));
}
