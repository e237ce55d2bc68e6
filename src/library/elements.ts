// Types and attributes defined as data: their class, syntax and constraint all derive from a list of parameters.

import type { AttrConstraint } from '../ir/constraints/attributes.ts';
import { type DialectEnum, enumAttribute } from '../ir/constraints/enums.ts';
import type { TypeConstraint } from '../ir/constraints/types.ts';
import type { Context } from '../ir/context.ts';
import type { ElementSyntax } from '../ir/dialect.ts';
import { Attribute, Element, Type } from '../ir/element.ts';
import type { ElementParser } from '../ir/element-parser.ts';
import type { ElementPrinter } from '../ir/element-printer.ts';
import type { Complaint } from '../ir/ops/hooks.ts';
import type { Parameter } from './parameters.ts';

type Parameters = Readonly<Record<string, Parameter>>;
type Values<P> = { readonly [Name in keyof P]: P[Name] extends Parameter<infer T> ? T : never };

export interface ElementSpec<P extends Parameters> {
  /** Ends "operand #0 must be ...". By default the name. */
  readonly summary?: string;
  readonly parameters?: P;
  /** Literals in backticks and each `$parameter` once, from `<` to `>`. By default the parameters with commas between. */
  readonly format?: string;
  /** Returns what is wrong with the parameters, if anything. */
  verify?(parameters: Values<P>): Complaint;
}

/** A class for `instanceof`, whose instances have the parameters as fields. */
export type ElementClass<E, P> = (abstract new (
  ...args: never[]
) => E & Values<P>) & {
  readonly name: string;
  readonly syntax: ElementSyntax<E>;
  /** Equal parameters give the same object. Throws if `verify` refuses them. */
  get(context: Context, parameters?: Values<P>): E & Values<P>;
};

/** `name` is `dialect.mnemonic`. The result is also a constraint for operands and results. */
export function defineType<P extends Parameters = Record<never, never>>(
  name: string,
  spec: ElementSpec<P> = {},
): ElementClass<Type, P> & TypeConstraint {
  const { kind } = defineElement<Type, P>(Type, '!', name, spec);
  return Object.assign(kind, { summary: spec.summary ?? `!${name}`, accepts: (type: Type) => type instanceof kind });
}

/** `name` is `dialect.mnemonic`. The result is also a constraint for properties. */
export function defineAttribute<P extends Parameters = Record<never, never>>(
  name: string,
  spec: ElementSpec<P> = {},
): ElementClass<Attribute, P> & AttrConstraint<Attribute & Values<P>> {
  const { kind, shortSyntax } = defineElement<Attribute, P>(Attribute, '#', name, spec);
  // A parameter named `type` is the attribute's type, and the format has already shown it.
  kind.prototype.showsType = () => false;
  return Object.assign(kind, {
    ...shortSyntax,
    summary: spec.summary ?? `#${name}`,
    canHold: (attribute: Attribute) => attribute instanceof kind,
    decode: (attribute: Attribute) => attribute as Attribute & Values<P>,
    encode: (_: Context, attribute: Attribute) => attribute,
  });
}

/** A property that holds one of some keywords. An op's format shows the keyword, and views give it as a string. */
export function defineEnum<const Case extends string>(
  name: string,
  cases: readonly Case[],
): DialectEnum<Case> & { readonly name: string } {
  const [dialect, mnemonic] = splitName(name);
  return { ...enumAttribute({ dialect, mnemonic, summary: `#${name}`, enumName: name }, cases), name };
}

function splitName(name: string): string[] {
  const parts = /^(\w+)\.([A-Za-z_][\w.]*)$/.exec(name)?.slice(1);
  if (!parts) throw new Error(`a type or attribute needs a name like 'dialect.name', not '${name}'`);
  return parts;
}

/** A literal, or the name of a parameter. */
interface Piece {
  readonly text: string;
  readonly isParameter: boolean;
  readonly followsSpace: boolean;
}

function readFormat(name: string, keys: readonly string[], format: string | undefined): Piece[] {
  const usual = keys.length > 0 ? `\`<\` $${keys.join(' `,` $')} \`>\`` : '';
  const words = (format ?? usual).match(/`[^`]*`|[^\s`]+/g) ?? [];
  const refuse = (problem: string): Error => new Error(`the format of '${name}' ${problem}`);
  const unknown = words.find((word) => word[0] !== '`' && !keys.some((key) => word === `$${key}`));
  if (unknown) throw refuse(`has '${unknown}', which is neither a parameter nor a literal`);
  const missing = keys.find((key) => words.filter((word) => word === `$${key}`).length !== 1);
  if (missing) throw refuse(`must have '$${missing}' once`);
  if (words.length > 0 && (words[0] !== '`<`' || words.at(-1) !== '`>`')) throw refuse('must go from `<` to `>`');
  return words.map((word, i) => ({
    text: word.replace(/^[$`]|`$/g, ''),
    isParameter: word[0] === '$',
    followsSpace: i > 0 && !/^`[<([{]`$/.test(words[i - 1]) && !/^`[<>()[\]},]`$/.test(word),
  }));
}

function mapElements(value: unknown, replace: (element: Element) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapElements(item, replace));
  return value instanceof Element ? replace(value) : value;
}

function defineElement<E extends Element, P extends Parameters>(
  base: abstract new () => Element,
  sigil: string,
  name: string,
  { parameters = {} as P, format, verify }: ElementSpec<P>,
): { kind: ElementClass<E, P>; shortSyntax?: Pick<AttrConstraint, 'parse' | 'print'> } {
  type Fields = Record<string, unknown>;
  const keys = Object.keys(parameters);
  const taken = keys.find((key) => key === 'id' || key === 'print' || key in base.prototype);
  if (taken) throw new Error(`'${name}' cannot have a parameter named '${taken}'`);
  const pieces = readFormat(name, keys, format);
  const valuesOf = (fields: object): unknown[] => keys.map((key) => (fields as Fields)[key]);

  class Defined extends base {
    static readonly syntax = { mnemonic: splitName(name)[1], parse };

    constructor(...values: readonly unknown[]) {
      super();
      for (const [i, key] of keys.entries()) (this as Fields)[key] = values[i];
    }

    static get(context: Context, fields: Fields = {}): Defined {
      const missing = keys.find((key) => fields[key] === undefined);
      const complaint = missing ? `'${missing}' is missing` : verify?.(fields as Values<P>);
      if (complaint) throw new Error(`invalid ${sigil}${name}: ${complaint}`);
      // Lists are copied, since the context keeps them.
      return context.intern(Defined, ...(mapElements(valuesOf(fields), (element) => element) as unknown[]));
    }

    override children(): Element[] {
      const children: Element[] = [];
      mapElements(valuesOf(this), (child) => children.push(child));
      return children;
    }

    override withChildren(context: Context, children: readonly Element[]): Defined {
      let next = 0;
      return context.intern(Defined, ...(mapElements(valuesOf(this), () => children[next++]) as unknown[]));
    }

    print(printer: ElementPrinter): void {
      printer.text(sigil + name);
      printBody(printer, this);
    }
  }

  function printBody(printer: ElementPrinter, fields: object): void {
    for (const { text, isParameter, followsSpace } of pieces) {
      if (followsSpace) printer.text(' ');
      if (isParameter) parameters[text].print(printer, (fields as Fields)[text]);
      else printer.text(text);
    }
  }

  function parse(parser: ElementParser): Defined {
    const { offset } = parser;
    const fields: Fields = {};
    if (pieces.length === 0 && parser.at('<')) parser.fail(`${sigil}${name} has no parameters`);
    for (const { text, isParameter } of pieces) {
      if (isParameter) fields[text] = parameters[text].parse(parser);
      else parser.expect(text);
    }
    const complaint = verify?.(fields as Values<P>);
    return complaint ? parser.fail(complaint, offset) : parser.context.intern(Defined, ...valuesOf(fields));
  }

  /** As in MLIR, an op's format leaves out the attribute's name, where anything follows that. */
  function parseShort(parser: ElementParser, isOptional: boolean): Attribute | undefined {
    if (parser.atHashName()) return parser.attribute();
    return isOptional && !parser.at('<') ? undefined : (parse(parser) as Element as Attribute);
  }

  const kind = Object.defineProperty(Defined, 'name', { value: name }) as unknown as ElementClass<E, P>;
  return { kind, shortSyntax: pieces.length > 0 ? { parse: parseShort, print: printBody } : undefined };
}
