import { DictionaryAttr, emptyDictionary } from '../attributes.ts';
import { I32ArrayProperty } from '../constraints/attributes.ts';
import type { Context } from '../context.ts';
import type { Attribute } from '../element.ts';
import type { OpLayout } from './layout.ts';

/** An op's properties in the order of its layout; absent ones are undefined. */
export type PropertyValues = (Attribute | undefined)[];

const RECENT_BITS = 8;

/** Some recent results of `propertyDictionary`: many new ops repeat the properties of an earlier one. */
class RecentProperties {
  readonly dictionaries: (DictionaryAttr | undefined)[] = new Array(1 << RECENT_BITS).fill(undefined);
}

/** Fills in defaults, also in `values`. Gives nothing where the op has no properties. */
export function propertyDictionary(
  context: Context,
  layout: OpLayout,
  values: PropertyValues,
): DictionaryAttr | undefined {
  const { properties } = layout;
  let hash = layout.id;
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    const { arity, constraint, defaultValue } = properties[i];
    if (arity === 'filled') values[i] ??= constraint.encode(context, defaultValue);
    if (values[i] === undefined) continue;
    hash = Math.imul(hash ^ values[i]!.id, 0x9e3779b1);
    count++;
  }
  if (count === 0) return undefined;
  const { dictionaries } = context.extension(RecentProperties);
  const slot = hash >>> (32 - RECENT_BITS);
  const recent = dictionaries[slot];
  if (recent?.size === count && holdsAll(recent, layout, values)) return recent;

  const present = new Array<Attribute>(count);
  for (let i = 0, next = 0; next < count; i++) {
    if (values[i] === undefined) continue;
    present[next++] = values[i]!;
  }
  dictionaries[slot] = DictionaryAttr.ofSorted(context, layout.propertyNames(values), present);
  return dictionaries[slot];
}

function holdsAll(dictionary: DictionaryAttr, { properties }: OpLayout, values: PropertyValues): boolean {
  for (let i = 0, next = 0; i < values.length; i++) {
    if (values[i] === undefined) continue;
    if (dictionary.values[next] !== values[i] || dictionary.names[next++] !== properties[i].name) return false;
  }
  return true;
}

/** The few short lists of small sizes that most ops have, by their digits in base 32. */
class CommonSizes {
  readonly attributes = new Map<number, Attribute>();
}

/** The value of a property that holds the lengths of groups. */
export function sizesAttribute(context: Context, sizes: readonly number[]): Attribute {
  let key = 1;
  for (let i = 0; i < sizes.length; i++) {
    if (sizes[i] >= 32 || i === 5) return I32ArrayProperty.encode(context, sizes)!;
    key = key * 32 + sizes[i];
  }
  const { attributes } = context.extension(CommonSizes);
  if (!attributes.has(key)) attributes.set(key, I32ArrayProperty.encode(context, sizes)!);
  return attributes.get(key)!;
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
