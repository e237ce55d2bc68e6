// Bytes to hex digits and back, a pair of digits at a time: model weights arrive as strings of many megabytes.
// `Uint8Array`'s own methods go through strings, and take two to five times as long.

import type { ElementPrinter } from '../element-printer.ts';

const DIGITS = '0123456789ABCDEFabcdef';
const PRINTED_AT_ONCE = 1 << 17;

interface HexTables {
  /** By two characters read as a little-endian word: their byte, or -1. */
  readonly bytes: Int16Array;
  /** By byte: its two upper-case characters as a little-endian word. */
  readonly pairs: Uint16Array;
}

let tables: HexTables | undefined;

function buildTables(): HexTables {
  const bytes = new Int16Array(1 << 16).fill(-1);
  const pairs = new Uint16Array(256);
  for (const high of DIGITS) {
    for (const low of DIGITS) {
      const pair = high.charCodeAt(0) | (low.charCodeAt(0) << 8);
      const byte = Number.parseInt(high + low, 16);
      bytes[pair] = byte;
      pairs[byte] ||= pair;
    }
  }
  return { bytes, pairs };
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The bytes that `text`, of the form `0x...`, spells; undefined if it has another form. */
export function decodeHex(text: Uint8Array): Uint8Array | undefined {
  if (text.length % 2 !== 0 || String.fromCharCode(text[0], text[1]) !== '0x') return undefined;
  tables ??= buildTables();
  const data = new Uint8Array(text.length / 2 - 1);
  return decodePairs(viewOf(text), data, tables.bytes) ? data : undefined;
}

function decodePairs(text: DataView, data: Uint8Array, bytes: Int16Array): boolean {
  const { length } = data;
  // A bad pair is -1, which sets the sign for good.
  let seen = length % 2 === 0 ? 0 : bytes[text.getUint16(2, true)];
  data.fill(seen, 0, 1);
  for (let i = length % 2; i < length; i += 2) {
    const word = text.getInt32(2 * i + 2, true);
    const first = bytes[word & 0xffff];
    const second = bytes[word >>> 16];
    data[i] = first;
    data[i + 1] = second;
    seen |= first | second;
  }
  return seen >= 0;
}

let digits = new Uint8Array(0);

/** Writes `data` as the string literal `"0x..."`. */
export function printHex(printer: ElementPrinter, data: Uint8Array): void {
  tables ??= buildTables();
  const room = 2 * Math.min(data.length, PRINTED_AT_ONCE);
  if (digits.length < room) digits = new Uint8Array(room);
  printer.text('"0x');
  for (let from = 0; from < data.length; from += PRINTED_AT_ONCE) {
    const piece = data.subarray(from, from + PRINTED_AT_ONCE);
    encodePairs(piece, viewOf(digits), tables.pairs);
    printer.bytes(digits.subarray(0, 2 * piece.length));
  }
  printer.text('"');
}

function encodePairs(data: Uint8Array, text: DataView, pairs: Uint16Array): void {
  const { length } = data;
  if (length % 2 !== 0) text.setUint16(0, pairs[data[0]], true);
  for (let i = length % 2; i < length; i += 2) text.setInt32(2 * i, pairs[data[i]] | (pairs[data[i + 1]] << 16), true);
}
