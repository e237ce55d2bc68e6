import type { Op } from '../handles.ts';
import { grown, tableFor } from './rows.ts';
import type { Store } from './store.ts';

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

/**
 * Finds an earlier op with the same definition, properties and types, so that work which depends on nothing else
 * is done once. It may forget. The IR must not change while it is in use.
 */
export class SignatureCache {
  private readonly ops: Int32Array;
  private readonly shift: number;

  constructor(
    private readonly ir: Store,
    opCount = ir.opLimit,
  ) {
    const bits = Math.min(14, 32 - Math.clz32(opCount));
    this.ops = new Int32Array(1 << bits);
    this.shift = 32 - bits;
  }

  slotOf(op: Op): number {
    return this.ir.hashSignature(op) >>> this.shift;
  }

  twinOf(op: Op, slot: number): Op | undefined {
    const other = this.ops[slot] as Op;
    return other !== 0 && this.ir.sameSignature(op, other) ? other : undefined;
  }

  remember(op: Op, slot: number): void {
    this.ops[slot] = op;
  }
}
