// Users write ordinary strings, and splice byte strings from the IR into them: `unused in @${func.sym_name}`.
// The two are told apart by their UTF-8 sequences, which no ordinary text spells out in Latin-1 letters.

import { decodeUtf8, encodeUtf8 } from '../ir/byte-string.ts';

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

export function mixedToText(mixed: string): string {
  return mixed.replace(UTF8_SEQUENCE, decodeUtf8);
}

export function mixedToBytes(mixed: string): string {
  return encodeUtf8(mixedToText(mixed));
}
