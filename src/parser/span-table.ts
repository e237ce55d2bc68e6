const enum Slot {
  Hash,
  Start,
  Length,
  /** The id plus one; zero marks a free slot. */
  Id,
  Size,
}

/** Numbers stretches of the input densely, equal bytes alike, without making strings of them. */
export class SpanTable {
  private readonly view: DataView;
  private slots = new Int32Array(16 * Slot.Size);
  private count = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  idOf(start: number, end: number): number {
    const hash = this.hash(start, end);
    const { slots } = this;
    const mask = slots.length - Slot.Size;
    const length = end - start;
    let slot = (hash << 2) & mask;
    for (; slots[slot + Slot.Id] !== 0; slot = (slot + Slot.Size) & mask) {
      const isAlike = slots[slot + Slot.Hash] === hash && slots[slot + Slot.Length] === length;
      if (isAlike && this.same(slots[slot + Slot.Start], start, length)) return slots[slot + Slot.Id] - 1;
    }
    slots[slot + Slot.Hash] = hash;
    slots[slot + Slot.Start] = start;
    slots[slot + Slot.Length] = length;
    slots[slot + Slot.Id] = ++this.count;
    if (this.count * Slot.Size * 2 > slots.length) this.grow();
    return this.count - 1;
  }

  /** Names that count up, like `#loc41` and `#loc42`, get neighbouring slots, which spares the processor's cache. */
  private hash(start: number, spanEnd: number): number {
    const { view, bytes } = this;
    const end = spanEnd - 1;
    let hash = 0;
    let at = start;
    for (; at + 4 <= end; at += 4) {
      hash = Math.imul(hash ^ view.getInt32(at, true), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 13), 0x9e3779b1);
    return ((hash ^ (hash >>> 15)) + bytes[end]) | 0;
  }

  private same(a: number, b: number, length: number): boolean {
    const { view, bytes } = this;
    let i = 0;
    for (; i + 4 <= length; i += 4) if (view.getInt32(a + i, true) !== view.getInt32(b + i, true)) return false;
    for (; i < length; i++) if (bytes[a + i] !== bytes[b + i]) return false;
    return true;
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
