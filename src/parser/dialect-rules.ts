import { byteStringOf } from '../ir/byte-string.ts';
import type { Context } from '../ir/context.ts';
import { type ElementSyntax, isUpstreamDialect } from '../ir/dialect.ts';
import type { Attribute, Element, Type } from '../ir/element.ts';
import type { ElementParser } from '../ir/element-parser.ts';
import { OpaqueAttr, type OpaqueBody, OpaqueType } from '../ir/opaque-elements.ts';
import { noneType } from '../ir/types.ts';
import { Char } from './characters.ts';
import { endOfDialectBody, readOpaqueBody } from './dialect-body.ts';
import { ElementsRules } from './elements-rules.ts';
import type { Token } from './scanner.ts';
import { SpanCache } from './span-table.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';

/** Where the parts of `#dialect.body` or `#dialect<body>` lie. */
interface DialectSpan {
  readonly dialect: string;
  readonly bodyStart: number;
  readonly bodyEnd: number;
  /** Where errors about the whole element point. */
  readonly blamed: number;
}

const UNREGISTERED =
  'created with unregistered dialect. If this is intended, please call allowUnregisteredDialects() on the ' +
  'MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used';

/** What starts with `#` or `!`: the use of an alias, or an attribute or type of a dialect. */
export abstract class DialectRules extends ElementsRules {
  /** With a type, a literal takes that type and has no `: type` of its own. */
  abstract readonly attributeRule: Rule<Attribute, [type?: Type]>;
  /** Whether an optional attribute is present. */
  abstract atAttribute(): boolean;
  /** What the syntax of a dialect's own elements reads from. */
  protected abstract readonly elementParser: ElementParser;

  /** By the key of the name, which includes its sigil. */
  private aliases: (Element | undefined)[] = [];
  private namedElements!: SpanCache<Element>;

  override begin(context: Context, bytes: Uint8Array): void {
    super.begin(context, bytes);
    this.aliases = [];
    this.namedElements = new SpanCache(bytes);
  }

  aliasValue({ key }: Pick<Token, 'key'>): Element | undefined {
    return key >> 1 < this.aliases.length ? this.aliases[key >> 1] : undefined;
  }

  protected defineAlias({ key }: Token, value: Element): void {
    while (this.aliases.length <= key >> 1) this.aliases.push(undefined);
    this.aliases[key >> 1] = value;
  }

  embeddedAttribute(): Attribute {
    return this.invoke(this.attributeRule);
  }

  readonly namedTypeRule: Rule<Type> = this.RULE('namedTypeRule', () => {
    const name = this.take(T.BangName);
    return this.RECORDING_PHASE ? noneType : (this.namedElement(name) as Type);
  });

  readonly namedAttributeRule: Rule<Attribute, [type?: Type]> = this.RULE('namedAttributeRule', (expected?: Type) => {
    const name = this.take(T.HashName);
    const isAlias = !this.RECORDING_PHASE && this.isAliasUse(name);
    if (isAlias && !expected) return this.aliasUse(name) as Attribute;
    const attribute = this.RECORDING_PHASE ? undefined! : (this.namedElement(name) as Attribute);
    // An alias ends with its name, so a colon after it belongs to whatever holds it.
    const type = isAlias ? undefined : this.optional(T.Colon, this.colonTypeRule, 0);
    return type || expected ? this.typed(name, attribute, type, expected) : attribute;
  });

  protected readonly colonTypeRule: Rule<Type> = this.RULE('colonTypeRule', () => {
    this.take(T.Colon);
    return this.call(this.typeRule);
  });

  private typed(name: Token, attribute: Attribute, written?: Type, expected?: Type): Attribute {
    const isUntyped = attribute instanceof OpaqueAttr && !this.isAliasUse(name);
    const result = isUntyped
      ? OpaqueAttr.get(this.context, attribute.dialect, attribute.body, written ?? expected)
      : attribute;
    if (expected && result.type && result.type !== expected) {
      this.fail(`attribute type different than expected: expected '${expected}', but got '${result.type}'`);
    }
    return result;
  }

  protected isAliasUse({ start, end }: Token): boolean {
    const { bytes } = this.scanner;
    for (let at = start; at < end; at++) if (bytes[at] === Char.Dot) return false;
    return bytes[end] !== Char.Less;
  }

  /** Reads the rest of the element whose name has just been taken. */
  private namedElement(name: Token): Element {
    if (this.isAliasUse(name)) return this.aliasUse(name);
    const { scanner, namedElements } = this;
    const end = scanner.bytes[name.end] === Char.Less ? endOfDialectBody(scanner, name.end) : name.end;
    const entry = namedElements.entry(name.start, end);
    namedElements.values[entry] ??= this.dialectElement(name, end);
    if (scanner.previousEnd !== end) scanner.restartAt(end);
    return namedElements.values[entry];
  }

  private aliasUse(name: Token): Element {
    return (
      this.aliasValue(name) ?? this.failExpected(`undefined symbol alias id '${this.scanner.spelling(name).slice(1)}'`)
    );
  }

  private dialectElement(name: Token, end: number): Element {
    const text = this.scanner.spelling(name);
    const isType = text[0] === '!';
    const dot = text.indexOf('.');
    const span: DialectSpan =
      dot < 0
        ? { dialect: text.slice(1), bodyStart: name.end + 1, bodyEnd: end - 1, blamed: name.start }
        : { dialect: text.slice(1, dot), bodyStart: name.start + dot + 1, bodyEnd: end, blamed: name.start + dot + 1 };
    const dialect = this.context.registry.dialect(span.dialect);
    if (dialect) return this.definedElement(span, isType ? dialect.types : dialect.attributes, isType);
    const body = this.opaqueBody(span, end, isType);
    return (isType ? OpaqueType : OpaqueAttr).get(this.context, span.dialect, body);
  }

  private definedElement(
    { dialect, bodyStart }: DialectSpan,
    syntaxes: readonly ElementSyntax<Element>[] | undefined,
    isType: boolean,
  ): Element {
    const kind = isType ? 'type' : 'attribute';
    if (!syntaxes?.length) this.fail(`dialect '${dialect}' provides no ${kind} parsing hook`, bodyStart);
    this.scanner.restartAt(bodyStart);
    const mnemonic = this.elementParser.keyword();
    const syntax = syntaxes.find((candidate) => candidate.mnemonic === mnemonic);
    if (!syntax) this.fail(`unknown ${isType ? ' ' : ''}${kind} \`${mnemonic}\` in dialect \`${dialect}\``, bodyStart);
    return syntax.parse(this.elementParser);
  }

  private opaqueBody({ dialect, bodyStart, bodyEnd, blamed }: DialectSpan, end: number, isType: boolean): OpaqueBody {
    if (!/^[A-Za-z_][\w$]*$/.test(dialect)) this.fail(`invalid dialect namespace '"${dialect}"'`, blamed);
    if (!this.context.allowUnregisteredDialects && !isUpstreamDialect(dialect)) {
      const text = `"${dialect}"<"${byteStringOf(this.scanner.bytes, bodyStart, bodyEnd)}">`;
      const what = isType ? `\`!${text}\` type` : `#${text} : '${this.typeAfter(end)}' attribute`;
      this.fail(`${what} ${UNREGISTERED}`, blamed);
    }
    return readOpaqueBody(this, bodyStart, bodyEnd);
  }

  private typeAfter(offset: number): Type {
    this.scanner.restartAt(offset);
    return this.skipToken(T.Colon) ? this.invoke(this.typeRule) : noneType;
  }
}
