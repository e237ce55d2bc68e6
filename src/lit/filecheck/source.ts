import { FileError } from '../../cli/file-error.ts';
import { type ByteString, toByteString } from '../byte-string.ts';

/** A check file, an input or an option's value. Offsets count in `text`; reports show the lines as written. */
export class Source {
  readonly name: string;
  /** What is matched: CRLF is LF and, unless whitespace is kept, each run of spaces and tabs is one space. */
  readonly text: ByteString;
  private readonly written: ByteString;
  private readonly keepsWhitespace: boolean;
  private lineTable?: { starts: number[]; lines: ByteString[] };

  constructor(name: string, contents: ByteString, keepsWhitespace: boolean) {
    this.name = name;
    this.keepsWhitespace = keepsWhitespace;
    this.written = contents.replace(/^\xef\xbb\xbf/, '').replaceAll('\r\n', '\n');
    this.text = keepsWhitespace ? this.written : this.written.replace(/[ \t]{2,}|\t/g, ' ');
  }

  static fromBytes(name: string, bytes: Uint8Array, keepsWhitespace: boolean): Source {
    try {
      return new Source(name, toByteString(bytes), keepsWhitespace);
    } catch (error) {
      throw new FileError(`cannot read '${name}'`, error);
    }
  }

  /** The lines as written, without their ends. */
  get lines(): readonly ByteString[] {
    return this.table().lines;
  }

  /** The line and column of an offset, both from 0, in the text as written. */
  locate(offset: number): { line: number; column: number } {
    const { starts, lines } = this.table();
    let line = 0;
    for (let high = starts.length - 1; line < high;) {
      const middle = (line + high + 1) >> 1;
      if (starts[middle] <= offset) line = middle;
      else high = middle - 1;
    }
    let column = offset - starts[line];
    if (!this.keepsWhitespace) {
      for (const run of lines[line].matchAll(/[ \t]{2,}/g)) {
        if (run.index >= column) break;
        column += run[0].length - 1;
      }
    }
    return { line, column };
  }

  private table(): { starts: number[]; lines: ByteString[] } {
    this.lineTable ??= {
      starts: [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)],
      lines: this.written.split('\n'),
    };
    return this.lineTable;
  }
}

export interface Place {
  source: Source;
  offset: number;
}

/** The checks or the options are malformed, so no input can be judged by them. */
export class CheckSyntaxError extends Error {
  readonly place?: Place;
  readonly exitCode: number;

  constructor(message: ByteString, place?: Place, exitCode = 2) {
    super(message);
    this.place = place;
    this.exitCode = exitCode;
  }
}

/** Reads the part of a source that ends at `end`. */
export class Cursor implements Place {
  readonly source: Source;
  offset: number;
  readonly end: number;

  constructor(source: Source, offset = 0, end = source.text.length) {
    this.source = source;
    this.offset = offset;
    this.end = end;
  }

  get rest(): ByteString {
    return this.source.text.slice(this.offset, this.end);
  }

  get atEnd(): boolean {
    return this.offset >= this.end;
  }

  eat(text: string): boolean {
    const found = this.rest.startsWith(text);
    if (found) this.offset += text.length;
    return found;
  }

  /** Consumes a match of `pattern`, which starts with `^`. */
  read(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.offset += match[0].length;
    return match;
  }

  skipSpace(): void {
    this.read(/^[ \t]+/);
  }

  /** Consumes `length` bytes and then `skip` more, and returns a cursor over the first part. */
  take(length: number, skip = 0): Cursor {
    const part = new Cursor(this.source, this.offset, this.offset + length);
    this.offset += length + skip;
    return part;
  }

  fail(message: ByteString, exitCode?: number): never {
    throw new CheckSyntaxError(message, { source: this.source, offset: this.offset }, exitCode);
  }
}
