import { createToken, EOF, type TokenType } from 'chevrotain';

/** Every token type, for Chevrotain. None has a pattern: the scanner finds them. */
export const vocabulary: TokenType[] = [];
/** Punctuation and reserved words by their text. */
export const fixedTokens = new Map<string, TokenType>();

function token(name: string, categories?: TokenType): TokenType {
  const type = createToken(categories ? { name, categories } : { name });
  vocabulary.push(type);
  return type;
}

function fixed(text: string, categories?: TokenType): TokenType {
  const type = token(text, categories);
  fixedTokens.set(text, type);
  return type;
}

/** Any bare identifier, reserved or not. */
const Identifier = token('Identifier');
const keyword = (text: string): TokenType => fixed(text, Identifier);

export const T = {
  End: EOF,
  Identifier,
  /** An identifier that is not reserved. */
  Name: token('Name', Identifier),
  /** `i32`, `ui8`, `f16`, `index`, `none` and the like. */
  ScalarType: token('ScalarType', Identifier),
  /** `%x` */
  ValueName: token('ValueName'),
  /** `^x` */
  BlockName: token('BlockName'),
  /** `@x` or `@"x"` */
  SymbolName: token('SymbolName'),
  /** `#x` */
  HashName: token('HashName'),
  /** `!x` */
  BangName: token('BangName'),
  Integer: token('Integer'),
  Float: token('Float'),
  String: token('String'),

  Arrow: fixed('->'),
  Colon: fixed(':'),
  Comma: fixed(','),
  Ellipsis: fixed('...'),
  Equal: fixed('='),
  Less: fixed('<'),
  Greater: fixed('>'),
  LeftParen: fixed('('),
  RightParen: fixed(')'),
  LeftSquare: fixed('['),
  RightSquare: fixed(']'),
  LeftBrace: fixed('{'),
  RightBrace: fixed('}'),
  Minus: fixed('-'),
  Plus: fixed('+'),
  Star: fixed('*'),
  Slash: fixed('/'),
  Question: fixed('?'),
  Bar: fixed('|'),
  MetadataBegin: fixed('{-#'),
  MetadataEnd: fixed('#-}'),

  AffineMap: keyword('affine_map'),
  AffineSet: keyword('affine_set'),
  Array: keyword('array'),
  At: keyword('at'),
  CallSite: keyword('callsite'),
  CeilDiv: keyword('ceildiv'),
  Complex: keyword('complex'),
  Dense: keyword('dense'),
  DenseResource: keyword('dense_resource'),
  Distinct: keyword('distinct'),
  False: keyword('false'),
  FloorDiv: keyword('floordiv'),
  Fused: keyword('fused'),
  Loc: keyword('loc'),
  MemRef: keyword('memref'),
  Mod: keyword('mod'),
  Offset: keyword('offset'),
  Sparse: keyword('sparse'),
  Strided: keyword('strided'),
  Tensor: keyword('tensor'),
  To: keyword('to'),
  True: keyword('true'),
  Tuple: keyword('tuple'),
  Unit: keyword('unit'),
  Unknown: keyword('unknown'),
  Vector: keyword('vector'),
};

/** By `tokenTypeIdx`: 1 for these types and 0 for all others. */
export function tokenSet(...types: TokenType[]): Uint8Array {
  const set = new Uint8Array(vocabulary.at(-1)!.tokenTypeIdx! + 1);
  for (const type of types) set[type.tokenTypeIdx!] = 1;
  return set;
}
