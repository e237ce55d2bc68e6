import { DictionaryAttr, emptyDictionary } from '../attributes.ts';
import type { Context } from '../context.ts';
import type { Attribute } from '../element.ts';
import type { OpLayout } from './layout.ts';

/** An op's properties in the order of its layout; absent ones are undefined. */
export type PropertyValues = (Attribute | undefined)[];

const MAX_RECENT = 16381;

/** Recent results of `propertyDictionary`: most new ops repeat the properties of an earlier one. */
class RecentProperties {
  readonly entries = new Map<number, { layout: OpLayout; values: PropertyValues; dictionary?: DictionaryAttr }>();
  /** The names of each layout's last dictionary, for the next to share. */
  readonly names = new Map<OpLayout, readonly string[]>();
}

/** Fills in defaults. Gives nothing where the op has no properties. `values` must not change afterwards. */
export function propertyDictionary(
  context: Context,
  layout: OpLayout,
  values: PropertyValues,
): DictionaryAttr | undefined {
  if (values.length === 0) return undefined;
  let key = layout.id;
  for (let i = 0; i < values.length; i++) key = (key * 61 + (values[i]?.id ?? 0) * 7) % MAX_RECENT;
  const { entries, names: lastNames } = context.extension(RecentProperties);
  const recent = entries.get(key);
  if (recent?.layout === layout && sameValues(recent.values, values)) return recent.dictionary;

  const names: string[] = [];
  const present: Attribute[] = [];
  layout.properties.forEach(({ name, arity, constraint, defaultValue }, i) => {
    const value = values[i] ?? (arity === 'filled' ? constraint.encode(context, defaultValue) : undefined);
    if (value === undefined) return;
    names.push(name);
    present.push(value);
  });
  if (names.length === 0) {
    entries.set(key, { layout, values });
    return undefined;
  }
  // The copies lack the spare room that pushing leaves.
  if (!sameValues(names, lastNames.get(layout) ?? [])) lastNames.set(layout, names.slice());
  const firstNewId = context.elements.length;
  const dictionary = DictionaryAttr.ofSorted(context, lastNames.get(layout)!, present.slice());
  // What has not repeated yet may never, as with the name of a symbol.
  if (dictionary.id < firstNewId) entries.set(key, { layout, values, dictionary });
  return dictionary;
}

function sameValues<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Moves the entries of `attributes` that name a property into `values`, and returns the others. */
export function takeInherent(
  context: Context,
  layout: OpLayout,
  attributes: DictionaryAttr,
  values: PropertyValues,
): DictionaryAttr {
  if (attributes === emptyDictionary) return attributes;
  const { names } = attributes;
  const others: [string, Attribute][] = [];
  for (let i = 0; i < names.length; i++) {
    const index = layout.propertyIndex(OLD_SPELLINGS.get(names[i]) ?? names[i]);
    if (index >= 0) values[index] = attributes.values[i];
    else others.push([names[i], attributes.values[i]]);
  }
  if (others.length === names.length) return attributes;
  return others.length === 0 ? emptyDictionary : DictionaryAttr.get(context, others);
}

/** MLIR still reads these names. */
const OLD_SPELLINGS = new Map([
  ['operand_segment_sizes', 'operandSegmentSizes'],
  ['result_segment_sizes', 'resultSegmentSizes'],
]);
