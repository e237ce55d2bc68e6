export const enum Char {
  Nul = 0x00,
  Tab = 0x09,
  Newline = 0x0a,
  Return = 0x0d,
  Escape = 0x1b,
  Space = 0x20,
  Bang = 0x21,
  Quote = 0x22,
  Hash = 0x23,
  Percent = 0x25,
  LeftParen = 0x28,
  RightParen = 0x29,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Less = 0x3c,
  Equal = 0x3d,
  Greater = 0x3e,
  At = 0x40,
  UpperE = 0x45,
  LeftSquare = 0x5b,
  Backslash = 0x5c,
  RightSquare = 0x5d,
  Caret = 0x5e,
  LowerE = 0x65,
  LowerL = 0x6c,
  LowerN = 0x6e,
  LowerT = 0x74,
  LowerX = 0x78,
  LeftBrace = 0x7b,
  RightBrace = 0x7d,
}

/** Bits of `CLASSES`. */
export const enum Class {
  Blank = 1,
  Digit = 2,
  HexDigit = 4,
  IdentifierStart = 8,
  Identifier = 16,
  /** Part of the name after `%`, `^`, `#` or `!`. */
  Suffix = 32,
  /** Stands for itself in a string literal. */
  PlainInString = 64,
}

/** The classes of each byte. */
export const CLASSES = new Uint8Array(256).fill(Class.PlainInString);

function mark(characters: string, classes: number): void {
  for (let i = 0; i < characters.length; i++) CLASSES[characters.charCodeAt(i)] ^= classes;
}

mark(' \t\n\r\0', Class.Blank);
mark('0123456789', Class.Digit | Class.HexDigit | Class.Identifier | Class.Suffix);
mark('abcdefABCDEF', Class.HexDigit);
mark('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_', Class.IdentifierStart | Class.Identifier | Class.Suffix);
mark('$.', Class.Identifier | Class.Suffix);
mark('-', Class.Suffix);
mark('"\\\n\v\f', Class.PlainInString);
