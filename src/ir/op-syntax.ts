// What an op's custom syntax reads from and writes to. The parser and the printer implement these.
import type { AffineExpr } from './affine/expr.ts';
import type { AffineMapAttr } from './affine/map.ts';
import type { DictionaryAttr } from './attributes.ts';
import type { TypeKind } from './constraints/types.ts';
import type { Type } from './element.ts';
import type { Delimiter, ElementParser } from './element-parser.ts';
import type { ElementPrinter } from './element-printer.ts';
import type { Block, Loc, Op, Region, Value } from './handles.ts';
import type { OpDefinition } from './op-definition.ts';
import type { Store } from './store/store.ts';

/** `%x` or `%x#1` as written. It becomes a value once its type is known. */
export interface OperandName {
  /** Equal for equal names. */
  readonly key: number;
  /** The number after `#`, or 0. */
  readonly resultNumber: number;
  readonly start: number;
  readonly end: number;
}

/** A location alias that may be defined further down the file. */
export interface PendingLocation {
  readonly key: number;
  readonly start: number;
}

/** The declaration of a block argument in an op's own syntax. */
export interface ArgumentDeclaration {
  readonly name: OperandName;
  /** Syntax that does not spell it sets it before the region is parsed. */
  type?: Type;
  readonly attributes?: DictionaryAttr;
  readonly location?: Loc | PendingLocation;
}

/** It has no way to the IR, so what an op's syntax reads follows from the text alone, and can be remembered. */
export interface OpParser extends ElementParser {
  /** Where the op's name starts. */
  readonly nameOffset: number;

  atOperand(): boolean;
  operand(): OperandName;
  /** Any number with commas between, inside `delimiter` where one is given. */
  operands(delimiter?: Delimiter): OperandName[];
  resolve(name: OperandName, type: Type): Value;
  /** One type for all, or one each: then a difference in number is an error at `offset`. */
  resolveAll(names: readonly OperandName[], types: Type | readonly Type[], offset?: number): Value[];

  /** `%x`, then `: type` and `{attributes}` where allowed, then perhaps `loc(...)`. */
  argument(allowed?: { readonly type?: boolean; readonly attributes?: boolean }): ArgumentDeclaration;
  /** `(%argument = %operand, ...)` */
  assignments(): { arguments: ArgumentDeclaration[]; operands: OperandName[] };
  /** `{ ... }`. With `terminator`, the region gets a block and that terminator where the text has none. */
  region(entryArguments?: readonly ArgumentDeclaration[], terminator?: OpDefinition): Region;
  /** Whether a region has no block, as `{}` has none unless it is given arguments or a terminator. */
  isEmpty(region: Region): boolean;

  atSuccessor(): boolean;
  successor(): Block;

  /** `{name = value, ...}`, or nothing. */
  attrDict(): DictionaryAttr;
  /** `attributes {name = value, ...}`, or nothing. */
  attrDictWithKeyword(): DictionaryAttr;

  typeOfKind(kind: TypeKind | undefined): Type;
  /** At least one, with commas between. */
  types(): Type[];
  /** `-> type` or `-> (types)`, or nothing. */
  optionalArrowTypes(): Type[];

  /** `(d0) -> (d0)`, with no `affine_map<>` around it. */
  affineMap(): AffineMapAttr;
  /** An expression over `%x` and `symbol(%y)`. `variableFor` says which dimension or symbol each one is. */
  affineExpr(variableFor: (name: OperandName, isSymbol: boolean) => AffineExpr): AffineExpr;
}

export interface RegionStyle {
  /** The op's own syntax has declared them. */
  readonly omitEntryArguments?: boolean;
  readonly omitTerminators?: boolean;
  /** An entry block with nothing in it still gets its label. */
  readonly labelEmptyEntry?: boolean;
}

export interface OpPrinter extends ElementPrinter {
  readonly ir: Store;

  value(value: Value): void;
  /** With commas between. */
  values(values: readonly Value[]): void;
  /** The same for a run of the op's operands, by default all. */
  operands(op: Op, start?: number, end?: number): void;
  /** A block argument's declaration: `%x: type {attributes} loc(...)`. */
  argument(argument: Value, style?: { readonly omitType?: boolean; readonly attributes?: DictionaryAttr }): void;
  region(region: Region, style?: RegionStyle): void;
  successor(block: Block): void;

  /**
   * A space and `{...}` with the op's attributes and properties, or nothing. It leaves out those in `omitted`, and
   * segment sizes. `keyword` goes in front, as in ` attributes {...}`.
   */
  attrDict(op: Op, omitted?: readonly string[], keyword?: string): void;
  /** ` -> type` or ` -> (types)`, or nothing if there are none. */
  optionalArrowTypes(types: readonly Type[]): void;
  /** `(inputs) -> results` */
  functionType(inputs: readonly Type[], results: readonly Type[]): void;

  /** Starts a line at the op's own depth, or `deeper` levels further in. */
  newline(deeper?: number): void;
}

/**
 * The code behind `custom<Name>(parameters)` in a format. By the kind of parameter, `parse` returns and `print` gets:
 *
 * | Parameter   | `parse`                              | `print`                |
 * |-------------|--------------------------------------|------------------------|
 * | operands    | `OperandName[]`, or lists of them    | `Value[]`, or lists    |
 * | `type(...)` | `Type[]`, or lists of them           | `Type[]`, or lists     |
 * | property    | `Attribute`, or undefined            | the same               |
 * | regions     | `Region[]`                           | the same               |
 * | successors  | `Block[]`                            | the same               |
 *
 * `parse` returns one entry for each parameter in order, except that it is given those in `ref(...)`.
 * At the start of an optional group it may return undefined, having read nothing.
 */
export interface Directive {
  parse(parser: OpParser, ...refs: never[]): readonly unknown[] | undefined;
  print(printer: OpPrinter, ...parameters: never[]): void;
}
