import { DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import type { Op } from '../ir/handles.ts';
import { OPERAND_SEGMENTS, RESULT_SEGMENTS } from '../ir/ops/layout.ts';
import type { Store } from '../ir/store/store.ts';

function isShown(property: string, omitted: readonly string[]): boolean {
  return !omitted.includes(property) && property !== OPERAND_SEGMENTS && property !== RESULT_SEGMENTS;
}

/** What the `{...}` of custom syntax holds: the op's attributes and properties together, without `omitted`. */
export function shownAttributes(ir: Store, op: Op, omitted: readonly string[] = []): DictionaryAttr {
  const properties = ir.properties(op);
  const attributes = ir.attributes(op);
  const { names } = properties;
  let hidden = 0;
  while (hidden < names.length && !isShown(names[hidden], omitted)) hidden++;
  if (attributes === emptyDictionary && hidden === names.length) return emptyDictionary;
  const entries = properties.entries().filter(([name]) => isShown(name, omitted));
  return DictionaryAttr.get(
    ir.context,
    entries.concat(attributes.entries().filter(([name]) => !omitted.includes(name))),
  );
}
