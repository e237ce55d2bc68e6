import type { Context } from '../context.ts';
import type { Attribute, Type } from '../element.ts';
import type { OpDefinition } from '../op-definition.ts';
import type { TypeRule } from '../traits.ts';

/** The types of one group. A lone type stands for each of its values. */
export type GroupTypes = Type | readonly Type[];

/** Fills the type slot `to`: from another slot, from a property's type, or with `fixed`. */
export interface InferenceStep {
  readonly to: number;
  readonly fromSlot: number;
  readonly fromProperty: number;
  readonly fixed: Type | undefined;
  readonly derive: TypeRule['derive'];
}

/** The steps, in order, that fill as many slots as the op's constraints and traits allow, given those in `known`. */
export function planInference({ layout, traits }: OpDefinition, known: ReadonlySet<number>): InferenceStep[] {
  const filled = new Set(known);
  const steps: InferenceStep[] = [];
  layout.typeSlots.forEach(({ constraint: { fixed } }, to) => {
    if (!fixed || filled.has(to)) return;
    filled.add(to);
    steps.push({ to, fromSlot: -1, fromProperty: -1, fixed, derive: undefined });
  });
  const rules = traits.flatMap((trait) => trait.typeRules?.(layout) ?? []);
  for (let count = -1; count !== steps.length;) {
    count = steps.length;
    for (const rule of rules) {
      const [to, fromSlot] = [layout.typeSlot(rule.to), layout.typeSlot(rule.from)];
      const fromProperty = layout.propertyIndex(rule.from);
      if (to < 0 || filled.has(to) || !(filled.has(fromSlot) || fromProperty >= 0)) continue;
      filled.add(to);
      steps.push({ to, fromSlot, fromProperty, fixed: undefined, derive: rule.derive });
    }
  }
  return steps;
}

/** Fills those of `types` that are still missing. */
export function inferTypes(
  context: Context,
  steps: readonly InferenceStep[],
  types: (GroupTypes | undefined)[],
  properties: readonly (Attribute | undefined)[],
): void {
  for (let i = 0; i < steps.length; i++) {
    const { to, fromSlot, fromProperty, fixed, derive } = steps[i];
    if (types[to] !== undefined) continue;
    const from = fixed ?? (fromSlot >= 0 ? types[fromSlot] : properties[fromProperty]?.type);
    const type = Array.isArray(from) ? (from[0] as Type | undefined) : (from as Type | undefined);
    types[to] = derive && type ? derive(type, context) : type;
  }
}
