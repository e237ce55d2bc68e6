const NEWLINE = 0x0a;
const BLOCK_SIZE = 128;

/** A 1 in each byte that is a newline. Only a byte that is zero keeps its top bit clear in the addition. */
function newlinesIn(word: number): number {
  const others = word ^ (NEWLINE * 0x01010101);
  return (~(((others & 0x7f7f7f7f) + 0x7f7f7f7f) | others) >>> 7) & 0x01010101;
}

/** For each block of the text, how many newlines come before it. */
function countNewlines(bytes: Uint8Array): Int32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const counts = new Int32Array(Math.floor(bytes.length / BLOCK_SIZE) + 1);
  for (let block = 1; block < counts.length; block++) {
    counts[block] = counts[block - 1] + newlinesInBlock(view, (block - 1) * BLOCK_SIZE);
  }
  return counts;
}

function newlinesInBlock(view: DataView, start: number): number {
  let byByte = 0;
  for (let at = start; at < start + BLOCK_SIZE; at += 4) byByte += newlinesIn(view.getInt32(at, true));
  return Math.imul(byByte, 0x01010101) >>> 24;
}

export interface Position {
  /** From 1. */
  readonly line: number;
  /** In bytes, from 1. */
  readonly column: number;
}

/** An input file. Locations in it stay byte offsets until someone asks for a line. */
export class Source {
  readonly bytes: Uint8Array;
  private counts: Int32Array | undefined = undefined;

  /** `name` is a byte string. A UTF-8 byte-order mark is dropped. */
  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    const skip = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset + skip, bytes.length - skip);
  }

  position(offset: number): Position {
    const { bytes } = this;
    this.counts ??= countNewlines(bytes);
    const block = Math.floor(Math.min(offset, bytes.length) / BLOCK_SIZE);
    let line = this.counts[block] + 1;
    let start: number | undefined;
    for (let at = block * BLOCK_SIZE; at < offset; at++) {
      if (bytes[at] !== NEWLINE) continue;
      line++;
      start = at + 1;
    }
    return { line, column: offset - (start ?? this.startOf(line)!) + 1 };
  }

  /** The bytes of a line without its ending, if the file has that line. */
  line(line: number): Uint8Array | undefined {
    const start = line < 1 ? undefined : this.startOf(line);
    if (start === undefined) return undefined;
    const end = (this.startOf(line + 1) ?? this.bytes.length + 1) - 1;
    return this.bytes.subarray(start, this.bytes[end - 1] === 0x0d ? end - 1 : end);
  }

  private startOf(line: number): number | undefined {
    const { bytes } = this;
    this.counts ??= countNewlines(bytes);
    const { counts } = this;
    // The last block that starts on an earlier line.
    let block = 0;
    for (let high = counts.length - 1; block < high;) {
      const middle = (block + high + 1) >>> 1;
      if (counts[middle] + 1 < line) block = middle;
      else high = middle - 1;
    }
    let at = block * BLOCK_SIZE;
    for (let reached = counts[block] + 1; reached < line; at++) {
      if (at >= bytes.length) return undefined;
      if (bytes[at] === NEWLINE) reached++;
    }
    return at;
  }
}
