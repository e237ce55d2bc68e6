import type { IOrAlt } from 'chevrotain';
import { AliasExpansion } from '../ir/alias-expansion.ts';
import {
  ArrayAttr,
  boolAttr,
  type DictionaryAttr,
  DistinctAttr,
  emptyDictionary,
  StringAttr,
  SymbolRefAttr,
  TypeAttr,
  unitAttr,
} from '../ir/attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Attribute, Element, Type } from '../ir/element.ts';
import type { ElementParser } from '../ir/element-parser.ts';
import { locAtOffset } from '../ir/handles.ts';
import { DYNAMIC } from '../ir/shaped-types.ts';
import { StridedLayoutAttr } from '../ir/strided-layout.ts';
import { Entries } from './dictionary-entries.ts';
import { CustomElementParser } from './element-parser.ts';
import { LocationRules } from './location-rules.ts';
import { numberAttribute } from './number-attribute.ts';
import type { Token } from './scanner.ts';
import { SpanCache } from './span-table.ts';
import type { Rule } from './token-parser.ts';
import { T, tokenSet } from './tokens.ts';

const EXPECTED_STRIDE = "expected a 64-bit signed integer or '?'";

/** With the first tokens of types. */
/** As in MLIR, `array`, `strided` and `distinct` start no attribute where one may be left out. */
const STARTS_ATTRIBUTE = tokenSet(
  ...[T.Integer, T.Float, T.Minus, T.String, T.SymbolName, T.HashName, T.LeftSquare, T.LeftBrace, T.True, T.False],
  ...[T.Unit, T.AffineMap, T.AffineSet, T.Dense, T.DenseResource, T.Sparse, T.Loc],
);

export abstract class AttributeRules extends LocationRules {
  protected readonly elementParser: ElementParser = new CustomElementParser(this);
  private maps!: SpanCache<Attribute>;
  private distinctAttributes = new Map<bigint, DistinctAttr>();
  /** The argument of the `attributeRule` just entered. Its alternatives are built once, so they cannot capture it. */
  private givenType: Type | undefined = undefined;

  override begin(context: Context, bytes: Uint8Array): void {
    super.begin(context, bytes);
    this.maps = new SpanCache(bytes);
    this.distinctAttributes = new Map();
    this.givenType = undefined;
  }

  atAttribute(): boolean {
    return STARTS_ATTRIBUTE[this.token.tokenTypeIdx] === 1 || this.atType();
  }

  private readonly attributeAlternatives: IOrAlt<Attribute>[] = [
    { ALT: () => this.SUBRULE(this.numberRule, { ARGS: [this.givenType] }) },
    { ALT: () => this.SUBRULE(this.namedAttributeRule, { ARGS: [this.givenType] }) },
    { ALT: () => this.SUBRULE(this.stringRule, { ARGS: [this.givenType] }) },
    { ALT: () => this.remembered(this.maps, this.endOfAngles(), this.affineMapRule) },
    { ALT: () => this.SUBRULE(this.arrayRule) },
    { ALT: () => this.SUBRULE(this.dictionaryRule) },
    { ALT: () => this.SUBRULE(this.symbolReferenceRule) },
    { ALT: () => this.take(T.True) && boolAttr(true) },
    { ALT: () => this.take(T.False) && boolAttr(false) },
    { ALT: () => this.take(T.Unit) && unitAttr },
    { ALT: () => this.SUBRULE(this.denseArrayRule) },
    { ALT: () => this.SUBRULE(this.denseRule, { ARGS: [this.givenType] }) },
    { ALT: () => this.SUBRULE(this.sparseRule, { ARGS: [this.givenType] }) },
    { ALT: () => this.SUBRULE(this.denseResourceRule, { ARGS: [this.givenType] }) },
    { ALT: () => this.SUBRULE(this.integerSetRule) },
    { ALT: () => this.SUBRULE(this.stridedLayoutRule) },
    { ALT: () => this.SUBRULE(this.distinctRule) },
    {
      ALT: () => {
        this.take(T.Loc);
        this.take(T.LeftParen, "expected '(' in inline location");
        const location = this.SUBRULE(this.locationRule);
        this.take(T.RightParen, "expected ')' in inline location");
        return location;
      },
    },
    {
      ALT: () => {
        const type = this.SUBRULE(this.typeRule);
        return this.ACTION(() => TypeAttr.get(this.context, type));
      },
    },
  ];

  readonly attributeRule: Rule<Attribute, [type?: Type]> = this.RULE('attributeRule', (type?: Type) => {
    this.givenType = type;
    this.enterNesting();
    const attribute = this.OR({ DEF: this.attributeAlternatives, ERR_MSG: 'expected attribute value' });
    this.leaveNesting();
    return attribute;
  });

  private readonly numberRule: Rule<Attribute, [type?: Type]> = this.RULE('numberRule', (given?: Type) => {
    const isNegative = this.OPTION2(() => this.take(T.Minus)) !== undefined;
    const literal = this.OR({
      DEF: this.literalAlternatives,
      ERR_MSG: 'expected constant integer or floating point value',
    });
    const type = this.trailingType(given);
    return this.RECORDING_PHASE ? unitAttr : numberAttribute(this, literal, isNegative, type);
  });

  private readonly literalAlternatives: IOrAlt<Token>[] = [
    { ALT: () => this.take(T.Integer) },
    { ALT: () => this.take(T.Float) },
  ];

  private readonly stringRule: Rule<Attribute, [type?: Type]> = this.RULE('stringRule', (given?: Type) => {
    const literal = this.take(T.String);
    const type = this.trailingType(given);
    return this.ACTION(() => StringAttr.get(this.context, this.scanner.stringValue(literal), type));
  });

  private readonly arrayRule: Rule<Attribute> = this.RULE('arrayRule', () => {
    this.take(T.LeftSquare);
    const values = this.listUntil(T.RightSquare, "expected ',' or ']'", this.attributeRule);
    return this.ACTION(() => ArrayAttr.get(this.context, values));
  });

  readonly dictionaryRule: Rule<DictionaryAttr> = this.RULE('dictionaryRule', () => {
    const entries = new Entries();
    this.take(T.LeftBrace, "expected '{' in attribute dictionary");
    this.MANY_SEP({ SEP: T.Comma, DEF: () => this.SUBRULE(this.entryRule, { ARGS: [entries] }) });
    this.take(
      T.RightBrace,
      entries.names.length > 0 ? "expected '}' in attribute dictionary" : 'expected attribute name',
    );
    return this.RECORDING_PHASE ? emptyDictionary : entries.toDictionary(this.context);
  });

  private readonly entryRule: Rule<void, [Entries]> = this.RULE('entryRule', (entries: Entries) => {
    const key = this.OR({ DEF: this.keyAlternatives, ERR_MSG: 'expected attribute name' });
    if (!this.RECORDING_PHASE) this.addEntryName(key, entries);
    const value = this.optional(T.Equal, this.entryValueRule, 0);
    if (!this.RECORDING_PHASE) entries.values.push(value ?? unitAttr);
  });

  private readonly entryValueRule: Rule<Attribute> = this.RULE('entryValueRule', () => {
    this.take(T.Equal);
    return this.SUBRULE(this.attributeRule);
  });

  private readonly keyAlternatives: IOrAlt<Token>[] = [
    { ALT: () => this.take(T.Identifier) },
    { ALT: () => this.take(T.String) },
  ];

  private readonly symbolReferenceRule: Rule<Attribute> = this.RULE('symbolReferenceRule', () => {
    const names = [this.take(T.SymbolName)];
    this.MANY({
      GATE: () => this.atDoubleColon(),
      DEF: () => {
        this.take(T.Colon);
        this.take(T.Colon, undefined, 1);
        this.ACTION(() => this.atToken(T.SymbolName) || this.fail('expected nested symbol reference identifier'));
        names.push(this.take(T.SymbolName, undefined, 1));
      },
    });
    return this.ACTION(() => {
      const [root, ...nested] = names.map((name) => this.scanner.stringValue(name));
      return SymbolRefAttr.get(this.context, root, nested);
    });
  });

  private readonly stridedLayoutRule: Rule<Attribute> = this.RULE('stridedLayoutRule', () => {
    this.take(T.Strided);
    this.take(T.Less, "expected '<' after 'strided'");
    this.take(T.LeftSquare);
    const strides = this.listUntil(T.RightSquare, "expected ']'", this.strideRule);
    const offset = this.OPTION(() => {
      this.take(T.Comma);
      this.take(T.Offset, "expected 'offset' after comma");
      this.take(T.Colon, "expected ':' after 'offset'");
      return this.SUBRULE2(this.strideRule);
    });
    this.take(T.Greater, offset === undefined ? "expected ','" : "expected '>'");
    return this.ACTION(() => StridedLayoutAttr.get(this.context, offset ?? 0n, strides));
  });

  private readonly strideRule: Rule<bigint> = this.RULE('strideRule', () => {
    if (this.OPTION(() => this.take(T.Question)) && !this.RECORDING_PHASE) return DYNAMIC;
    const { offset } = this;
    const isNegative = this.OPTION2(() => this.take(T.Minus)) !== undefined;
    this.ACTION(() => this.atToken(T.Integer) || this.fail(EXPECTED_STRIDE, offset));
    const literal = this.take(T.Integer);
    return this.ACTION(() => {
      const magnitude = this.scanner.integerValue(literal);
      if (magnitude >= -DYNAMIC) this.fail(EXPECTED_STRIDE, offset);
      return isNegative ? -magnitude : magnitude;
    });
  });

  private readonly distinctRule: Rule<Attribute> = this.RULE('distinctRule', () => {
    const { start } = this.take(T.Distinct);
    this.take(T.LeftSquare, "expected '[' after 'distinct'");
    const literal = this.take(T.Integer, 'expected distinct ID');
    const id = this.ACTION(() => this.scanner.integerValue(literal));
    this.ACTION(() => id < 2n ** 64n || this.fail('expected an unsigned 64-bit integer'));
    this.take(T.RightSquare, "expected ']' to close distinct ID");
    this.take(T.Less, "expected '<' after distinct ID");
    const referenced = this.OPTION(() => this.SUBRULE(this.attributeRule));
    this.take(T.Greater, referenced ? "expected '>' to close distinct attribute" : 'expected attribute value');
    return this.ACTION(() => this.distinctAttribute(id, referenced ?? unitAttr, start));
  });

  /** `#name = attribute` or `!name = type`. */
  readonly aliasDefinitionRule: Rule<void> = this.RULE('aliasDefinitionRule', () => this.OR(this.aliasAlternatives));

  private readonly aliasAlternatives: IOrAlt<void>[] = [
    { ALT: () => this.aliasDefinition(this.take(T.HashName), 'attribute', this.attributeRule) },
    { ALT: () => this.aliasDefinition(this.take(T.BangName), 'type', this.typeRule) },
  ];

  private aliasDefinition(token: Token, kind: 'attribute' | 'type', valueRule: Rule<Element>): void {
    if (!this.RECORDING_PHASE && (this.aliasValue(token) || !this.isAliasUse(token))) this.refuseAliasName(token, kind);
    this.take(T.Equal, `expected '=' in ${kind} alias definition`, kind === 'type' ? 1 : 0);
    const value = this.SUBRULE(valueRule);
    if (this.RECORDING_PHASE) return;
    const length = this.scanner.previousEnd - token.start;
    this.context.extension(AliasExpansion).admit(value, length, locAtOffset(token.start));
    this.defineAlias(token, value);
  }

  private refuseAliasName(token: Token, kind: string): void {
    const name = this.scanner.spelling(token).slice(1);
    if (this.aliasValue(token)) this.fail(`redefinition of ${kind} alias id '${name}'`, token.start);
    if (name.includes('.')) this.fail(`${kind} names with a '.' are reserved for dialect-defined names`, token.start);
  }

  private addEntryName(key: Token, entries: Entries): void {
    const name = key.text || this.scanner.stringValue(key);
    if (name === '') this.fail('expected valid attribute name', key.start);
    if (!entries.addName(name)) this.fail(`duplicate key '${name}' in dictionary attribute`, key.start);
  }

  /** `given`, or else the type after a colon, if there is one. */
  private trailingType(given: Type | undefined): Type | undefined {
    if (!this.RECORDING_PHASE && given) return given;
    return this.OPTION(() => {
      this.take(T.Colon);
      return this.SUBRULE(this.typeRule);
    });
  }

  /** A single colon after a symbol belongs to whatever holds it. */
  private atDoubleColon(): boolean {
    return this.atToken(T.Colon) && this.scanner.peek().text === ':';
  }

  private distinctAttribute(id: bigint, referenced: Attribute, offset: number): DistinctAttr {
    const attribute = this.distinctAttributes.get(id) ?? DistinctAttr.create(this.context, referenced);
    if (attribute.referenced !== referenced) {
      this.fail(`referenced attribute does not match previous definition: ${attribute.referenced}`, offset);
    }
    this.distinctAttributes.set(id, attribute);
    return attribute;
  }
}
