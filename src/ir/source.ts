const NEWLINE = 0x0a;

/** A byte that is zero borrows in the subtraction, which sets its top bit. */
function hasNewline(word: number): boolean {
  const others = word ^ (NEWLINE * 0x01010101);
  return ((others - 0x01010101) & ~others & 0x80808080) !== 0;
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
  private lineStarts: number[] | undefined = undefined;

  /** `name` is a byte string. A UTF-8 byte-order mark is dropped. */
  constructor(
    readonly name: string,
    bytes: Uint8Array,
  ) {
    const skip = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset + skip, bytes.length - skip);
  }

  position(offset: number): Position {
    const starts = this.starts();
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >>> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  }

  /** The bytes of a line without its ending, if the file has that line. */
  line(line: number): Uint8Array | undefined {
    const starts = this.starts();
    if (line < 1 || line > starts.length) return undefined;
    const end = line < starts.length ? starts[line] - 1 : this.bytes.length;
    return this.bytes.subarray(starts[line - 1], this.bytes[end - 1] === 0x0d ? end - 1 : end);
  }

  private starts(): number[] {
    if (this.lineStarts) return this.lineStarts;
    const { bytes } = this;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const starts = [0];
    for (let at = 0; at < bytes.length; at++) {
      while (at + 4 < bytes.length && !hasNewline(view.getInt32(at, true))) at += 4;
      if (bytes[at] === NEWLINE) starts.push(at + 1);
    }
    this.lineStarts = starts;
    return starts;
  }
}
