import type { Op } from '../ir/handles.ts';
import { type Effect, everyEffect, NoMemoryEffect, ownEffects } from '../ir/interfaces/effects.ts';
import type { Store } from '../ir/store/store.ts';
import { SymbolOp } from '../ir/symbols.ts';
import { Terminator } from '../ir/traits.ts';

/** Whether nothing but its results' uses keeps the op: it only reads, or touches only what it allocates itself. */
export function isRemovableIfUnused(ir: Store, op: Op): boolean {
  const definition = ir.definition(op);
  if (definition.mayHave(Terminator) || definition.has(SymbolOp)) return false;
  return definition.has(NoMemoryEffect) || hasHarmlessEffects(ir, op);
}

function hasHarmlessEffects(ir: Store, op: Op): boolean {
  const isHarmless = ({ kind, value }: Effect, source: Op): boolean =>
    kind === 'read' ||
    (value !== undefined &&
      ir.definingOp(value) === source &&
      ownEffects(ir, source)!.some((other) => other.kind === 'allocate' && other.value === value));
  return everyEffect(ir, op, isHarmless);
}

export function isTriviallyDead(ir: Store, op: Op): boolean {
  return ir.isUnused(op) && isRemovableIfUnused(ir, op);
}
