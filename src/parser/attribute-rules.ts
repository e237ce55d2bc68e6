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

/** Beside the first tokens of types. As in MLIR, `array`, `strided` and `distinct` start no optional attribute. */
const STARTS_ATTRIBUTE = tokenSet(
  ...[T.Integer, T.Float, T.Minus, T.String, T.SymbolName, T.HashName, T.LeftSquare, T.LeftBrace, T.True, T.False],
  ...[T.Unit, T.AffineMap, T.AffineSet, T.Dense, T.DenseResource, T.Sparse, T.Loc],
);

export abstract class AttributeRules extends LocationRules {
  protected readonly elementParser: ElementParser = new CustomElementParser(this);
  /** Affine maps and dense arrays. */
  private bracketed!: SpanCache<Attribute>;
  private distinctAttributes = new Map<bigint, DistinctAttr>();
  /** An alias is defined in order to be written only once. */
  private isInAlias = false;

  override begin(context: Context, bytes: Uint8Array): void {
    super.begin(context, bytes);
    this.bracketed = new SpanCache(bytes);
    this.distinctAttributes = new Map();
    this.isInAlias = false;
  }

  atAttribute(): boolean {
    return STARTS_ATTRIBUTE[this.token.tokenTypeIdx] === 1 || this.atType();
  }

  private readonly attributes = this.choice<Attribute, Type | undefined>(
    [
      (type) => this.call(this.numberRule, type),
      (type) => this.call(this.namedAttributeRule, type),
      (type) => this.call(this.stringRule, type),
      () => this.remembered(this.bracketed, this.isInAlias ? -1 : this.endOfAngles(), this.affineMapRule),
      () => this.call(this.arrayRule),
      () => this.call(this.dictionaryRule),
      () => this.call(this.symbolReferenceRule),
      () => this.take(T.True) && boolAttr(true),
      () => this.take(T.False) && boolAttr(false),
      () => this.take(T.Unit) && unitAttr,
      () => this.remembered(this.bracketed, this.endOfAngles(), this.denseArrayRule),
      (type) => this.call(this.denseRule, type),
      (type) => this.call(this.sparseRule, type),
      (type) => this.call(this.denseResourceRule, type),
      () => this.call(this.integerSetRule),
      () => this.call(this.stridedLayoutRule),
      () => this.call(this.distinctRule),
      () => {
        this.take(T.Loc);
        this.take(T.LeftParen, "expected '(' in inline location");
        const location = this.call(this.locationRule);
        this.take(T.RightParen, "expected ')' in inline location");
        return location;
      },
      () => {
        const type = this.call(this.typeRule);
        return this.RECORDING_PHASE ? unitAttr : TypeAttr.get(this.context, type);
      },
    ],
    'expected attribute value',
  );

  readonly attributeRule: Rule<Attribute, [type?: Type]> = this.RULE('attributeRule', (type?: Type) => {
    this.enterNesting();
    const attribute = this.choose(this.attributes, type);
    this.leaveNesting();
    return attribute;
  });

  private readonly numberLiterals = this.choice(
    [() => this.take(T.Integer), () => this.take(T.Float)],
    'expected constant integer or floating point value',
  );

  private readonly numberRule: Rule<Attribute, [type?: Type]> = this.RULE('numberRule', (given?: Type) => {
    const isNegative = this.optionalToken(T.Minus);
    const literal = this.choose(this.numberLiterals);
    const type = given ?? this.optional(T.Colon, this.colonTypeRule, 0);
    return this.RECORDING_PHASE ? unitAttr : numberAttribute(this, literal, isNegative, type);
  });

  private readonly stringRule: Rule<Attribute, [type?: Type]> = this.RULE('stringRule', (given?: Type) => {
    const literal = this.take(T.String);
    const type = given ?? this.optional(T.Colon, this.colonTypeRule, 0);
    return this.RECORDING_PHASE ? unitAttr : StringAttr.get(this.context, this.scanner.stringValue(literal), type);
  });

  private readonly arrayRule: Rule<Attribute> = this.RULE('arrayRule', () => {
    this.take(T.LeftSquare);
    const values = this.listUntil(T.RightSquare, "expected ',' or ']'", this.attributeRule);
    return this.RECORDING_PHASE ? unitAttr : ArrayAttr.get(this.context, values);
  });

  readonly dictionaryRule: Rule<DictionaryAttr> = this.RULE('dictionaryRule', () => {
    const entries = new Entries();
    this.take(T.LeftBrace, "expected '{' in attribute dictionary");
    this.listUntil(T.RightBrace, "expected '}' in attribute dictionary", this.entryRule, entries);
    return this.RECORDING_PHASE ? emptyDictionary : entries.toDictionary(this.context);
  });

  private readonly keys = this.choice(
    [() => this.take(T.Identifier), () => this.take(T.String)],
    'expected attribute name',
  );

  private readonly entryRule: Rule<void, [Entries]> = this.RULE('entryRule', (entries: Entries) => {
    const key = this.choose(this.keys);
    if (!this.RECORDING_PHASE) this.addEntryName(key, entries);
    const value = this.optional(T.Equal, this.entryValueRule, 0);
    if (!this.RECORDING_PHASE) entries.values.push(value ?? unitAttr);
  });

  private readonly entryValueRule: Rule<Attribute> = this.RULE('entryValueRule', () => {
    this.take(T.Equal);
    return this.call(this.attributeRule);
  });

  private readonly symbolReferenceRule: Rule<Attribute> = this.RULE('symbolReferenceRule', () => {
    const root = this.take(T.SymbolName);
    const nested: string[] = [];
    this.repeated(this.atDoubleColon, this.nestedSymbolRule, 0, nested);
    return this.RECORDING_PHASE ? unitAttr : SymbolRefAttr.get(this.context, this.scanner.stringValue(root), nested);
  });

  /** A single colon after a symbol belongs to whatever holds it. */
  private readonly atDoubleColon = (): boolean => this.atToken(T.Colon) && this.scanner.peek().text === ':';

  private readonly nestedSymbolRule: Rule<void, [string[]]> = this.RULE('nestedSymbolRule', (names: string[]) => {
    this.take(T.Colon);
    this.take(T.Colon, undefined, 1);
    if (!this.RECORDING_PHASE && !this.atToken(T.SymbolName)) this.fail('expected nested symbol reference identifier');
    const name = this.take(T.SymbolName);
    if (!this.RECORDING_PHASE) names.push(this.scanner.stringValue(name));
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
  readonly aliasDefinitionRule: Rule<void> = this.RULE('aliasDefinitionRule', () => this.choose(this.aliasKinds));

  private readonly aliasKinds = this.choice([
    () => this.aliasDefinition(this.take(T.HashName), 'attribute', this.attributeRule),
    () => this.aliasDefinition(this.take(T.BangName), 'type', this.typeRule),
  ]);

  private aliasDefinition(token: Token, kind: 'attribute' | 'type', valueRule: Rule<Element>): void {
    if (!this.RECORDING_PHASE && (this.aliasValue(token) || !this.isAliasUse(token))) this.refuseAliasName(token, kind);
    if (kind === 'type') this.take(T.Equal, "expected '=' in type alias definition", 1);
    else this.take(T.Equal, "expected '=' in attribute alias definition");
    this.isInAlias = true;
    const value = this.call(valueRule);
    this.isInAlias = false;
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

  private distinctAttribute(id: bigint, referenced: Attribute, offset: number): DistinctAttr {
    const attribute = this.distinctAttributes.get(id) ?? DistinctAttr.create(this.context, referenced);
    if (attribute.referenced !== referenced) {
      this.fail(`referenced attribute does not match previous definition: ${attribute.referenced}`, offset);
    }
    this.distinctAttributes.set(id, attribute);
    return attribute;
  }
}
