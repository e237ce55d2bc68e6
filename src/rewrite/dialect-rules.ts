import type { Builder } from '../ir/builder.ts';
import type { Context } from '../ir/context.ts';
import type { Registry } from '../ir/dialect.ts';
import type { Attribute, Type } from '../ir/element.ts';
import type { Op } from '../ir/handles.ts';
import type { Fold } from './fold.ts';
import { type Pattern, PatternSet } from './pattern.ts';

declare module '../ir/dialect.ts' {
  interface Dialect {
    /** The rules that simplify its ops. A function, so that a run which only reads and prints never builds them. */
    readonly rules?: () => DialectRules;
  }
}

export interface DialectRules {
  /**
   * A promise that spares the canonicalizer work. By default the rules may read and change anything.
   * 'isolated': they change only what lies in the nearest isolated op, and outside it read only ops without regions.
   * 'producers': also, for a root with one result, whether one applies depends only on that op, the ops that define its
   * operands, and the constants among the operands of those: not on where they stand or what the producers hold.
   */
  readonly reach?: 'isolated' | 'producers';
  readonly folds?: readonly Fold[];
  /** Rewrites that create constants for only some results. Drivers run them where they fold, whatever their patterns. */
  readonly partialFolds?: readonly Pattern[];
  /** The canonicalization patterns in the order to try them, under the labels that pass options use. */
  readonly patterns?: Readonly<Record<string, Pattern | readonly Pattern[]>>;
  /** Builds one constant op for what a fold of this dialect gave, if there is an op for that. */
  materializeConstant?(builder: Builder, value: Attribute, type: Type): Op | undefined;
}

const rulesByRegistry = new WeakMap<Registry, ReadonlyMap<string, DialectRules>>();

/** By the dialect's name. */
export function rulesOf(registry: Registry): ReadonlyMap<string, DialectRules> {
  return rulesByRegistry.getOrInsertComputed(
    registry,
    () => new Map(registry.dialects.map((dialect) => [dialect.name, dialect.rules?.() ?? {}])),
  );
}

export function canonicalPatterns(registry: Registry, isWanted = (_label: string): boolean => true): Pattern[] {
  return [...rulesOf(registry).values()].flatMap(({ patterns = {} }) =>
    Object.entries(patterns).flatMap(([label, each]) => (isWanted(label) ? each : [])),
  );
}

/** The partial folds of all dialects. Get them with `context.extension`. */
export class PartialFolds extends PatternSet {
  constructor(context: Context) {
    super([...rulesOf(context.registry).values()].flatMap(({ partialFolds = [] }) => partialFolds));
  }
}

/** All canonicalization patterns. Get them with `context.extension`, so that they are indexed once. */
export class CanonicalPatterns extends PatternSet {
  constructor(context: Context) {
    super(canonicalPatterns(context.registry));
  }
}
