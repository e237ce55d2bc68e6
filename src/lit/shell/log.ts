import type { Sink } from './streams.ts';

const KEPT_BYTES = 16 * 1024;

/** What a command line printed, for a failure report. Of long output it keeps the start and the end. */
export class Log implements Sink {
  private head = Buffer.alloc(0);
  private tail = Buffer.alloc(0);
  private size = 0;

  write(bytes: Uint8Array): void {
    this.size += bytes.length;
    const room = KEPT_BYTES - this.head.length;
    if (room > 0) this.head = Buffer.concat([this.head, bytes.subarray(0, room)]);
    this.tail = Buffer.concat([this.tail, bytes.subarray(room).subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
  }

  /** Returns the text so far, as whole lines, and starts again. */
  take(): string {
    const omitted = this.size - this.head.length - this.tail.length;
    const gap = Buffer.from(omitted > 0 ? `\n[${omitted} bytes left out]\n` : '');
    const text = Buffer.concat([this.head, gap, this.tail]).toString();
    this.head = this.tail = Buffer.alloc(0);
    this.size = 0;
    return text === '' || text.endsWith('\n') ? text : `${text}\n`;
  }
}
