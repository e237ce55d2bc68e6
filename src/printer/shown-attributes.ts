import { DictionaryAttr, emptyDictionary } from '../ir/attributes.ts';
import type { Op } from '../ir/handles.ts';
import { OPERAND_SEGMENTS, RESULT_SEGMENTS } from '../ir/ops/layout.ts';
import type { Store } from '../ir/store/store.ts';

/** What the `{...}` of custom syntax holds: the op's attributes and properties together, without `omitted`. */
export function shownAttributes(ir: Store, op: Op, omitted: readonly string[] = []): DictionaryAttr {
  const isShown = (name: string): boolean =>
    !omitted.includes(name) && name !== OPERAND_SEGMENTS && name !== RESULT_SEGMENTS;
  const properties = ir.properties(op);
  const attributes = ir.attributes(op);
  if (attributes === emptyDictionary && !properties.names.some(isShown)) return emptyDictionary;
  const entries = properties.entries().filter(([name]) => isShown(name));
  return DictionaryAttr.get(
    ir.context,
    entries.concat(attributes.entries().filter(([name]) => !omitted.includes(name))),
  );
}
