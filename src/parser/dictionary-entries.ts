import { DictionaryAttr } from '../ir/attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Attribute } from '../ir/element.ts';

/** A dictionary being read. Printers write the names in order, which then needs neither a search nor a sort. */
export class Entries {
  readonly names: string[] = [];
  readonly values: Attribute[] = [];
  /** Only kept once a name is out of order. */
  private seen: Set<string> | undefined = undefined;

  /** Answers false for a repeat. */
  addName(name: string): boolean {
    const { names } = this;
    if (names.length > 0 && name <= names[names.length - 1]) this.seen ??= new Set(names);
    if (this.seen?.has(name)) return false;
    this.seen?.add(name);
    names.push(name);
    return true;
  }

  toDictionary(context: Context): DictionaryAttr {
    const { names, values } = this;
    // The copies lack the spare room that pushing leaves.
    if (!this.seen) return DictionaryAttr.ofSorted(context, names.slice(), values.slice());
    return DictionaryAttr.get(
      context,
      names.map((name, i) => [name, values[i]] as const),
    );
  }
}
