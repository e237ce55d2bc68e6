/** Takes output as it is made. The bytes are reused once it returns. */
export type Sink = (bytes: Uint8Array) => void;

/** Text that `OutputBuffer.remember` has kept. Never zero. */
export type Snippet = number & { readonly brand: 'snippet' };

const enum Size {
  First = 1 << 13,
  Largest = 1 << 18,
  /** Room that is always free, so that short writes check nothing first. */
  Slack = 1024,
  LongestSnippet = 1000,
}

const SPACE = 0x20;
const ZERO = 0x30;
const GROUP = 10_000;

/** The digits of a number below `GROUP` as a little-endian word. Both pairs are divided by ten at once. */
function fourDigits(value: number): number {
  const hundreds = Math.imul(value, 5243) >> 19;
  const pairs = hundreds | ((value - hundreds * 100) << 16);
  const tens = (Math.imul(pairs, 103) >> 10) & 0x000f000f;
  return tens | ((pairs - tens * 10) << 8) | (ZERO * 0x01010101);
}

/** Collects bytes and hands them to a sink as it fills. Text that repeats is kept and copied a word at a time. */
export class OutputBuffer {
  private buffer = new Uint8Array(Size.First + Size.Slack);
  private view = new DataView(this.buffer.buffer);
  private limit: number = Size.First;
  private used = 0;
  private flushed = 0;
  /** Each snippet is its length and then its bytes. */
  private snippets = new Int32Array(512);
  private snippetsUsed = 1;

  constructor(private readonly sink: Sink) {}

  /** How many bytes were written so far. */
  get position(): number {
    return this.flushed + this.used;
  }

  byte(byte: number): void {
    this.buffer[this.used] = byte;
    this.advanceTo(this.used + 1);
  }

  /** `text` is a byte string. */
  text(text: string): void {
    for (let from = 0; from < text.length; from += Size.Slack) {
      const { buffer } = this;
      const to = Math.min(text.length, from + Size.Slack);
      let at = this.used;
      for (let i = from; i < to; i++) buffer[at++] = text.charCodeAt(i);
      this.advanceTo(at);
    }
  }

  bytes(bytes: Uint8Array): void {
    if (bytes.length > Size.Slack) {
      this.flush();
      this.flushed += bytes.length;
      this.sink(bytes);
    } else {
      this.buffer.set(bytes, this.used);
      this.advanceTo(this.used + bytes.length);
    }
  }

  /** A short text and then `value`, an integer from 0 to 2^31 - 1. */
  numbered(prefix: string, value: number): void {
    const { buffer } = this;
    let end = this.used;
    for (let i = 0; i < prefix.length; i++) buffer[end++] = prefix.charCodeAt(i);
    this.advanceTo(this.digitsAt(end, value | 0));
  }

  /** Gives the end of the digits. */
  private digitsAt(start: number, value: number): number {
    if (value < GROUP) {
      const zeros = value < 100 ? (value < 10 ? 3 : 2) : value < 1000 ? 1 : 0;
      this.view.setInt32(start, fourDigits(value) >> (zeros * 8), true);
      return start + 4 - zeros;
    }
    const high = (value / GROUP) | 0;
    const end = this.digitsAt(start, high);
    this.view.setInt32(end, fourDigits(value - high * GROUP), true);
    return end + 4;
  }

  spaces(count: number): void {
    if (count > Size.LongestSnippet) {
      this.text(' '.repeat(count));
      return;
    }
    const { view, used } = this;
    for (let i = 0; i < count; i += 4) view.setInt32(used + i, SPACE * 0x01010101, true);
    this.advanceTo(used + count);
  }

  /** Keeps what was written since `position`, unless it is long or partly flushed. */
  remember(position: number): Snippet | undefined {
    const start = position - this.flushed;
    const length = this.used - start;
    if (start < 0 || length > Size.LongestSnippet) return undefined;
    const snippet = this.snippetsUsed;
    const words = (length + 3) >> 2;
    this.snippetsUsed += 1 + words;
    if (this.snippetsUsed > this.snippets.length) {
      const grown = new Int32Array(this.snippets.length * 4);
      grown.set(this.snippets);
      this.snippets = grown;
    }
    this.snippets[snippet] = length;
    for (let i = 0; i < words; i++) this.snippets[snippet + 1 + i] = this.view.getInt32(start + i * 4, true);
    return snippet as Snippet;
  }

  replay(snippet: Snippet): void {
    const { snippets, view } = this;
    const end = this.used + snippets[snippet];
    for (let at = this.used, from = snippet + 1; at < end; at += 4) view.setInt32(at, snippets[from++], true);
    this.advanceTo(end);
  }

  flush(): void {
    if (this.used === 0) return;
    const { used } = this;
    this.flushed += used;
    this.used = 0;
    this.sink(this.buffer.subarray(0, used));
  }

  private advanceTo(used: number): void {
    this.used = used;
    if (used >= this.limit) this.makeRoom();
  }

  /** The buffer starts small because most outputs are. */
  private makeRoom(): void {
    this.flush();
    if (this.limit === Size.Largest) return;
    this.limit = Size.Largest;
    this.buffer = new Uint8Array(Size.Largest + Size.Slack);
    this.view = new DataView(this.buffer.buffer);
  }
}
