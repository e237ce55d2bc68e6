import { grown } from './rows.ts';

/** Numbers lists of integers densely from 1, equal lists alike. Write one with `add` and finish it with `intern`. */
export class ListTable {
  /** All lists, and after them the one being written. */
  private words: Int32Array = new Int32Array(16);
  private start = 0;
  private end = 0;
  private hash = 0;
  /** Open addressing over rows of hash, start, length and number. */
  private slots = new Int32Array(16);
  private count = 0;

  add(word: number): void {
    if (this.end === this.words.length) this.words = grown(this.words, this.end + 1);
    this.words[this.end++] = word;
    this.hash = Math.imul(this.hash ^ (this.hash >>> 15) ^ word, 0x9e3779b1);
  }

  intern(): number {
    const { slots, words, start, hash } = this;
    const length = this.end - start;
    const mask = slots.length - 4;
    this.hash = 0;
    let slot = (hash >>> 6) & mask;
    for (; slots[slot + 3] !== 0; slot = (slot + 4) & mask) {
      if (slots[slot] !== hash || slots[slot + 2] !== length) continue;
      const known = slots[slot + 1];
      let same = 0;
      while (same < length && words[known + same] === words[start + same]) same++;
      if (same < length) continue;
      this.end = start;
      return slots[slot + 3];
    }
    slots[slot] = hash;
    slots[slot + 1] = start;
    slots[slot + 2] = length;
    slots[slot + 3] = ++this.count;
    this.start = this.end;
    if (this.count * 8 > slots.length) this.grow();
    return this.count;
  }

  /** Drops the list being written. */
  abandon(): void {
    this.end = this.start;
    this.hash = 0;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - 4;
    for (let from = 0; from < old.length; from += 4) {
      if (old[from + 3] === 0) continue;
      let slot = (old[from] >>> 6) & mask;
      while (slots[slot + 3] !== 0) slot = (slot + 4) & mask;
      for (let field = 0; field < 4; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}
