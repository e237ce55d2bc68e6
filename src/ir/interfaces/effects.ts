import type { Op, Value } from '../handles.ts';
import type { Store } from '../store/store.ts';
import type { Trait } from '../traits.ts';
import { walk } from '../walk.ts';

export interface Effect {
  readonly kind: 'read' | 'write' | 'allocate' | 'free';
  /** What it acts on. Absent where that could be anything. */
  readonly value?: Value;
  /** For an allocation: it ends with the nearest automatic allocation scope. */
  readonly isOnStack?: boolean;
}

export const reads = (value?: Value): Effect => ({ kind: 'read', value });
export const writes = (value?: Value): Effect => ({ kind: 'write', value });
export const frees = (value: Value): Effect => ({ kind: 'free', value });
export const allocates = (value: Value, isOnStack = false): Effect => ({ kind: 'allocate', value, isOnStack });

/** Whether the op may run where it did not before. 'recursively' means if all ops inside it may. */
export type Speculatability = 'never' | 'always' | 'recursively';

export const NoMemoryEffect: Trait = { name: 'NoMemoryEffect' };
/** Beside its own `effects`, it has those of the ops inside it. */
export const RecursiveMemoryEffects: Trait = { name: 'RecursiveMemoryEffects' };
const AlwaysSpeculatable: Trait = { name: 'AlwaysSpeculatable' };
export const RecursivelySpeculatable: Trait = { name: 'RecursivelySpeculatable' };
export const Pure: Trait = { name: 'Pure', implies: [NoMemoryEffect, AlwaysSpeculatable] };

const NO_EFFECTS: readonly Effect[] = [];

/** The effects of the op itself, without those of ops inside it. Undefined where they are unknown. */
export function ownEffects(ir: Store, op: Op): readonly Effect[] | undefined {
  const definition = ir.definition(op);
  if (definition.has(NoMemoryEffect)) return NO_EFFECTS;
  const { effects } = definition.hooks;
  if (effects) return effects(definition.view(ir, op));
  return definition.has(RecursiveMemoryEffects) ? NO_EFFECTS : undefined;
}

/** Whether all effects of running `op` are known and pass `test`, which also gets the op that has the effect. */
export function everyEffect(ir: Store, op: Op, test: (effect: Effect, op: Op) => boolean): boolean {
  const effects = ownEffects(ir, op);
  if (!effects) return false;
  for (let i = 0; i < effects.length; i++) if (!test(effects[i], op)) return false;
  const regionCount = ir.regionCount(op);
  if (regionCount === 0 || !ir.definition(op).has(RecursiveMemoryEffects)) return true;
  for (let i = 0; i < regionCount; i++) {
    for (let block = ir.firstBlock(ir.region(op, i)); block; block = ir.nextBlock(block)) {
      for (let inner = ir.firstOp(block); inner; inner = ir.nextOp(inner)) {
        if (!everyEffect(ir, inner, test)) return false;
      }
    }
  }
  return true;
}

const never = (): boolean => false;

export function isMemoryEffectFree(ir: Store, op: Op): boolean {
  return ir.definition(op).has(NoMemoryEffect) || everyEffect(ir, op, never);
}

function speculatability(ir: Store, op: Op): Speculatability {
  const definition = ir.definition(op);
  if (definition.hooks.speculatability) return definition.hooks.speculatability(definition.view(ir, op));
  if (definition.has(AlwaysSpeculatable)) return 'always';
  return definition.has(RecursivelySpeculatable) ? 'recursively' : 'never';
}

const WALK_ON = { never: 'interrupt', always: 'skip', recursively: 'advance' } as const;

/** Whether running the op has no undefined behaviour and ends, whatever its operands are. */
export function isSpeculatable(ir: Store, op: Op): boolean {
  return !walk(ir, op, (inner) => WALK_ON[speculatability(ir, inner)], { order: 'pre' });
}

export function isPure(ir: Store, op: Op): boolean {
  return isMemoryEffectFree(ir, op) && isSpeculatable(ir, op);
}
