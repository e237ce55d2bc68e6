import type { Context } from '../ir/context.ts';
import type { Attribute, Type } from '../ir/element.ts';
import type { Delimiter, ElementParser } from '../ir/element-parser.ts';
import type { AttributeRules } from './attribute-rules.ts';
import { T } from './tokens.ts';

/** Lets custom syntax read through the grammar's own rules. */
export class CustomElementParser<Grammar extends AttributeRules = AttributeRules> implements ElementParser {
  constructor(protected readonly grammar: Grammar) {}

  get context(): Context {
    return this.grammar.context;
  }

  get offset(): number {
    return this.grammar.offset;
  }

  fail(message: string, offset = this.offset): never {
    return this.grammar.fail(message, offset);
  }

  at(text: string): boolean {
    return this.grammar.scanner.token.text === text;
  }

  atHashName(): boolean {
    return this.grammar.atToken(T.HashName);
  }

  accept(text: string): boolean {
    const { scanner } = this.grammar;
    if (scanner.token.text !== text) return false;
    scanner.advance();
    return true;
  }

  expect(text: string, why?: string): void {
    if (this.accept(text)) return;
    const message = `expected '${text}'${why ? ` ${why.trimStart()}` : ''}`;
    if (/^\w/.test(text)) this.fail(message);
    this.grammar.failExpected(message);
  }

  keyword(): string {
    return this.optionalKeyword() ?? this.fail('expected valid keyword');
  }

  optionalKeyword(allowed?: readonly string[]): string | undefined {
    const { text } = this.grammar.token;
    if (!this.grammar.atIdentifier() || (allowed && !allowed.includes(text))) return undefined;
    this.grammar.scanner.advance();
    return text;
  }

  integer(): bigint {
    return this.optionalInteger() ?? this.fail('expected integer value');
  }

  /** As in MLIR, `true` and `false` count as 1 and 0, and the value must fit 64 bits. */
  optionalInteger(): bigint | undefined {
    const { grammar, offset } = this;
    if (grammar.skipToken(T.True)) return 1n;
    if (grammar.skipToken(T.False)) return 0n;
    const isNegative = grammar.skipToken(T.Minus);
    const { token } = grammar;
    if (!grammar.skipToken(T.Integer)) return isNegative ? grammar.failExpected('expected integer value') : undefined;
    const magnitude = grammar.scanner.integerValue(token);
    const value = isNegative ? -magnitude : magnitude;
    if (token.key < 0 && BigInt.asIntN(64, value) !== value) this.fail('integer value too large', offset);
    return value;
  }

  optionalString(): string | undefined {
    const { token, scanner } = this.grammar;
    return this.grammar.skipToken(T.String) ? scanner.stringValue(token) : undefined;
  }

  symbolName(): string {
    return this.optionalSymbolName() ?? this.fail("expected valid '@'-identifier for symbol name");
  }

  optionalSymbolName(): string | undefined {
    const { token, scanner } = this.grammar;
    return this.grammar.skipToken(T.SymbolName) ? scanner.stringValue(token) : undefined;
  }

  commaSeparated<Item>(parseItem: () => Item, delimiter?: Delimiter, why?: string): Item[] {
    if (delimiter) {
      this.expect(delimiter[0], why);
      if (this.accept(delimiter[1])) return [];
    }
    const items = [parseItem()];
    while (this.grammar.skipToken(T.Comma)) items.push(parseItem());
    if (delimiter) this.expect(delimiter[1], why);
    return items;
  }

  type(): Type {
    return this.grammar.invoke(this.grammar.typeRule);
  }

  optionalType(): Type | undefined {
    return this.grammar.atType() ? this.type() : undefined;
  }

  attribute(type?: Type): Attribute {
    return this.grammar.invoke(this.grammar.attributeRule, type);
  }

  optionalAttribute(type?: Type): Attribute | undefined {
    return this.grammar.atAttribute() ? this.attribute(type) : undefined;
  }
}
