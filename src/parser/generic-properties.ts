import { DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import { I32ArrayProperty, satisfies } from '../ir/constraints/attributes.ts';
import type { Context } from '../ir/context.ts';
import { CompileError } from '../ir/diagnostics.ts';
import type { Attribute } from '../ir/element.ts';
import type { Loc } from '../ir/handles.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { Groups, OpLayout } from '../ir/ops/layout.ts';
import { type PropertyValues, propertyDictionary, takeInherent } from '../ir/ops/properties.ts';

interface SortedAttributes {
  readonly properties: Attribute | undefined;
  readonly attributes: DictionaryAttr;
}

/** The groups whose lengths the property holds, if it is one of the two with a fixed number of entries. */
function groupsSizedBy({ operands, results }: OpLayout, property: string): Groups<unknown> | undefined {
  return property === operands.segmentsProperty
    ? operands
    : property === results.segmentsProperty
      ? results
      : undefined;
}

function hasWrongLength(layout: OpLayout, property: string, value: Attribute): boolean {
  const groups = groupsSizedBy(layout, property);
  return groups !== undefined && I32ArrayProperty.decode(value).length !== groups.all.length;
}

/** Whether `given` needs no change, as is the case in what a printer wrote. */
function isAsStored(layout: OpLayout, given: Attribute | undefined): boolean {
  if (given !== undefined && !(given instanceof DictionaryAttr && given.size > 0)) return false;
  const { names, values } = given ?? emptyDictionary;
  let next = 0;
  for (const { name, arity, constraint, holdsSizes } of layout.properties) {
    if (names[next] !== name) {
      if (arity === 'filled' || holdsSizes) return false;
    } else if (!constraint.canHold(values[next]) || hasWrongLength(layout, name, values[next++])) return false;
  }
  return next === names.length;
}

/** Sorts what the generic form gives an op in `<...>` and `{...}` into its properties and its other attributes. */
export function sortAttributes(
  context: Context,
  definition: OpDefinition,
  given: Attribute | undefined,
  dictionary: DictionaryAttr,
  location: Loc,
): SortedAttributes {
  if (definition.isOpaque) return { properties: given, attributes: dictionary };
  const { layout, name } = definition;
  if (dictionary === emptyDictionary && isAsStored(layout, given)) return { properties: given, attributes: dictionary };
  const values: PropertyValues = new Array(layout.properties.length);
  let attributes = takeInherent(context, layout, dictionary, values);
  layout.properties.forEach((property, i) => {
    const value = values[i];
    if (given || !value || satisfies(value, property.constraint)) return;
    const message = `attribute '${property.name}' failed to satisfy constraint: ${property.constraint.summary}`;
    throw new CompileError(location, `'${name}' op ${message}`);
  });

  const refuse = (why: string): never => {
    throw new CompileError(location, `invalid properties ${given ?? dictionary} for op ${name}: ${why}`);
  };
  if (given && values.length === 0) refuse('this operation does not support properties');
  if (given && !(given instanceof DictionaryAttr)) refuse('expected DictionaryAttr to set properties');
  const unknown = takeInherent(context, layout, (given as DictionaryAttr | undefined) ?? emptyDictionary, values);
  // mlir-opt drops a property that the op does not have.
  if (unknown.size > 0) attributes = DictionaryAttr.get(context, unknown.entries().concat(attributes.entries()));

  layout.properties.forEach((property, i) => {
    const value = values[i];
    const groups = groupsSizedBy(layout, property.name);
    if (value && !property.constraint.canHold(value)) {
      if (groups) refuse('expected DenseI32ArrayAttr for key `value`');
      refuse(`Invalid attribute \`${property.name}\` in property conversion: ${value}`);
    }
    if (!groups) return;
    const count = value ? I32ArrayProperty.decode(value).length : groups.all.length;
    if (count !== groups.all.length) refuse(`size mismatch in attribute conversion: ${count} vs ${groups.all.length}`);
    values[i] ??= I32ArrayProperty.encode(
      context,
      groups.all.map(() => 0),
    );
  });
  return { properties: propertyDictionary(context, layout, values), attributes };
}
