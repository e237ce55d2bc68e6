import type { Context } from './context.ts';
import { type Element, Type } from './element.ts';
import type { ElementPrinter } from './element-printer.ts';
import { predefine } from './interner.ts';
import { BF16, F16, F32, F64, FLOAT_FORMATS, type FloatFormat } from './numbers/float-format.ts';

export type Signedness = 'signless' | 'signed' | 'unsigned';

const INTEGER_PREFIXES: Record<Signedness, string> = { signless: 'i', signed: 'si', unsigned: 'ui' };

export class IntegerType extends Type {
  constructor(
    readonly width: number,
    readonly signedness: Signedness,
  ) {
    super();
  }

  static get(context: Context, width: number, signedness: Signedness = 'signless'): IntegerType {
    const common = signedness === 'signless' ? COMMON_INTEGERS.get(width) : undefined;
    return common ?? context.intern(IntegerType, width, signedness);
  }

  print(printer: ElementPrinter): void {
    printer.text(`${INTEGER_PREFIXES[this.signedness]}${this.width}`);
  }
}

const COMMON_INTEGERS = new Map(
  [1, 8, 16, 32, 64].map((width) => [width, predefine(new IntegerType(width, 'signless'))]),
);
export const [i1, i8, i16, i32, i64] = COMMON_INTEGERS.values();

export class IndexType extends Type {
  /** The width of index constants, whatever the target. */
  readonly width = 64;
  declare private readonly isIndex: true;

  print(printer: ElementPrinter): void {
    printer.text('index');
  }
}

export const indexType = predefine(new IndexType());

class NoneType extends Type {
  declare private readonly isNone: true;

  print(printer: ElementPrinter): void {
    printer.text('none');
  }
}

export const noneType = predefine(new NoneType());

export class FloatType extends Type {
  readonly width: number;

  constructor(readonly format: FloatFormat) {
    super();
    this.width = format.width;
  }

  static get(format: FloatFormat): FloatType {
    return FLOAT_TYPES.get(format)!;
  }

  print(printer: ElementPrinter): void {
    printer.text(this.format.name);
  }
}

const FLOAT_TYPES = new Map(FLOAT_FORMATS.map((format) => [format, predefine(new FloatType(format))]));
export const [f16, bf16, f32, f64] = [F16, BF16, F32, F64].map(FloatType.get);

export class FunctionType extends Type {
  constructor(
    readonly inputs: readonly Type[],
    readonly results: readonly Type[],
  ) {
    super();
  }

  static get(context: Context, inputs: readonly Type[], results: readonly Type[]): FunctionType {
    return context.intern(FunctionType, inputs, results);
  }

  override children(): readonly Element[] {
    return [...this.inputs, ...this.results];
  }

  override withChildren(context: Context, children: readonly Type[]): FunctionType {
    return FunctionType.get(context, children.slice(0, this.inputs.length), children.slice(this.inputs.length));
  }

  print(printer: ElementPrinter): void {
    printer.text('(');
    printer.types(this.inputs);
    printer.text(') -> ');
    printResultTypes(printer, this.results);
  }
}

/** What follows an arrow: in parentheses, unless it is one type that has no arrow of its own. */
export function printResultTypes(printer: ElementPrinter, results: readonly Type[]): void {
  const isBare = results.length === 1 && !(results[0] instanceof FunctionType);
  if (!isBare) printer.text('(');
  printer.types(results);
  if (!isBare) printer.text(')');
}

export class ComplexType extends Type {
  declare private readonly isComplex: true;

  constructor(readonly elementType: Type) {
    super();
  }

  static get(context: Context, elementType: Type): ComplexType {
    return context.intern(ComplexType, elementType);
  }

  override children(): readonly Element[] {
    return [this.elementType];
  }

  override withChildren(context: Context, [elementType]: readonly Type[]): ComplexType {
    return ComplexType.get(context, elementType);
  }

  print(printer: ElementPrinter): void {
    printer.text('complex<');
    printer.type(this.elementType);
    printer.text('>');
  }
}

const LONGEST_TUPLE_WITHOUT_ALIAS = 16;

export class TupleType extends Type {
  constructor(readonly types: readonly Type[]) {
    super();
  }

  static get(context: Context, types: readonly Type[]): TupleType {
    return context.intern(TupleType, types);
  }

  override children(): readonly Element[] {
    return this.types;
  }

  override withChildren(context: Context, types: readonly Type[]): TupleType {
    return TupleType.get(context, types);
  }

  override aliasName(): string | undefined {
    return this.types.length > LONGEST_TUPLE_WITHOUT_ALIAS ? 'tuple' : undefined;
  }

  print(printer: ElementPrinter): void {
    printer.text('tuple<');
    printer.types(this.types);
    printer.text('>');
  }
}

export function isSignlessInteger(type: Type): type is IntegerType {
  return type instanceof IntegerType && type.signedness === 'signless';
}

export function isUnsignedInteger(type: Type): boolean {
  return type instanceof IntegerType && type.signedness === 'unsigned';
}

export function isIntegerOrIndex(type: Type): type is IntegerType | IndexType {
  return type instanceof IntegerType || type === indexType;
}

export function isIntegerOrFloat(type: Type): type is IntegerType | FloatType {
  return type instanceof IntegerType || type instanceof FloatType;
}
