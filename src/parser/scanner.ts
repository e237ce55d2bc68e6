import type { TokenType } from 'chevrotain';
import { byteStringOf } from '../ir/byte-string.ts';
import { CompileError } from '../ir/diagnostics.ts';
import { locAtOffset } from '../ir/handles.ts';
import { FLOAT_FORMATS } from '../ir/numbers/float-format.ts';
import { toBigInt } from '../ir/numbers/integer.ts';
import { Char, CLASSES, Class } from './characters.ts';
import { SpanCache, SpanTable } from './span-table.ts';
import { fixedTokens, T } from './tokens.ts';

export class Token {
  constructor(
    /** The name is Chevrotain's. */
    readonly tokenTypeIdx: number,
    readonly start: number,
    readonly end: number,
    /** The text of punctuation or an identifier; empty for other tokens. */
    readonly text: string,
    /**
     * For an identifier or a name with a sigil, a small number that equal names of that kind share.
     * For an integer, its value if it is decimal and below a billion, and otherwise -1.
     */
    readonly key: number,
  ) {}

  /** Lets the token of `%x` serve as the name of an operand. */
  get resultNumber(): number {
    return 0;
  }
}

interface Word {
  readonly kind: number;
  readonly text: string;
}

const kindOf = (type: TokenType): number => type.tokenTypeIdx!;
const END = kindOf(T.End);
const VALUE_NAME = kindOf(T.ValueName);
const INTEGER = kindOf(T.Integer);
const STRING = kindOf(T.String);

/** The tokens of one character that start no longer one. */
const SINGLES: (Word | undefined)[] = new Array(256).fill(undefined);
for (const text of ':,=<>()[]}+*?|') SINGLES[text.charCodeAt(0)] = { kind: kindOf(fixedTokens.get(text)!), text };

/** `%123` is keyed by its number up to here, which skips the hash table. */
const MAX_DIRECT_NAME = 1 << 22;
/** The bytes of `%arg` as one little-endian word. */
const PERCENT_ARG = 0x67726125;

const LONG_STRING = 256;

const COMMON_WORDS = 1000;

function wordKind(text: string): number {
  const isScalar = /^([su]?i\d+|index|none)$/.test(text) || FLOAT_FORMATS.some(({ name }) => name === text);
  return kindOf(isScalar ? T.ScalarType : (fixedTokens.get(text) ?? T.Name));
}

/** Cuts the input into tokens, one at a time. Rules that lex by context read `bytes` and then call `restartAt`. */
export class Scanner {
  /** The next token. */
  token = new Token(END, 0, 0, '', 0);
  /** Where the last token taken ends. */
  previousEnd = 0;
  /** Where the text to read starts, which in a split file is after a marker. */
  start = 0;
  /** The second answer of `nameKey`. */
  nameEnd = 0;
  readonly view: DataView;
  private readonly words: SpanCache<Word>;
  private readonly names: SpanTable;

  /** `bytes` ends where the text to read ends. */
  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.words = new SpanCache(bytes);
    this.names = new SpanTable(bytes);
  }

  advance(): void {
    this.restartAt(this.token.end);
  }

  restartAt(offset: number): void {
    this.previousEnd = offset;
    this.token = this.tokenAt(offset);
  }

  /** The token after the next. */
  peek(): Token {
    return this.tokenAt(this.token.end);
  }

  fail(message: string, offset: number): never {
    throw new CompileError(locAtOffset(offset), message);
  }

  /** The first offset from `at` whose byte is in none of `classes`. */
  skip(at: number, classes: Class): number {
    const { bytes } = this;
    while (at < bytes.length && (CLASSES[bytes[at]] & classes) !== 0) at++;
    return at;
  }

  /** The offset after the string literal that starts at `start`. */
  endOfString(start: number): number {
    const { bytes } = this;
    let at = this.skipPlainString(start + 1);
    while (bytes[at] === Char.Backslash) {
      const escaped = bytes[at + 1];
      const isSimple = [Char.Quote, Char.Backslash, Char.LowerN, Char.LowerT].includes(escaped);
      if (!isSimple && !(CLASSES[escaped] & CLASSES[bytes[at + 2]] & Class.HexDigit)) {
        this.fail('unknown escape in string literal', at);
      }
      at = this.skip(at + 2, Class.PlainInString);
    }
    if (bytes[at] === Char.Quote) return at + 1;
    return this.fail(`expected '"' in string literal`, bytes[at - 1] === Char.Return ? at - 1 : at);
  }

  spelling(token: Token): string {
    return byteStringOf(this.bytes, token.start, token.end);
  }

  /** The bytes that a string literal or a symbol name stands for. */
  stringValue({ start, end }: Token): string {
    const first = this.bytes[start] === Char.At ? start + 1 : start;
    if (this.bytes[first] !== Char.Quote) return byteStringOf(this.bytes, first, end);
    const body = byteStringOf(this.bytes, first + 1, end - 1);
    return body.includes('\\') ? body.replace(/\\([\da-fA-F]{2}|.)/g, unescapeByte) : body;
  }

  integerValue(token: Token): bigint {
    return token.key >= 0 ? toBigInt(token.key) : BigInt(this.spelling(token));
  }

  /** A long string, such as the hex of a model's weights, is skipped four bytes at a time. */
  private skipPlainString(start: number): number {
    const { bytes } = this;
    const limit = Math.min(start + LONG_STRING, bytes.length);
    let at = start;
    while (at < limit && (CLASSES[bytes[at]] & Class.PlainInString) !== 0) at++;
    return at < limit ? at : this.skip(skipPlainWords(this.view, at), Class.PlainInString);
  }

  tokenAt(from: number): Token {
    const { bytes } = this;
    for (let start = from; start < bytes.length; start++) {
      const first = bytes[start];
      const classes = CLASSES[first];
      if (classes & Class.Blank) continue;
      const single = SINGLES[first];
      if (single !== undefined) return new Token(single.kind, start, start + 1, single.text, 0);
      if (first === Char.Percent) return this.prefixedName(VALUE_NAME, start, 'invalid SSA name');
      if (classes & Class.IdentifierStart) return this.identifier(start);
      if (classes & Class.Digit) return this.number(start);
      if (first === Char.Quote) return new Token(STRING, start, this.endOfString(start), '', 0);
      if (first !== Char.Slash || bytes[start + 1] !== Char.Slash) return this.otherToken(start);
      while (start < bytes.length && bytes[start] !== Char.Newline && bytes[start] !== Char.Return) start++;
    }
    return new Token(END, bytes.length, bytes.length, '', 0);
  }

  private otherToken(start: number): Token {
    const { bytes } = this;
    const second = bytes[start + 1];
    switch (bytes[start]) {
      case Char.Minus:
        return second === Char.Greater ? fixedToken(T.Arrow, start) : fixedToken(T.Minus, start);
      case Char.LeftBrace:
        return fixedToken(
          second === Char.Minus && bytes[start + 2] === Char.Hash ? T.MetadataBegin : T.LeftBrace,
          start,
        );
      case Char.Hash:
        if (second === Char.Minus && bytes[start + 2] === Char.RightBrace) return fixedToken(T.MetadataEnd, start);
        return this.prefixedName(kindOf(T.HashName), start, 'invalid attribute name');
      case Char.Caret:
        return this.prefixedName(kindOf(T.BlockName), start, 'invalid block name');
      case Char.Bang:
        return this.prefixedName(kindOf(T.BangName), start, 'invalid type identifier');
      case Char.At:
        return this.symbolName(start);
      case Char.Slash:
        return fixedToken(T.Slash, start);
      case Char.Dot:
        if (second === Char.Dot && bytes[start + 2] === Char.Dot) return fixedToken(T.Ellipsis, start);
        return this.fail('expected three consecutive dots for an ellipsis', start + 1);
      default: {
        const hint =
          bytes[start] === Char.Escape ? 'this starts a colour code; save the text without colours' : undefined;
        throw new CompileError(locAtOffset(start), 'unexpected character').hint(hint);
      }
    }
  }

  private identifier(start: number): Token {
    const end = this.skip(start + 1, Class.Identifier);
    const key = this.words.entry(start, end);
    let word = this.words.values[key];
    if (word === undefined) {
      const spelled = byteStringOf(this.bytes, start, end);
      // As a property name V8 makes it unique, and comparing it with a keyword or a name then costs nothing.
      const text = key < COMMON_WORDS ? Object.keys({ [spelled]: 0 })[0] : spelled;
      word = { kind: wordKind(text), text };
      this.words.values[key] = word;
    }
    return new Token(word.kind, start, end, word.text, key);
  }

  /** Whether a name follows the sigil at `at`. */
  startsName(at: number): boolean {
    return (CLASSES[this.bytes[at + 1]] & Class.Suffix) !== 0;
  }

  /**
   * The key of the name whose sigil is at `start`. It leaves the name's end in `nameEnd`.
   * Even keys are made from the number in `%12` or `%arg12`, and odd ones come from the table of names.
   */
  nameKey(start: number): number {
    const { bytes } = this;
    if (bytes[start] === Char.Percent) {
      const isArgument = start + 4 < bytes.length && this.view.getInt32(start, true) === PERCENT_ARG;
      const digits = isArgument ? start + 4 : start + 1;
      let end = digits;
      let value = 0;
      for (; end < bytes.length && value < MAX_DIRECT_NAME && CLASSES[bytes[end]] & Class.Digit; end++) {
        value = value * 10 + bytes[end] - Char.Zero;
      }
      const isPlainNumber = value === 0 ? end === digits + 1 : value < MAX_DIRECT_NAME && bytes[digits] !== Char.Zero;
      this.nameEnd = end;
      if (isPlainNumber && !isArgument) return value * 4;
      if (isPlainNumber && this.skip(end, Class.Suffix) === end) return value * 4 + 2;
    }
    this.nameEnd = this.skip(start + 1, CLASSES[bytes[start + 1]] & Class.Digit ? Class.Digit : Class.Suffix);
    return this.names.idOf(start, this.nameEnd) * 2 + 1;
  }

  private prefixedName(kind: number, start: number, complaint: string): Token {
    if (!this.startsName(start)) this.fail(complaint, start);
    const key = this.nameKey(start);
    return new Token(kind, start, this.nameEnd, '', key);
  }

  private symbolName(start: number): Token {
    const first = this.bytes[start + 1];
    if (first !== Char.Quote && !(CLASSES[first] & Class.IdentifierStart)) {
      this.fail("@ identifier expected to start with letter or '_'", start + 1);
    }
    const end = first === Char.Quote ? this.endOfString(start + 1) : this.skip(start + 1, Class.Identifier);
    return new Token(kindOf(T.SymbolName), start, end, '', 0);
  }

  /** The number whose first digit is at `start`. */
  number(start: number): Token {
    const { bytes } = this;
    if (bytes[start] === Char.Zero && bytes[start + 1] === Char.LowerX && CLASSES[bytes[start + 2]] & Class.HexDigit) {
      return new Token(INTEGER, start, this.skip(start + 2, Class.HexDigit), '', -1);
    }
    let end = this.skip(start, Class.Digit);
    if (bytes[end] !== Char.Dot) {
      if (end - start > 9) return new Token(INTEGER, start, end, '', -1);
      let value = 0;
      for (let at = start; at < end; at++) value = value * 10 + bytes[at] - Char.Zero;
      return new Token(INTEGER, start, end, '', value);
    }
    end = this.skip(end + 1, Class.Digit);
    if (bytes[end] === Char.LowerE || bytes[end] === Char.UpperE) {
      const digits = bytes[end + 1] === Char.Minus || bytes[end + 1] === Char.Plus ? end + 2 : end + 1;
      if (CLASSES[bytes[digits]] & Class.Digit) end = this.skip(digits, Class.Digit);
    }
    return new Token(kindOf(T.Float), start, end, '', 0);
  }
}

/** Stops at the first word that may hold a backslash, or a byte up to `"`, or before the last few bytes. */
function skipPlainWords(view: DataView, start: number): number {
  let at = start;
  for (const last = view.byteLength - 4; at <= last; at += 4) {
    const word = view.getInt32(at, true);
    // A byte that is too small borrows in the subtraction, which sets its top bit.
    if (((word - 0x23232323) | ((word ^ 0x5c5c5c5c) - 0x01010101)) & 0x80808080) break;
  }
  return at;
}

function fixedToken(type: TokenType, start: number): Token {
  return new Token(kindOf(type), start, start + type.name.length, type.name, 0);
}

function unescapeByte(_: string, escaped: string): string {
  if (escaped.length === 2) return String.fromCharCode(Number.parseInt(escaped, 16));
  return escaped === 'n' ? '\n' : escaped === 't' ? '\t' : escaped;
}
