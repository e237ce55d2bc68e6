const enum Slot {
  Hash,
  /** A short span's bytes, which spare a look at a far part of the input. For any other, its start and its length. */
  First,
  Second,
  /** The id plus one; zero marks a free slot. */
  Id,
  Size,
}

/** The last byte of a short span is not kept, since the hash tells it. */
const MAX_SHORT = 9;
/** The top bits of a hash hold the length, up to one more than `MAX_SHORT`. */
const LENGTH_SHIFT = 28;

/** Numbers stretches of the input densely, equal bytes alike, without making strings of them. */
export class SpanTable {
  private readonly view: DataView;
  private slots = new Int32Array(16 * Slot.Size);
  private count = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  idOf(start: number, end: number): number {
    const length = end - start;
    const isShort = length <= MAX_SHORT;
    const first = isShort ? this.wordAt(start, length - 1) : start;
    const second = isShort ? this.wordAt(start + 4, length - 5) : length;
    const head = isShort ? mix(mix(0, first), second) : this.hash(start, end - 1);
    // Names that count up, like `#loc41` and `#loc42`, get neighbouring slots, which spares the processor's cache.
    const hash = ((head >>> 5) + this.bytes[end - 1]) | (Math.min(length, MAX_SHORT + 1) << LENGTH_SHIFT);
    const { slots } = this;
    const mask = slots.length - Slot.Size;
    let slot = (hash << 2) & mask;
    for (; slots[slot + Slot.Id] !== 0; slot = (slot + Slot.Size) & mask) {
      if (slots[slot + Slot.Hash] !== hash || slots[slot + Slot.Second] !== second) continue;
      const known = slots[slot + Slot.First];
      if (isShort ? known === first : this.same(known, start, length)) return slots[slot + Slot.Id] - 1;
    }
    slots[slot + Slot.Hash] = hash;
    slots[slot + Slot.First] = first;
    slots[slot + Slot.Second] = second;
    slots[slot + Slot.Id] = ++this.count;
    if (this.count * Slot.Size * 2 > slots.length) this.grow();
    return this.count - 1;
  }

  /** Up to four of the `count` bytes from `start`. */
  private wordAt(start: number, count: number): number {
    if (count <= 0) return 0;
    if (count >= 4) return this.view.getInt32(start, true);
    const { bytes } = this;
    return bytes[start] | (count > 1 ? bytes[start + 1] << 8 : 0) | (count > 2 ? bytes[start + 2] << 16 : 0);
  }

  /** There are at least four bytes. The last word may overlap the one before. */
  private hash(start: number, end: number): number {
    const { view } = this;
    let hash = 0;
    for (let at = start; at + 4 < end; at += 4) hash = mix(hash, view.getInt32(at, true));
    return mix(hash, view.getInt32(end - 4, true));
  }

  private same(a: number, b: number, length: number): boolean {
    const { view } = this;
    for (let i = 0; i + 4 < length; i += 4) if (view.getInt32(a + i, true) !== view.getInt32(b + i, true)) return false;
    return view.getInt32(a + length - 4, true) === view.getInt32(b + length - 4, true);
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 4);
    const mask = slots.length - Slot.Size;
    for (let from = 0; from < old.length; from += Slot.Size) {
      if (old[from + Slot.Id] === 0) continue;
      let slot = (old[from + Slot.Hash] << 2) & mask;
      while (slots[slot + Slot.Id] !== 0) slot = (slot + Slot.Size) & mask;
      for (let field = 0; field < Slot.Size; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b);
}

/** Keeps a value for each distinct stretch of the input. */
export class SpanCache<T> extends SpanTable {
  /** By the id of the span. */
  readonly values: (T | undefined)[] = [];

  /** The id of the span, with a place for it in `values`. */
  entry(start: number, end: number): number {
    const id = this.idOf(start, end);
    if (id === this.values.length) this.values.push(undefined);
    return id;
  }
}
