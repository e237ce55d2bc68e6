import { UnrealizedConversionCast as Cast } from '../dialects/builtin/ops.ts';
import { sameItems } from '../dialects/shared/shapes.ts';
import type { Type } from '../ir/element.ts';
import type { Op } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { walk } from '../ir/walk.ts';
import { definePass } from './pass.ts';

const keyOf = (types: readonly Type[]): string => types.map(({ id }) => id).join();

/**
 * A cast that takes exactly the results of another continues its chain. Maps each cast to the first in its chain, up to
 * itself, that starts from the types that it ends in. Cycles have no first cast, and are left out.
 */
function findOrigins(ir: Store, casts: readonly Op[]): Map<Op, Op> {
  const followers = new Map(casts.map((cast): [Op, Op[]] => [cast, []]));
  // A cast to enter, or the key to forget on leaving one.
  const pending: (Op | string)[] = [];
  for (const cast of casts) {
    const previous = ir.operandCount(cast) > 0 ? ir.definingOp(ir.operand(cast, 0)) : undefined;
    const siblings = previous && followers.get(previous);
    (siblings && sameItems(ir.results(previous), ir.operands(cast)) ? siblings : pending).push(cast);
  }
  const firstFrom = new Map<string, Op>();
  const origins = new Map<Op, Op>();
  for (let cast = pending.pop(); cast !== undefined; cast = pending.pop()) {
    if (typeof cast === 'string') {
      firstFrom.delete(cast);
      continue;
    }
    const key = keyOf(ir.operandTypes(cast));
    if (!firstFrom.has(key)) {
      firstFrom.set(key, cast);
      pending.push(key);
    }
    const origin = firstFrom.get(keyOf(ir.resultTypes(cast)));
    if (origin) origins.set(cast, origin);
    for (const follower of followers.get(cast)!) pending.push(follower);
  }
  return origins;
}

/** Erases the casts that no other kind of op needs, even where they use each other in a cycle. */
function eraseDeadCasts(ir: Store, casts: readonly Op[]): void {
  const isNeeded = (cast: Op): boolean =>
    ir.results(cast).some((result) => ir.users(result).some((user) => !Cast.is(ir, user)));
  const live = new Set(casts.filter(isNeeded));
  for (const cast of live) {
    for (const operand of ir.operands(cast)) if (Cast.defining(ir, operand)) live.add(ir.definingOp(operand)!);
  }
  const dead = casts.filter((cast) => !live.has(cast));
  for (const cast of dead) ir.dropUses(cast);
  for (const cast of dead) ir.eraseOp(cast);
}

export const reconcileUnrealizedCasts = definePass({
  name: 'reconcile-unrealized-casts',
  displayName: 'ReconcileUnrealizedCastsPass',
  summary: 'Remove chains of unrealized casts that come back to their first types, and casts that nothing needs.',
  run(root, _, { ir }) {
    const casts: Op[] = [];
    walk(ir, root, (cast) => void casts.push(cast), { only: Cast });
    const origins = findOrigins(ir, casts);
    for (const cast of casts) {
      const origin = origins.get(cast);
      const values = origin ? ir.operands(origin) : [];
      if (values.some((value) => ir.definingOp(value) === cast)) continue;
      for (const [i, value] of values.entries()) ir.replaceAllUses(ir.result(cast, i), value);
    }
    eraseDeadCasts(ir, casts);
  },
});
