import { ArrayAttr, FloatAttr, type IntegerAttr, StringAttr } from '../attributes.ts';
import type { Context } from '../context.ts';
import { Attribute, type Element } from '../element.ts';
import type { ElementPrinter } from '../element-printer.ts';
import type { ShapedType } from '../shaped-types.ts';
import { ComplexType } from '../types.ts';
import { printHex } from './hex.ts';
import { ListWriter } from './list-writer.ts';
import {
  elementSize,
  isOneBit,
  packBits,
  packScalars,
  readScalar,
  type ScalarType,
  scalarAttribute,
  scalarSize,
  scalarTypeOf,
} from './scalars.ts';

const DEFAULT_HEX_THRESHOLD = 100;

/** What stands for the elements that the print options leave out. */
export const ELIDED_ELEMENTS = 'dense_resource<__elided__>';

/** A constant of a shaped type: dense, sparse or held in a resource. */
export abstract class ElementsAttr extends Attribute {
  abstract override readonly type: ShapedType;
}

/** `dense<...>`. Its type has a static shape. Elements that are all equal are always held as a splat. */
export abstract class DenseAttr extends ElementsAttr {
  /** Whether one stored element stands for all. */
  abstract readonly isSplat: boolean;

  /** Approximate for a splat of more than 2^53 elements. */
  get count(): number {
    return Number(this.type.elementCount());
  }

  /** The element at a row-major index. A complex one is an array of its two parts. */
  abstract attributeAt(context: Context, index: number): Attribute;

  /** The same elements under a type with as many of them. A splat takes any static shape. */
  abstract reshape(context: Context, type: ShapedType): DenseAttr;

  /** The elements at `indices`, under a type with that many. */
  abstract gather(context: Context, type: ShapedType, indices: readonly number[]): DenseAttr;

  /** Writes what stands between the angle brackets. */
  abstract printLiteral(printer: ElementPrinter): void;

  splatAttribute(context: Context): Attribute | undefined {
    return this.isSplat ? this.attributeAt(context, 0) : undefined;
  }

  isElidedBy({ options }: ElementPrinter): boolean {
    return options.elideElementsAbove !== undefined && !this.isSplat && this.count > options.elideElementsAbove;
  }

  override children(): readonly Element[] {
    return [this.type];
  }

  override withChildren(context: Context, [type]: readonly ShapedType[]): DenseAttr {
    return this.reshape(context, type);
  }

  print(printer: ElementPrinter): void {
    if (this.isElidedBy(printer)) {
      printer.text(ELIDED_ELEMENTS);
      return;
    }
    printer.text('dense<');
    this.printLiteral(printer);
    printer.text('>');
  }
}

function repeatsFirst(data: Uint8Array, size: number): boolean {
  for (let at = size; at < data.length; at++) if (data[at] !== data[at - size]) return false;
  return true;
}

/**
 * Dense integers, floats or complex numbers, as packed bytes. A "value" is an integer in canonical form or the bits
 * of a float; a complex element is two values in a row.
 */
export class DenseElementsAttr extends DenseAttr {
  readonly scalarType: ScalarType;
  readonly isSplat: boolean;

  constructor(
    readonly type: ShapedType,
    readonly data: Uint8Array,
  ) {
    super();
    this.scalarType = scalarTypeOf(type.elementType)!;
    this.isSplat = data.length > 0 && data.length === elementSize(type.elementType);
  }

  /** `data` holds every element, or one for a splat. It is kept, so the caller must not change it afterwards. */
  static fromBytes(context: Context, type: ShapedType, data: Uint8Array): DenseElementsAttr {
    const size = elementSize(type.elementType);
    const shrinks = data.length > size && repeatsFirst(data, size);
    return context.intern(DenseElementsAttr, type, shrinks ? data.slice(0, size) : data);
  }

  /** `values` are those of every element, or of one for a splat. Integers wrap to fit. */
  static get(context: Context, type: ShapedType, values: readonly bigint[]): DenseElementsAttr {
    return DenseElementsAttr.fromBytes(context, type, packScalars(scalarTypeOf(type.elementType)!, values));
  }

  /** The value of all elements, if they are one and the same integer or float. */
  get splatValue(): bigint | undefined {
    return this.isSplat && this.scalarType === this.type.elementType ? this.valueAt(0) : undefined;
  }

  valueAt(index: number): bigint {
    const stored = this.isSplat ? index % (this.data.length / scalarSize(this.scalarType)) : index;
    return readScalar(this.scalarType, this.data, stored);
  }

  /** Spells a splat out, so ask `isSplat` first where the shape may be huge. */
  values(): bigint[] {
    const length = this.type.elementType instanceof ComplexType ? 2 * this.count : this.count;
    return Array.from({ length }, (_, index) => this.valueAt(index));
  }

  attributeAt(context: Context, index: number): Attribute {
    const scalarAt = (at: number): Attribute => scalarAttribute(context, this.scalarType, this.valueAt(at));
    if (this.scalarType === this.type.elementType) return scalarAt(index);
    return ArrayAttr.get(context, [scalarAt(2 * index), scalarAt(2 * index + 1)]);
  }

  /** The element type may change too, to one of the same width: that is a bitcast. */
  reshape(context: Context, type: ShapedType): DenseElementsAttr {
    return DenseElementsAttr.fromBytes(context, type, this.data);
  }

  gather(context: Context, type: ShapedType, indices: readonly number[]): DenseElementsAttr {
    const size = elementSize(type.elementType);
    const data = new Uint8Array(indices.length * size);
    for (let at = 0; at < data.length; at++) {
      data[at] = this.data[(this.isSplat ? 0 : indices[Math.floor(at / size)] * size) + (at % size)];
    }
    return DenseElementsAttr.fromBytes(context, type, data);
  }

  printLiteral(printer: ElementPrinter): void {
    const threshold = printer.options.hexElementsAbove ?? DEFAULT_HEX_THRESHOLD;
    if (this.isSplat) this.printList(printer, [], 1);
    else if (threshold < 0 || this.count <= threshold) this.printList(printer, this.type.shape!, this.count);
    else printHex(printer, isOneBit(this.type.elementType) ? packBits(this.data) : this.data);
  }

  /** Writes `count` elements as decimal numbers, nested by `shape`. */
  printList(printer: ElementPrinter, shape: readonly bigint[], count: number): void {
    const { scalarType, data, isSplat } = this;
    const isComplex = scalarType !== this.type.elementType;
    const writer = new ListWriter(printer);
    writer.nested(shape, count, (position) => {
      const index = isSplat ? 0 : position;
      if (!isComplex) return writer.scalar(scalarType, data, index);
      writer.text('(');
      writer.scalar(scalarType, data, 2 * index);
      writer.text(',');
      writer.scalar(scalarType, data, 2 * index + 1);
      writer.text(')');
    });
  }
}

/** Dense elements of any type that is not a number, as byte strings. */
export class DenseStringElementsAttr extends DenseAttr {
  readonly isSplat: boolean;

  constructor(
    readonly type: ShapedType,
    readonly strings: readonly string[],
  ) {
    super();
    this.isSplat = strings.length === 1;
  }

  /** `strings` holds every element, or one for a splat. */
  static get(context: Context, type: ShapedType, strings: readonly string[]): DenseStringElementsAttr {
    const allEqual = strings.every((string) => string === strings[0]);
    return context.intern(DenseStringElementsAttr, type, allEqual ? strings.slice(0, 1) : strings);
  }

  attributeAt(context: Context, index: number): StringAttr {
    return StringAttr.get(context, this.stringAt(index), this.type.elementType);
  }

  reshape(context: Context, type: ShapedType): DenseStringElementsAttr {
    return DenseStringElementsAttr.get(context, type, this.strings);
  }

  gather(context: Context, type: ShapedType, indices: readonly number[]): DenseStringElementsAttr {
    const strings = indices.map((index) => this.stringAt(index));
    return DenseStringElementsAttr.get(context, type, strings);
  }

  printLiteral(printer: ElementPrinter): void {
    const writer = new ListWriter(printer);
    writer.nested(this.isSplat ? [] : this.type.shape!, this.strings.length, (index) => {
      writer.flush();
      printer.string(this.strings[index]);
    });
  }

  private stringAt(index: number): string {
    return this.strings[this.isSplat ? 0 : index];
  }
}

function valuesOf(element: Attribute): bigint | bigint[] {
  if (element instanceof ArrayAttr) return element.values.flatMap(valuesOf);
  return element instanceof FloatAttr ? element.bits : (element as IntegerAttr).value;
}

/** The inverse of `attributeAt`: `elements` are all of them, or one for a splat. */
export function denseFromAttributes(context: Context, type: ShapedType, elements: readonly Attribute[]): DenseAttr {
  if (scalarTypeOf(type.elementType)) return DenseElementsAttr.get(context, type, elements.flatMap(valuesOf));
  const strings = elements.map((element) => (element as StringAttr).value);
  return DenseStringElementsAttr.get(context, type, strings);
}
