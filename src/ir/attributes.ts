import { decodeUtf8, encodeUtf8 } from './byte-string.ts';
import type { Context } from './context.ts';
import { Attribute, type Element, type Type } from './element.ts';
import type { ElementPrinter } from './element-printer.ts';
import { predefine } from './interner.ts';
import { convertFloat } from './numbers/float.ts';
import { spellFloat } from './numbers/float-text.ts';
import { wrapInteger } from './numbers/integer.ts';
import {
  type FloatType,
  f64,
  type IndexType,
  type IntegerType,
  i1,
  i64,
  isUnsignedInteger,
  noneType,
} from './types.ts';

export class UnitAttr extends Attribute {
  declare private readonly isUnit: true;

  print(printer: ElementPrinter): void {
    printer.text('unit');
  }
}

export const unitAttr = predefine(new UnitAttr());

export class IntegerAttr extends Attribute {
  constructor(
    override readonly type: IntegerType | IndexType,
    /** Sign-extended unless the type is unsigned, so `true` is -1n. */
    readonly value: bigint,
  ) {
    super();
  }

  /** `type` is an integer or index type, and `value` wraps to fit it. */
  static get(context: Context, type: Type, value: bigint): IntegerAttr {
    const integerType = type as IntegerType | IndexType;
    const wrapped = wrapInteger(value, integerType.width, isUnsignedInteger(type));
    return type === i1 ? boolAttr(wrapped !== 0n) : context.intern(IntegerAttr, integerType, wrapped);
  }

  override children(): readonly Element[] {
    return [this.type];
  }

  override withChildren(context: Context, [type]: readonly Type[]): IntegerAttr {
    return IntegerAttr.get(context, type, this.value);
  }

  override showsType(mayElide: boolean): boolean {
    return this.type !== i1 && !(mayElide && this.type === i64);
  }

  print(printer: ElementPrinter): void {
    if (this.type === i1) printer.text(this.value === 0n ? 'false' : 'true');
    else printer.integer(this.value);
  }
}

export const trueAttr = predefine(new IntegerAttr(i1, -1n));
export const falseAttr = predefine(new IntegerAttr(i1, 0n));

export function boolAttr(value: boolean): IntegerAttr {
  return value ? trueAttr : falseAttr;
}

export class FloatAttr extends Attribute {
  constructor(
    override readonly type: FloatType,
    readonly bits: bigint,
  ) {
    super();
  }

  static get(context: Context, type: FloatType, bits: bigint): FloatAttr {
    return context.intern(FloatAttr, type, bits);
  }

  override children(): readonly Element[] {
    return [this.type];
  }

  override withChildren(context: Context, [type]: readonly FloatType[]): FloatAttr {
    return FloatAttr.get(context, type, convertFloat(this.type.format, type.format, this.bits).bits);
  }

  /** Hex digits with no type would read back as an integer. */
  override showsType(mayElide: boolean): boolean {
    return !mayElide || this.type !== f64 || spellFloat(f64.format, this.bits).startsWith('0x');
  }

  print(printer: ElementPrinter): void {
    printer.text(spellFloat(this.type.format, this.bits));
  }
}

export class StringAttr extends Attribute {
  constructor(
    /** A byte string. */
    readonly value: string,
    override readonly type: Type | undefined,
  ) {
    super();
  }

  static get(context: Context, value: string, type?: Type): StringAttr {
    return context.intern(StringAttr, value, type === noneType ? undefined : type);
  }

  /** Holds ordinary text as UTF-8. */
  static ofText(context: Context, text: string): StringAttr {
    return StringAttr.get(context, encodeUtf8(text));
  }

  /** The value as ordinary text. */
  get text(): string {
    return decodeUtf8(this.value);
  }

  override children(): readonly Element[] {
    return this.type ? [this.type] : [];
  }

  override withChildren(context: Context, [type]: readonly Type[]): StringAttr {
    return StringAttr.get(context, this.value, type);
  }

  print(printer: ElementPrinter): void {
    printer.string(this.value);
  }
}

export class TypeAttr extends Attribute {
  constructor(readonly value: Type) {
    super();
  }

  static get(context: Context, value: Type): TypeAttr {
    return context.intern(TypeAttr, value);
  }

  override children(): readonly Element[] {
    return [this.value];
  }

  override withChildren(context: Context, [value]: readonly Type[]): TypeAttr {
    return TypeAttr.get(context, value);
  }

  print(printer: ElementPrinter): void {
    printer.type(this.value);
  }
}

export class ArrayAttr extends Attribute {
  constructor(readonly values: readonly Attribute[]) {
    super();
  }

  static get(context: Context, values: readonly Attribute[]): ArrayAttr {
    return context.intern(ArrayAttr, values);
  }

  override children(): readonly Element[] {
    return this.values;
  }

  override withChildren(context: Context, values: readonly Attribute[]): ArrayAttr {
    return ArrayAttr.get(context, values);
  }

  print(printer: ElementPrinter): void {
    printer.text('[');
    printer.commaSeparated(this.values, (value) => printer.attribute(value, 'may'));
    printer.text(']');
  }
}

const NO_NAMES: readonly string[] = [];

/** `@root::@nested::@leaf` */
export class SymbolRefAttr extends Attribute {
  constructor(
    readonly root: string,
    readonly nested: readonly string[],
  ) {
    super();
  }

  static get(context: Context, root: string, nested = NO_NAMES): SymbolRefAttr {
    return context.intern(SymbolRefAttr, root, nested);
  }

  print(printer: ElementPrinter): void {
    printer.symbolName(this.root);
    for (const name of this.nested) {
      printer.text('::');
      printer.symbolName(name);
    }
  }
}

export class DictionaryAttr extends Attribute {
  /** Most hold one entry, and this reaches it in two misses of the processor's cache fewer. */
  private readonly firstValue: Attribute | undefined;

  constructor(
    /** Sorted. */
    readonly names: readonly string[],
    readonly values: readonly Attribute[],
  ) {
    super();
    this.firstValue = values[0];
  }

  /** Of entries with one name, the last counts. */
  static get(context: Context, entries: Iterable<readonly [string, Attribute]>): DictionaryAttr {
    const byName: Map<string, Attribute> = entries instanceof Map ? entries : new Map(entries);
    const names = [...byName.keys()];
    if (names.some((name, i) => i > 0 && names[i - 1] > name)) names.sort();
    const values = names.map((name) => byName.get(name)!);
    return DictionaryAttr.ofSorted(context, names, values);
  }

  /** `names` is sorted and has no repeats. */
  static ofSorted(context: Context, names: readonly string[], values: readonly Attribute[]): DictionaryAttr {
    return names.length === 0 ? emptyDictionary : context.intern(DictionaryAttr, names, values);
  }

  get size(): number {
    return this.names.length;
  }

  get(name: string): Attribute | undefined {
    const { names } = this;
    for (let i = 0; i < names.length; i++) if (names[i] === name) return i === 0 ? this.firstValue : this.values[i];
    return undefined;
  }

  entries(): [string, Attribute][] {
    return this.names.map((name, i) => [name, this.values[i]]);
  }

  /** The dictionary with `name` set, or removed where `value` is undefined. */
  with(context: Context, name: string, value: Attribute | undefined): DictionaryAttr {
    const old = this.get(name);
    if (old === value) return this;
    if (value && old) {
      const { names, values } = this;
      const changed = new Array<Attribute>(values.length);
      for (let i = 0; i < values.length; i++) changed[i] = names[i] === name ? value : values[i];
      return DictionaryAttr.ofSorted(context, names, changed);
    }
    const entries = new Map(this.entries());
    if (value) entries.set(name, value);
    else entries.delete(name);
    return DictionaryAttr.get(context, entries);
  }

  override children(): readonly Element[] {
    return this.values;
  }

  override withChildren(context: Context, values: readonly Attribute[]): DictionaryAttr {
    return DictionaryAttr.ofSorted(context, this.names, values);
  }

  /** `omitted` names entries to leave out. */
  print(printer: ElementPrinter, omitted?: readonly string[]): void {
    printer.text('{');
    let isFirst = true;
    for (let i = 0; i < this.names.length; i++) {
      if (omitted?.includes(this.names[i])) continue;
      if (!isFirst) printer.text(', ');
      isFirst = false;
      printer.keywordOrString(this.names[i]);
      if (this.values[i] === unitAttr) continue;
      printer.text(' = ');
      printer.attribute(this.values[i]);
    }
    printer.text('}');
  }
}

export const emptyDictionary = predefine(new DictionaryAttr([], []));

/** An attribute with an identity of its own: it equals no other, whatever they refer to. */
export class DistinctAttr extends Attribute {
  constructor(readonly referenced: Attribute) {
    super();
  }

  static create(context: Context, referenced: Attribute = unitAttr): DistinctAttr {
    return context.add(new DistinctAttr(referenced));
  }

  override children(): readonly Element[] {
    return [this.referenced];
  }

  override withChildren(context: Context, [referenced]: readonly Attribute[]): DistinctAttr {
    return referenced === this.referenced ? this : DistinctAttr.create(context, referenced);
  }

  override aliasName(): string | undefined {
    return this.referenced === unitAttr ? undefined : 'distinct';
  }

  print(printer: ElementPrinter): void {
    printer.text(`distinct[${printer.distinctId(this)}]<`);
    if (this.referenced !== unitAttr) printer.attribute(this.referenced);
    printer.text('>');
  }
}
