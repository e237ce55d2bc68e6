import { bytesOf } from '../ir/byte-string.ts';
import type { Source } from '../ir/source.ts';
import { placeAt, type Report } from './report.ts';

export const DEFAULT_SPLIT_MARKER = '// -----';

/** A part of the source that is compiled on its own. */
export interface Chunk {
  readonly start: number;
  readonly end: number;
}

/** A marker that differs only in this many last bytes is probably a slip. */
const NEAR_MISS_LENGTH = 2;

function occursAt(bytes: Uint8Array, text: Uint8Array, offset: number): boolean {
  for (let i = 0; i < text.length; i++) if (bytes[offset + i] !== text[i]) return false;
  return true;
}

/** Cuts the source at each `marker`, a byte string that is not empty, and warns of near misses. */
export function splitInput(source: Source, marker: string, warn: (report: Report) => void): Chunk[] {
  const { bytes } = source;
  const whole = bytesOf(marker);
  const stem = whole.length > NEAR_MISS_LENGTH ? whole.subarray(0, -NEAR_MISS_LENGTH) : whole;
  const chunks: Chunk[] = [];
  let start = 0;
  for (let at = bytes.indexOf(stem[0]); at >= 0; at = bytes.indexOf(stem[0], at)) {
    if (occursAt(bytes, whole, at)) {
      if (at > start) chunks.push({ start, end: at });
      at += whole.length;
      start = at;
    } else if (occursAt(bytes, stem, at)) {
      at += stem.length;
      warn({ severity: 'warning', message: 'near miss with file split marker', place: placeAt(source, at) });
    } else at++;
  }
  return [...chunks, { start, end: bytes.length }];
}
