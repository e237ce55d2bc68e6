import type { Context } from './context.ts';
import type { Attribute, Type } from './element.ts';

export type Delimiter = '()' | '[]' | '<>' | '{}';

/** What the custom syntax of a type, an attribute or an op reads from. Every failure throws a located error. */
export interface ElementParser {
  readonly context: Context;
  /** Where the next token starts. */
  readonly offset: number;

  /** Fails at `offset`, by default the next token. Inside an op's syntax the message names the op. */
  fail(message: string, offset?: number): never;

  /** Whether the next token is this punctuation or keyword. */
  at(text: string): boolean;
  /** Whether the next token starts with `#`. */
  atHashName(): boolean;
  /** Takes the next token if it is this punctuation or keyword. */
  accept(text: string): boolean;
  /** `why` ends the message, as in "expected ')' to end the list". */
  expect(text: string, why?: string): void;

  keyword(): string;
  /** Takes the next token if it is a keyword, and one of `allowed` where that is given. */
  optionalKeyword(allowed?: readonly string[]): string | undefined;
  integer(): bigint;
  optionalInteger(): bigint | undefined;
  optionalString(): string | undefined;
  symbolName(): string;
  optionalSymbolName(): string | undefined;

  /** Items with commas between: at least one, or any number inside `delimiter`. */
  commaSeparated<T>(parseItem: () => T, delimiter?: Delimiter, why?: string): T[];

  type(): Type;
  optionalType(): Type | undefined;
  /** With `type`, a literal takes that type and has no `: type` of its own. */
  attribute(type?: Type): Attribute;
  optionalAttribute(type?: Type): Attribute | undefined;
}
