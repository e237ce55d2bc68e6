// Users' passes and dialects: the built-in kinds, checked when they are defined and given ordinary strings.

import { materializeConstant } from '../dialects/arith/constants.ts';
import { StringAttr } from '../ir/attributes.ts';
import { type AttrConstraint, StringProperty as ByteStringProperty } from '../ir/constraints/attributes.ts';
import type { Dialect, ElementSyntax } from '../ir/dialect.ts';
import type { Attribute, Type } from '../ir/element.ts';
import { customSyntax } from '../ir/format/syntax.ts';
import type { OpDefinition } from '../ir/op-definition.ts';
import type { OptionValues, PassOptions } from '../passes/options.ts';
import type { Pass } from '../passes/pass.ts';
import type { DialectRules } from '../rewrite/dialect-rules.ts';
import type { Pattern } from '../rewrite/pattern.ts';
import { mixedToText } from './text.ts';

const kinds = new WeakMap<object, 'pass' | 'dialect'>();

export function isPass(value: unknown): value is Pass {
  return kinds.get(value as object) === 'pass';
}

export function isDialect(value: unknown): value is Dialect {
  return kinds.get(value as object) === 'dialect';
}

/** Throws if two different things have one name. */
export function withAdded<T extends { readonly name: string }>(
  kind: string,
  known: readonly T[],
  added: readonly T[],
): T[] {
  const all = [...new Set([...known, ...added])];
  const clash = added.find((each) => all.some((other) => other !== each && other.name === each.name));
  if (clash) throw new Error(`there is already a ${kind} named '${clash.name}'`);
  return all;
}

function decoded(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(decoded);
  return typeof value === 'string' ? mixedToText(value) : value;
}

/** Infers the types of the options and the names of the statistics. */
export function definePass<O extends PassOptions = Record<never, never>, Statistic extends string = never>(
  spec: Pass<O, Statistic>,
): Pass<O, Statistic> {
  if (!/^[a-z][\w-]*$/i.test(spec.name ?? ''))
    throw new Error(`a pass needs a name like 'my-pass', not '${spec.name}'`);
  if (typeof spec.run !== 'function') throw new Error(`pass '${spec.name}' needs a run function`);
  if (spec.run.constructor.name === 'AsyncFunction') throw new Error(`pass '${spec.name}' cannot be async`);
  const pass: Pass<O, Statistic> = {
    ...spec,
    summary: spec.summary ?? '',
    run(root, options, run) {
      const values = Object.fromEntries(Object.entries(options).map(([key, value]) => [key, decoded(value)]));
      spec.run(root, values as OptionValues<O>, run);
    },
  };
  kinds.set(pass, 'pass');
  return pass;
}

export interface DialectSpec extends Pick<DialectRules, 'folds' | 'materializeConstant'> {
  /** What the names of its ops, types and attributes start with. */
  readonly name: string;
  readonly summary?: string;
  readonly ops?: readonly OpDefinition[];
  readonly types?: readonly { readonly name: string; readonly syntax: ElementSyntax<Type> }[];
  readonly attributes?: readonly { readonly name: string; readonly syntax: ElementSyntax<Attribute> }[];
  /** What `canonicalize` applies. */
  readonly patterns?: readonly Pattern[];
}

/** Without a `materializeConstant`, what the folds give becomes an `arith.constant`. */
export function defineDialect(spec: DialectSpec): Dialect {
  const { name, summary, ops = [], types = [], attributes = [], folds, patterns = [] } = spec;
  if (!/^[A-Za-z_]\w*$/.test(name ?? '')) throw new Error(`a dialect needs a name like 'toy', not '${name}'`);
  const stray = [...ops, ...types, ...attributes].find((part) => !part.name.startsWith(`${name}.`));
  if (stray) throw new Error(`'${stray.name}' is listed in dialect '${name}', so it must start with '${name}.'`);
  for (const parts of [ops, types, attributes]) withAdded<{ name: string }>('definition', [], parts);
  // A mistake in a format shows here, and not when some input first has the op.
  for (const op of ops) customSyntax(op);
  const dialect: Dialect = {
    name,
    summary,
    ops,
    types: types.map(({ syntax }) => syntax),
    attributes: attributes.map(({ syntax }) => syntax),
    rules: () => ({
      folds,
      patterns: { [name]: patterns },
      materializeConstant: spec.materializeConstant ?? materializeConstant,
    }),
  };
  kinds.set(dialect, 'dialect');
  return dialect;
}

/** A string attribute, which views and builders see as ordinary text. */
export const StringProperty: AttrConstraint<string> = {
  ...ByteStringProperty,
  decode: (attribute) => (attribute as StringAttr).text,
  encode: StringAttr.ofText,
};
