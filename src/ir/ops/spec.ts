// The vocabulary of `defineOp`, and the types of views and builder arguments that follow from it.
import type { DictionaryAttr } from '../attributes.ts';
import type { AttrConstraint } from '../constraints/attributes.ts';
import type { TypeConstraint } from '../constraints/types.ts';
import type { Context } from '../context.ts';
import type { Type } from '../element.ts';
import type { Block, Op, Region, Value } from '../handles.ts';
import type { Store } from '../store/store.ts';

export interface Optional<C> {
  readonly arity: 'optional';
  readonly of: C;
}

export interface Variadic<C> {
  readonly arity: 'variadic';
  readonly of: C;
}

export interface Nested {
  readonly arity: 'nested';
  readonly of: TypeConstraint;
  readonly sizesProperty: string;
}

export interface Defaulted<T> {
  /** 'filled' is stored in a new op; 'implied' stays absent. */
  readonly arity: 'filled' | 'implied';
  readonly of: AttrConstraint<T>;
  readonly value: T;
}

/** Zero or one operand, result or property. An absent property reads as `fallback`, where that is given. */
export function optional<C extends TypeConstraint | AttrConstraint>(of: C): Optional<C>;
export function optional<T>(of: AttrConstraint<T>, fallback: NoInfer<T>): Defaulted<T>;
export function optional(of: unknown, fallback?: unknown): unknown {
  return fallback === undefined ? { arity: 'optional', of } : { arity: 'implied', of, value: fallback };
}

/** A property that every op has: `value`, unless it is given. */
export function withDefault<T>(of: AttrConstraint<T>, value: NoInfer<T>): Defaulted<T> {
  return { arity: 'filled', of, value };
}

/** Any number of operands, results, regions or successors. */
export function variadic<C>(of: C): Variadic<C> {
  return { arity: 'variadic', of };
}

/** Any number of operand lists, whose lengths the op keeps in the property `sizesProperty`. */
export function variadicLists(of: TypeConstraint, sizesProperty: string): Nested {
  return { arity: 'nested', of, sizesProperty };
}

export interface RegionConstraint {
  readonly summary: string;
  accepts(blockCount: number): boolean;
}

export const AnyRegion: RegionConstraint = { summary: 'any region', accepts: () => true };
export const OneBlock: RegionConstraint = { summary: 'region with 1 blocks', accepts: (count) => count === 1 };
export const AtMostOneBlock: RegionConstraint = {
  summary: 'region with at most 1 blocks',
  accepts: (count) => count <= 1,
};

export const Successor = 'successor';

export type ValueSpecs = Record<string, TypeConstraint | Optional<TypeConstraint> | Variadic<TypeConstraint> | Nested>;
export type PropertySpecs = Record<string, AttrConstraint | Optional<AttrConstraint> | Defaulted<unknown>>;
export type RegionSpecs = Record<string, RegionConstraint | Variadic<RegionConstraint>>;
export type SuccessorSpecs = Record<string, string | Variadic<string>>;

/** An op seen through its definition. It reads the store on each access, so it never goes stale. */
export interface OpView {
  readonly ir: Store;
  readonly context: Context;
  readonly op: Op;
}

type Group<Spec, Item> = Spec extends { arity: 'variadic' }
  ? Item[]
  : Spec extends { arity: 'nested' }
    ? Item[][]
    : Spec extends { arity: 'optional' }
      ? Item | undefined
      : Item;

type GroupArgument<Spec, Item> = Spec extends { arity: 'variadic' }
  ? readonly Item[]
  : Spec extends { arity: 'nested' }
    ? readonly (readonly Item[])[]
    : Item;

type PropertyValue<Spec> =
  Spec extends Optional<AttrConstraint<infer T>>
    ? T | undefined
    : Spec extends Defaulted<infer T>
      ? T
      : Spec extends AttrConstraint<infer T>
        ? T
        : never;

/** The names whose spec is a plain constraint. */
type Needed<Specs> = { [Name in keyof Specs]: Specs[Name] extends { arity: string } ? never : Name }[keyof Specs];

export type View<Operands, Results, Properties, Regions, Successors> = OpView & {
  readonly [Name in keyof Operands]: Group<Operands[Name], Value>;
} & { readonly [Name in keyof Results]: Group<Results[Name], Value> } & {
  readonly [Name in keyof Properties]: PropertyValue<Properties[Name]>;
} & { readonly [Name in keyof Regions]: Group<Regions[Name], Region> } & {
  readonly [Name in keyof Successors]: Group<Successors[Name], Block>;
};

/**
 * The parts of a new op, by name. A result's name gives its type, and can be left out where that follows from the
 * rest. A region that is left out starts empty. Among `attributes`, one named like a property sets that property.
 */
export type Arguments<Operands, Results, Properties, Regions, Successors> = {
  [Name in Needed<Operands>]: Value;
} & { [Name in keyof Operands]?: GroupArgument<Operands[Name], Value> } & {
  [Name in keyof Results]?: GroupArgument<Results[Name], Type>;
} & { [Name in Needed<Properties>]: PropertyValue<Properties[Name]> } & {
  [Name in keyof Properties]?: PropertyValue<Properties[Name]>;
} & { [Name in keyof Regions]?: GroupArgument<Regions[Name], Region> } & {
  [Name in keyof Successors]: GroupArgument<Successors[Name], Block>;
} & { attributes?: DictionaryAttr };
