// Quick guesses at where a construct ends, for looking up a remembered parse. A wrong guess only misses:
// a parse is remembered under a span only if it took exactly that span.
import { Char } from './characters.ts';

/** Longer text is parsed each time, which keeps the guesses linear on nested and huge input. */
const MAX_SPAN = 400;
/** The bytes of ` loc` as one little-endian word. */
export const SPACE_LOC = 0x636f6c20;

/** After the `close` that matches the first `open` from `start`, or -1. The `>` of `->` and `>=` closes nothing. */
export function endOfBrackets(bytes: Uint8Array, start: number, open: Char, close: Char): number {
  const limit = Math.min(bytes.length - 1, start + MAX_SPAN);
  let depth = 0;
  for (let at = start; at < limit; at++) {
    const byte = bytes[at];
    if (byte === open) depth++;
    else if (byte === close) {
      if (close === Char.Greater && (bytes[at - 1] === Char.Minus || bytes[at + 1] === Char.Equal)) continue;
      if (--depth === 0) return at + 1;
    }
  }
  return -1;
}

/** The end of the line, or the space before its ` loc(`, or -1. `view` is of `bytes`. */
export function endOfOp(bytes: Uint8Array, view: DataView, start: number): number {
  const limit = Math.min(bytes.length - 4, start + MAX_SPAN);
  let end = start;
  for (; end < limit; end += 4) {
    // Four bytes at a time, up to one that is a control character.
    const word = view.getInt32(end, true);
    if (((word - 0x0e0e0e0e) & ~word & 0x80808080) !== 0) break;
  }
  if (end >= limit) return -1;
  while (bytes[end] > Char.Return) end++;
  if (bytes[end - 1] !== Char.RightParen || bytes[end - 2] === Char.LeftParen) return end;
  for (let at = start; at < end - 4; at++) if (view.getInt32(at, true) === SPACE_LOC) return at;
  return end;
}

/** The end of what stands before the next `-`, as the variables of an affine map do, or -1. */
export function endBeforeArrow(bytes: Uint8Array, start: number): number {
  const limit = Math.min(bytes.length, start + MAX_SPAN);
  for (let at = start + 1; at < limit; at++) {
    if (bytes[at] === Char.Minus) return bytes[at - 1] === Char.Space ? at - 1 : at;
  }
  return -1;
}
