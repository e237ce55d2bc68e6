// Properties and dialect attributes whose values are keywords.
import { IntegerAttr } from '../attributes.ts';
import type { Context } from '../context.ts';
import type { ElementSyntax } from '../dialect.ts';
import { Attribute } from '../element.ts';
import type { ElementParser } from '../element-parser.ts';
import type { ElementPrinter } from '../element-printer.ts';
import { type IntegerType, i64 } from '../types.ts';
import type { AttrConstraint } from './attributes.ts';

/** What a property reads as, such as the union of an enum's keywords. */
export type ValueOf<Constraint> = Constraint extends AttrConstraint<infer T> ? T : never;

/** One of `cases`, stored as its position. `name` is the property's, for messages. */
export function integerEnum<const Case extends string>(
  name: string,
  cases: readonly Case[],
  { type = i64, summary }: { readonly type?: IntegerType; readonly summary?: string } = {},
): AttrConstraint<Case> & { readonly cases: readonly Case[] } {
  const decode = (attribute: Attribute): Case => cases[Number((attribute as IntegerAttr).value)];
  const encode = (context: Context, value: Case): Attribute =>
    IntegerAttr.get(context, type, BigInt(cases.indexOf(value)));
  return {
    cases,
    summary: summary ?? `allowed ${type.width}-bit signless integer cases: ${[...cases.keys()].join(', ')}`,
    canHold: (attribute) => attribute instanceof IntegerAttr && attribute.type === type && !!decode(attribute),
    decode,
    encode,
    parse(parser, isOptional) {
      const { offset } = parser;
      const word = (parser.optionalKeyword(cases) ?? parser.optionalString()) as Case | undefined;
      if (word === undefined) {
        if (isOptional) return undefined;
        const expected = 'expected string or keyword containing one of the following enum values';
        return parser.fail(`${expected} for attribute '${name}' [${cases.join(', ')}]`, offset);
      }
      if (!cases.includes(word)) parser.fail(`invalid ${name} attribute specification: "${word}"`, offset);
      return encode(parser.context, word);
    },
    print: (printer, attribute) => printer.text(decode(attribute)),
  };
}

export interface EnumSpec {
  readonly dialect: string;
  readonly mnemonic: string;
  readonly summary: string;
  /** How messages name the enum: "expected ... to be one of". */
  readonly enumName: string;
}

/** A dialect's own enum or set of flags. `value` is the position of a case, or a mask. */
class EnumAttr extends Attribute {
  constructor(
    readonly spelling: string,
    readonly value: number,
  ) {
    super();
  }

  print(printer: ElementPrinter): void {
    printer.text(this.spelling);
  }
}

/** Serves both as a property's constraint and as an entry of `Dialect.attributes`. */
export interface DialectEnum<T> extends AttrConstraint<T> {
  readonly syntax: ElementSyntax<Attribute>;
}

interface EnumCodec<T> {
  /** What stands around the body in the attribute's full syntax. */
  readonly prefix: string;
  readonly suffix: string;
  parseBody(parser: ElementParser): number;
  spellBody(value: number): string;
  fromNumber(value: number): T;
  toNumber(value: T): number;
}

function dialectEnum<T>({ mnemonic, summary }: EnumSpec, codec: EnumCodec<T>): DialectEnum<T> {
  const spellings: string[] = [];
  const attributeOf = (context: Context, value: number): EnumAttr => {
    spellings[value] ??= codec.prefix + codec.spellBody(value) + codec.suffix;
    return context.intern(EnumAttr, spellings[value], value);
  };
  const parse = (parser: ElementParser): Attribute => attributeOf(parser.context, codec.parseBody(parser));
  return {
    summary,
    syntax: { mnemonic, parse },
    canHold: (attribute) => attribute instanceof EnumAttr && attribute.spelling.startsWith(codec.prefix),
    decode: (attribute) => codec.fromNumber((attribute as EnumAttr).value),
    encode: (context, value) => attributeOf(context, codec.toNumber(value)),
    parse: (parser) => (parser.atHashName() ? parser.attribute() : parse(parser)),
    print: (printer, attribute) => printer.text(codec.spellBody((attribute as EnumAttr).value)),
  };
}

function parseCase(parser: ElementParser, { enumName }: EnumSpec, cases: readonly string[]): string {
  const { offset } = parser;
  const word = parser.optionalKeyword() ?? parser.optionalString() ?? parser.fail('expected valid keyword or string');
  return cases.includes(word) ? word : parser.fail(`expected ${enumName} to be one of: ${cases.join(', ')}`, offset);
}

/** `#dialect<mnemonic case>`, which a format's `$name` shortens to `case`. */
export function enumAttribute<const Case extends string>(spec: EnumSpec, cases: readonly Case[]): DialectEnum<Case> {
  return dialectEnum<Case>(spec, {
    prefix: `#${spec.dialect}<${spec.mnemonic} `,
    suffix: '>',
    parseBody: (parser) => cases.indexOf(parseCase(parser, spec, cases) as Case),
    spellBody: (value) => cases[value],
    fromNumber: (value) => cases[value],
    toNumber: (value) => cases.indexOf(value),
  });
}

/**
 * `#dialect.mnemonic<a, b>`, which a format's `$name` shortens to `<a, b>`. It reads as a mask. `masks` gives each
 * keyword's bits; a keyword for no bits or for several is printed where it equals the whole mask.
 */
export function flagsAttribute(
  spec: EnumSpec,
  masks: Readonly<Record<string, number>>,
  separator = ', ',
): DialectEnum<number> {
  const keywords = Object.keys(masks);
  const isOneBit = (mask: number): boolean => (mask & (mask - 1)) === 0;
  return dialectEnum<number>(spec, {
    prefix: `#${spec.dialect}.${spec.mnemonic}`,
    suffix: '',
    parseBody(parser) {
      parser.expect('<');
      const words = parser.commaSeparated(() => parseCase(parser, spec, keywords));
      parser.expect('>');
      return words.reduce((mask, word) => mask | masks[word], 0);
    },
    spellBody(mask) {
      const whole = keywords.find((word) => masks[word] === mask);
      return `<${whole ?? keywords.filter((word) => isOneBit(masks[word]) && masks[word] & mask).join(separator)}>`;
    },
    fromNumber: (mask) => mask,
    toNumber: (mask) => mask,
  });
}
