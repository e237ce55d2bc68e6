import { grown } from './rows.ts';

/** What precedes each list in `words`. */
const enum Header {
  Length = -2,
  Number = -1,
  Size = 2,
}

/**
 * Numbers lists of integers densely from 1, equal lists alike.
 * Do not extend it, or the side tables: each subclass slows V8's code for all.
 */
export class ListTable {
  /** The lists, one after another. */
  words: Int32Array = new Int32Array(16);
  private used = 0;
  /** By number. */
  private starts: Int32Array = new Int32Array(16);
  private count = 0;
  /** Open addressing over pairs of a hash and a start. */
  private slots = new Int32Array(16);
  private pending: Int32Array = new Int32Array(16);
  private pendingLength = 0;

  /** Where the list with that number starts in `words`. */
  startOf(number: number): number {
    return this.starts[number];
  }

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

  /** Forgets all lists, and keeps the memory. */
  clear(): void {
    this.slots.fill(0);
    this.used = 0;
    this.count = 0;
  }

  /** The number of the first `length` words of `list`. */
  numberOf(list: Int32Array, length: number): number {
    let hash = length;
    // No multiplication waits for the one before.
    for (let i = 0; i < length; i++) hash = (((hash << 7) | (hash >>> 25)) + Math.imul(list[i], 0x9e3779b1)) | 0;
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash ^= hash >>> 13;
    const { slots, words } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (let start = slots[slot + 1]; start !== 0; start = slots[slot + 1]) {
      if (slots[slot] === hash && words[start + Header.Length] === length) {
        let same = 0;
        while (same < length && words[start + same] === list[same]) same++;
        if (same === length) return words[start + Header.Number];
      }
      slot = (slot + 2) & mask;
    }
    return this.insert(slot, hash, list, length);
  }

  private insert(slot: number, hash: number, list: Int32Array, length: number): number {
    const start = this.used + Header.Size;
    this.used = start + length;
    if (this.used > this.words.length) this.words = grown(this.words, this.used);
    const { slots, words } = this;
    const number = ++this.count;
    if (number === this.starts.length) this.starts = grown(this.starts, number + 1);
    this.starts[number] = start;
    words[start + Header.Length] = length;
    words[start + Header.Number] = number;
    for (let i = 0; i < length; i++) words[start + i] = list[i];
    slots[slot] = hash;
    slots[slot + 1] = start;
    if (number * 4 > slots.length) this.grow();
    return number;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
