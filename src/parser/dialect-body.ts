// The text between the angle brackets of `#dialect.name<...>`, which only has to balance.

import { SymbolRefAttr } from '../ir/attributes.ts';
import { byteStringOf } from '../ir/byte-string.ts';
import type { Context } from '../ir/context.ts';
import type { Element } from '../ir/element.ts';
import { DenseResourceElementsAttr } from '../ir/elements/resources.ts';
import type { OpaqueBody } from '../ir/opaque-elements.ts';
import { UnrankedTensorType } from '../ir/shaped-types.ts';
import { i8 } from '../ir/types.ts';
import { Char } from './characters.ts';
import { type Scanner, Token } from './scanner.ts';

const OPENERS = [Char.Less, Char.LeftSquare, Char.LeftParen, Char.LeftBrace];
const CLOSERS = [Char.Greater, Char.RightSquare, Char.RightParen, Char.RightBrace];
const MAY_MATTER = new Uint8Array(256);
for (const byte of [...OPENERS, ...CLOSERS, Char.Minus, Char.Quote]) MAY_MATTER[byte] = 1;

/** The offset after the `>` that closes the `<` at `start`. */
export function endOfDialectBody(scanner: Scanner, start: number): number {
  const { bytes } = scanner;
  const open: number[] = [];
  let blamed = start;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (MAY_MATTER[byte] === 0) continue;
    if (byte === Char.Minus) {
      if (bytes[at + 1] === Char.Greater) at++;
    } else if (byte === Char.Quote) {
      blamed = at;
      at = scanner.endOfString(at) - 1;
    } else if (OPENERS.includes(byte)) open.push(byte);
    else if (OPENERS[CLOSERS.indexOf(byte)] !== open.at(-1)) break;
    else if (open.pop() && open.length === 0) return at + 1;
  }
  return scanner.fail(`unbalanced '${String.fromCharCode(open.at(-1)!)}' character in pretty dialect name`, blamed);
}

/** What an opaque body needs from the grammar. */
export interface BodyReader {
  readonly context: Context;
  readonly scanner: Scanner;
  /** The value of `#name` or `!name`, if that alias is defined. */
  aliasValue(name: Token): Element | undefined;
  /** Reads an attribute from the next token. */
  embeddedAttribute(): Element;
}

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const SYMBOL = String.raw`@(?:[A-Za-z_][\w$.]*|${STRING})`;
const ALIAS = String.raw`[#!](?:\d+|[\w$.-]+)`;
const DISTINCT = String.raw`\bdistinct\s*\[\s*\d+\s*\]\s*<`;
const RESOURCE = String.raw`\bdense_resource *< *([\w$.]+|${STRING}) *>`;
const REFERENCE = new RegExp(`${STRING}|${ALIAS}|${SYMBOL}(?:::${SYMBOL})*|${DISTINCT}|${RESOURCE}`, 'g');
const MAY_NEED_CUTTING = /[#!@\r]|distinct|dense_resource/;
const NOTHING: readonly never[] = [];

/** The name that `text`, found at `offset`, stands for. */
function nameAt({ scanner }: BodyReader, text: string, offset: number): string {
  return scanner.stringValue(new Token(0, offset, offset + text.length, '', 0));
}

function symbolReference(reader: BodyReader, text: string, offset: number): Element {
  const parts = text.matchAll(new RegExp(SYMBOL, 'g'));
  const [root, ...nested] = Array.from(parts, (part) => nameAt(reader, part[0], offset + part.index));
  return SymbolRefAttr.get(reader.context, root, nested);
}

/** Only the key counts: any type that follows it stays text. */
function resourceHandle(reader: BodyReader, key: string, offset: number): Element {
  const { context } = reader;
  return DenseResourceElementsAttr.get(context, UnrankedTensorType.get(context, i8), nameAt(reader, key, offset));
}

/** Cuts the input from `start` to `end` around the elements that it names. Moves the scanner. */
export function readOpaqueBody(reader: BodyReader, start: number, end: number): OpaqueBody {
  const { scanner } = reader;
  const text = byteStringOf(scanner.bytes, start, end);
  if (!MAY_NEED_CUTTING.test(text)) return [[text], NOTHING, NOTHING];
  const pieces: string[] = [];
  const children: Element[] = [];
  const spellings: (string | undefined)[] = [];
  let pieceStart = 0;
  for (const { 0: found, 1: key, index } of text.matchAll(REFERENCE)) {
    if (index < pieceStart || found[0] === '"') continue;
    let after = index + found.length;
    let child: Element | undefined;
    if (found[0] === '@') child = symbolReference(reader, found, start + index);
    else if (key) child = resourceHandle(reader, key, start + index + found.lastIndexOf(key));
    else if (found[0] !== 'd')
      child = text[after] === '<' ? undefined : reader.aliasValue(scanner.tokenAt(start + index));
    else {
      scanner.restartAt(start + index);
      child = reader.embeddedAttribute();
      after = scanner.previousEnd - start;
    }
    if (!child) continue;
    pieces.push(text.slice(pieceStart, index));
    children.push(child);
    spellings.push(key || found[0] === '@' ? found : undefined);
    pieceStart = after;
  }
  pieces.push(text.slice(pieceStart));
  return [pieces.map((piece) => piece.replaceAll('\r\n', '\n')), children.slice(), spellings.slice()];
}
