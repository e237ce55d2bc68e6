import { grown, tableFor } from './rows.ts';

/** A 32-bit integer for each handle or element id, zero at first. Far cheaper than a `Map`, and it grows by itself. */
export class SideTable<Key extends number, Entry extends number = number> {
  private entries: Int32Array;

  /** `size` is a hint, such as `ir.opLimit`. Leave it out where only a small part of the IR is looked at. */
  constructor(size = 16) {
    this.entries = tableFor(size);
  }

  get(key: Key): Entry | 0 {
    return (key < this.entries.length ? this.entries[key] : 0) as Entry;
  }

  set(key: Key, entry: Entry | 0): void {
    if (key >= this.entries.length) this.entries = grown(this.entries, key + 1);
    this.entries[key] = entry;
  }
}

/** A set of handles that empties in constant time, for work that is done over and over on small parts of the IR. */
export class HandleSet<Key extends number> {
  private readonly stamps = new SideTable<Key>();
  private stamp = 1;

  has(key: Key): boolean {
    return this.stamps.get(key) === this.stamp;
  }

  add(key: Key): void {
    this.stamps.set(key, this.stamp);
  }

  clear(): void {
    this.stamp++;
  }
}

const PAGE_BITS = 9;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** A `SideTable` that takes room only near the keys in use, so that each of many functions can afford its own. */
export class PagedTable<Key extends number, Entry extends number = number> {
  private readonly pages: (Int32Array | undefined)[] = [];

  get(key: Key): Entry | 0 {
    const index = key >> PAGE_BITS;
    const page = index < this.pages.length ? this.pages[index] : undefined;
    return (page === undefined ? 0 : page[key & PAGE_MASK]) as Entry;
  }

  set(key: Key, entry: Entry | 0): void {
    const index = key >> PAGE_BITS;
    if (index >= this.pages.length) this.pages.length = index + 1;
    this.pages[index] ??= new Int32Array(1 << PAGE_BITS);
    this.pages[index][key & PAGE_MASK] = entry;
  }
}
