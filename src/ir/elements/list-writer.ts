import type { ElementPrinter } from '../element-printer.ts';
import { MAX_FLOAT_TEXT_LENGTH, writeFloat, writeSingle } from '../numbers/float-text.ts';
import { FloatType, f32, isUnsignedInteger } from '../types.ts';
import { isOneBit, readScalar, readWord, type ScalarType, scalarSize } from './scalars.ts';

const CHUNK = 900;
const chunk = new Uint8Array(CHUNK + MAX_FLOAT_TEXT_LENGTH);

const MINUS = 0x2d;
const ZERO = 0x30;

/** Spells lists of packed numbers straight into bytes. Call `flush` before anything else writes to the printer. */
export class ListWriter {
  private used = 0;

  constructor(private readonly printer: ElementPrinter) {}

  /** `text` is punctuation or a short word. */
  text(text: string): void {
    for (let i = 0; i < text.length; i++) chunk[this.used + i] = text.charCodeAt(i);
    this.advanceTo(this.used + text.length);
  }

  scalar(type: ScalarType, data: Uint8Array, index: number): void {
    if (type === f32) this.advanceTo(writeSingle(readWord(data, 4 * index, 4), chunk, this.used));
    else if (type instanceof FloatType) {
      this.advanceTo(writeFloat(type.format, readScalar(type, data, index), chunk, this.used));
    } else if (isOneBit(type)) this.text(data[index] & 1 ? 'true' : 'false');
    else if (!this.trySmallInteger(type, data, index)) {
      this.flush();
      this.printer.text(`${readScalar(type, data, index)}`);
    }
  }

  /** Writes `count` items in row-major order, inside the brackets that `shape` calls for. */
  nested(shape: readonly bigint[], count: number, writeItem: (index: number) => void): void {
    const sizes = shape.map(Number);
    const position = sizes.map(() => 0);
    let unopened = sizes.length;
    for (let index = 0; index < count; index++) {
      if (index > 0) this.text(', ');
      for (; unopened > 0; unopened--) this.text('[');
      writeItem(index);
      for (let dim = sizes.length - 1; dim >= 0 && ++position[dim] === sizes[dim]; dim--, unopened++) {
        position[dim] = 0;
        this.text(']');
      }
    }
    this.flush();
  }

  flush(): void {
    if (this.used > 0) this.printer.bytes(chunk.subarray(0, this.used));
    this.used = 0;
  }

  /** Serves the integers whose value fits 32 bits, if their type is no wider or has exactly 64. */
  private trySmallInteger(type: ScalarType, data: Uint8Array, index: number): boolean {
    const size = scalarSize(type);
    const unused = Math.max(32 - type.width, 0);
    const word = readWord(data, index * size, Math.min(size, 4)) << unused;
    const value = isUnsignedInteger(type) ? word >>> unused : word >> unused;
    if (size > 4 && (type.width !== 64 || readWord(data, index * size + 4, 4) !== (value < 0 ? -1 : 0))) return false;

    if (value < 0) chunk[this.used++] = MINUS;
    let rest = Math.abs(value);
    let end = this.used + 1;
    for (let bound = 10; rest >= bound; bound *= 10) end++;
    for (let at = end - 1; at >= this.used; at--, rest = Math.floor(rest / 10)) chunk[at] = ZERO + (rest % 10);
    this.advanceTo(end);
    return true;
  }

  private advanceTo(used: number): void {
    this.used = used;
    if (used >= CHUNK) this.flush();
  }
}
