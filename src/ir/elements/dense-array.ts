import type { Context } from '../context.ts';
import { Attribute, type Element } from '../element.ts';
import type { ElementPrinter } from '../element-printer.ts';
import { ListWriter } from './list-writer.ts';
import { packScalars, readScalar, type ScalarType } from './scalars.ts';

/** `array<i32: 1, 2>`: a flat list of packed numbers. */
export class DenseArrayAttr extends Attribute {
  private unpackedValues: readonly bigint[] | undefined;
  private unpackedNumbers: readonly number[] | undefined;

  constructor(
    readonly elementType: ScalarType,
    readonly length: number,
    readonly data: Uint8Array,
  ) {
    super();
  }

  static fromBytes(context: Context, elementType: ScalarType, length: number, data: Uint8Array): DenseArrayAttr {
    return context.intern(DenseArrayAttr, elementType, length, data);
  }

  /** `values` are integers, which wrap to fit, or the bits of floats. */
  static get(context: Context, elementType: ScalarType, values: readonly (bigint | number)[]): DenseArrayAttr {
    return DenseArrayAttr.fromBytes(context, elementType, values.length, packScalars(elementType, values.map(BigInt)));
  }

  /** Integers in canonical form, or the bits of floats. */
  get values(): readonly bigint[] {
    this.unpackedValues ??= Array.from({ length: this.length }, (_, i) => readScalar(this.elementType, this.data, i));
    return this.unpackedValues;
  }

  /** `values` for integers that are known to be small, such as segment sizes. */
  get numbers(): readonly number[] {
    this.unpackedNumbers ??= this.values.map(Number);
    return this.unpackedNumbers;
  }

  override children(): readonly Element[] {
    return [this.elementType];
  }

  override withChildren(context: Context, [elementType]: readonly ScalarType[]): DenseArrayAttr {
    return DenseArrayAttr.get(context, elementType, this.values);
  }

  print(printer: ElementPrinter): void {
    printer.text('array<');
    printer.type(this.elementType);
    if (this.length > 0) printer.text(': ');
    this.printElements(printer);
    printer.text('>');
  }

  /** Writes the elements with commas between, and no brackets. */
  printElements(printer: ElementPrinter): void {
    const writer = new ListWriter(printer);
    writer.nested([], this.length, (index) => writer.scalar(this.elementType, this.data, index));
  }
}
