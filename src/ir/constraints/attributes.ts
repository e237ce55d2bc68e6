import { AffineMapAttr } from '../affine/map.ts';
import {
  ArrayAttr,
  boolAttr,
  DictionaryAttr,
  IntegerAttr,
  StringAttr,
  SymbolRefAttr,
  TypeAttr,
  unitAttr,
} from '../attributes.ts';
import type { Context } from '../context.ts';
import type { Attribute, Type } from '../element.ts';
import type { ElementParser } from '../element-parser.ts';
import type { ElementPrinter } from '../element-printer.ts';
import { DenseArrayAttr } from '../elements/dense-array.ts';
import { type IntegerType, i1, i32, i64, indexType, noneType } from '../types.ts';
import type { TypeConstraint } from './types.ts';

/** What a property may hold, and how it reads as a plain value `T` in views and builders. */
export interface AttrConstraint<T = unknown> {
  /** Ends "attribute 'x' failed to satisfy constraint: ...". */
  readonly summary: string;
  /** Whether the attribute is of the right class. The parser refuses any other. */
  canHold(attribute: Attribute): boolean;
  /** The verifier's finer test, on an attribute that `canHold`. */
  accepts?(attribute: Attribute): boolean;
  decode(attribute: Attribute): T;
  /** No attribute means that the property is left out. */
  encode(context: Context, value: T): Attribute | undefined;
  /** The type that a format's `$name` takes for granted. */
  readonly impliedType?: Type;
  /** Syntax of its own for a format's `$name`. Where `isOptional`, it may find nothing. */
  parse?(parser: ElementParser, isOptional: boolean): Attribute | undefined;
  print?(printer: ElementPrinter, attribute: Attribute): void;
}

export const asItself = <A extends Attribute>(attribute: Attribute): A => attribute as A;

/** Attributes that pass `canHold`, seen as themselves. */
export function attrConstraint<A extends Attribute>(
  summary: string,
  canHold: (attribute: Attribute) => boolean,
): AttrConstraint<A> {
  return { summary, canHold, decode: asItself, encode: (_, value) => value };
}

/** Narrows `base`. `detail` goes after its summary. */
export function confined<T>(base: AttrConstraint<T>, detail: string, test: (value: T) => boolean): AttrConstraint<T> {
  return {
    ...base,
    summary: `${base.summary} ${detail}`,
    accepts: (attribute) => base.accepts?.(attribute) !== false && test(base.decode(attribute)),
  };
}

export const AnyAttr = attrConstraint<Attribute>('any attribute', () => true);

export const AffineMapProperty = attrConstraint<AffineMapAttr>(
  'AffineMap attribute',
  (attribute) => attribute instanceof AffineMapAttr,
);

/** Present or not. Declare it as `optional(Flag, false)`. */
export const Flag: AttrConstraint<boolean> = {
  summary: 'unit attribute',
  canHold: (attribute) => attribute === unitAttr,
  decode: () => true,
  encode: (_, value) => (value ? unitAttr : undefined),
};

function integerProperty(type: Type, summary: string): AttrConstraint<bigint> {
  return {
    summary,
    canHold: (attribute) => attribute instanceof IntegerAttr,
    accepts: (attribute) => attribute.type === type,
    decode: (attribute) => (attribute as IntegerAttr).value,
    encode: (context, value) => IntegerAttr.get(context, type, value),
    impliedType: type,
  };
}

export const I32Property = integerProperty(i32, '32-bit signless integer attribute');
export const I64Property = integerProperty(i64, '64-bit signless integer attribute');
export const IndexProperty = integerProperty(indexType, 'index attribute');

export const BoolProperty: AttrConstraint<boolean> = {
  summary: 'bool attribute',
  canHold: (attribute) => attribute instanceof IntegerAttr && attribute.type === i1,
  decode: (attribute) => (attribute as IntegerAttr).value !== 0n,
  encode: (_, value) => boolAttr(value),
  impliedType: i1,
};

export const StringProperty: AttrConstraint<string> = {
  summary: 'string attribute',
  canHold: (attribute) => attribute instanceof StringAttr,
  decode: (attribute) => (attribute as StringAttr).value,
  encode: (context, value) => StringAttr.get(context, value),
  impliedType: noneType,
};

/** A string that formats spell `@name`. */
export const SymbolNameProperty: AttrConstraint<string> = {
  ...StringProperty,
  parse(parser, isOptional) {
    const name = isOptional ? parser.optionalSymbolName() : parser.symbolName();
    return name === undefined ? undefined : StringAttr.get(parser.context, name);
  },
  print: (printer, attribute) => printer.symbolName((attribute as StringAttr).value),
};

export const FlatSymbolRefProperty: AttrConstraint<string> = {
  summary: 'flat symbol reference attribute',
  canHold: (attribute) => attribute instanceof SymbolRefAttr && attribute.nested.length === 0,
  decode: (attribute) => (attribute as SymbolRefAttr).root,
  encode: (context, value) => SymbolRefAttr.get(context, value),
  impliedType: noneType,
};

export function typeProperty<T extends Type>(
  summary: string,
  { accepts }: Pick<TypeConstraint, 'accepts'>,
): AttrConstraint<T> {
  return {
    summary,
    canHold: (attribute) => attribute instanceof TypeAttr,
    accepts: (attribute) => accepts((attribute as TypeAttr).value),
    decode: (attribute) => (attribute as TypeAttr).value as T,
    encode: (context, value) => TypeAttr.get(context, value),
  };
}

/** `[a, b]`, of what `element` allows. */
export function arrayProperty<T>(element: AttrConstraint<T>, summary: string): AttrConstraint<readonly T[]> {
  return {
    summary,
    canHold: (attribute) => attribute instanceof ArrayAttr,
    accepts: (attribute) => (attribute as ArrayAttr).values.every((value) => satisfies(value, element)),
    decode: (attribute) => (attribute as ArrayAttr).values.map((value) => element.decode(value)),
    encode: (context, values) =>
      ArrayAttr.get(
        context,
        values.map((value) => element.encode(context, value)!),
      ),
    impliedType: noneType,
  };
}

export const DictionaryArrayProperty = arrayProperty(
  attrConstraint<DictionaryAttr>('dictionary of named attribute values', (value) => value instanceof DictionaryAttr),
  'Array of dictionary attributes',
);

function denseArrayProperty<T extends bigint | number>(
  type: IntegerType,
  decode: (attribute: DenseArrayAttr) => readonly T[],
): AttrConstraint<readonly T[]> {
  return {
    summary: `i${type.width} dense array attribute`,
    canHold: (attribute) => attribute instanceof DenseArrayAttr && attribute.elementType === type,
    decode,
    encode: (context, values) => DenseArrayAttr.get(context, type, values),
    parse(parser, isOptional) {
      if (isOptional && !parser.at('[')) return undefined;
      const values = parser.commaSeparated(() => {
        const { offset } = parser;
        const value = parser.integer();
        return BigInt.asIntN(type.width, value) === value ? value : parser.fail('integer value too large', offset);
      }, '[]');
      return DenseArrayAttr.get(parser.context, type, values);
    },
    print: (printer, attribute) => printer.text(`[${(attribute as DenseArrayAttr).values.join(', ')}]`),
  };
}

export const I32ArrayProperty = denseArrayProperty(i32, (array) => array.numbers);
export const I64ArrayProperty = denseArrayProperty(i64, (array) => array.values);

export function satisfies(attribute: Attribute, constraint: AttrConstraint): boolean {
  return constraint.canHold(attribute) && constraint.accepts?.(attribute) !== false;
}
