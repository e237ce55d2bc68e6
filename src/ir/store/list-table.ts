import { grown } from './rows.ts';

const enum Slot {
  Hash,
  Start,
  Length,
  /** Zero marks a free slot. */
  Number,
  Size,
}

/** Numbers lists of integers densely from 1, equal lists alike. */
export class ListTable {
  /** The lists, one after another. */
  private words: Int32Array = new Int32Array(16);
  private used = 0;
  private slots = new Int32Array(4 * Slot.Size);
  private count = 0;
  private pending: Int32Array = new Int32Array(16);
  private pendingLength = 0;

  /** Adds to the list that `intern` will number. */
  add(word: number): void {
    if (this.pendingLength === this.pending.length) this.pending = grown(this.pending, this.pendingLength + 1);
    this.pending[this.pendingLength++] = word;
  }

  intern(): number {
    const length = this.pendingLength;
    this.pendingLength = 0;
    return this.numberOf(this.pending, length);
  }

  /** Drops what was added since the last `intern`. */
  abandon(): void {
    this.pendingLength = 0;
  }

  /** The number of the first `length` words of `list`. */
  numberOf(list: Int32Array, length: number): number {
    let hash = length;
    for (let i = 0; i < length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ list[i], 0x9e3779b1);
    const { slots, words } = this;
    const mask = slots.length - Slot.Size;
    let slot = (hash >>> 6) & mask;
    for (; slots[slot + Slot.Number] !== 0; slot = (slot + Slot.Size) & mask) {
      if (slots[slot + Slot.Hash] !== hash || slots[slot + Slot.Length] !== length) continue;
      const start = slots[slot + Slot.Start];
      let same = 0;
      while (same < length && words[start + same] === list[same]) same++;
      if (same === length) return slots[slot + Slot.Number];
    }
    return this.insert(slot, hash, list, length);
  }

  private insert(slot: number, hash: number, list: Int32Array, length: number): number {
    const { slots, used } = this;
    if (used + length > this.words.length) this.words = grown(this.words, used + length);
    for (let i = 0; i < length; i++) this.words[used + i] = list[i];
    this.used += length;
    slots[slot + Slot.Hash] = hash;
    slots[slot + Slot.Start] = used;
    slots[slot + Slot.Length] = length;
    slots[slot + Slot.Number] = ++this.count;
    if (this.count * Slot.Size * 2 > slots.length) this.grow();
    return this.count;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - Slot.Size;
    for (let from = 0; from < old.length; from += Slot.Size) {
      if (old[from + Slot.Number] === 0) continue;
      let slot = (old[from + Slot.Hash] >>> 6) & mask;
      while (slots[slot + Slot.Number] !== 0) slot = (slot + Slot.Size) & mask;
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}
