import type { Context } from '../context.ts';
import type { Element } from '../element.ts';
import type { ElementPrinter } from '../element-printer.ts';
import { asUnsigned } from '../numbers/integer.ts';
import { type ShapedType, spellList } from '../shaped-types.ts';
import { type DenseAttr, type DenseElementsAttr, ELIDED_ELEMENTS, ElementsAttr } from './dense.ts';

/** `sparse<indices, values>`: every element that is not listed is zero. */
export class SparseElementsAttr extends ElementsAttr {
  constructor(
    readonly type: ShapedType,
    /** One row of i64 coordinates for each value; for a type of rank 1, the rows may be bare numbers. */
    readonly indices: DenseElementsAttr,
    readonly values: DenseAttr,
  ) {
    super();
  }

  static get(context: Context, type: ShapedType, indices: DenseElementsAttr, values: DenseAttr): SparseElementsAttr {
    return context.intern(SparseElementsAttr, type, indices, values);
  }

  /** Why these make no sparse attribute, if so. */
  static problem(type: ShapedType, indices: DenseElementsAttr, values: DenseAttr): string | undefined {
    const [shape, indicesShape, valuesShape] = [type.shape!, indices.type.shape!, values.type.shape!];
    if (valuesShape.length !== 1) return 'expected 1-d tensor for sparse element values';
    const rank = shape.length;
    const rowLength = indicesShape.length === 1 ? 1 : Number(indicesShape[1]);
    if (indicesShape.length > 2 || rowLength !== rank || indicesShape[0] !== valuesShape[0]) {
      return (
        `expected shape (${spellList(shape)}); inferred shape of indices literal (${spellList(indicesShape)}); ` +
        `inferred shape of values literal (${spellList(valuesShape)})`
      );
    }
    for (let row = 0, rows = values.count; row < rows; row++) {
      const index = shape.map((_, dim) => asUnsigned(indices.valueAt(row * rank + dim), 64));
      if (index.some((coordinate, dim) => coordinate >= shape[dim])) {
        return `sparse index #${row} is not contained within the value shape, with index=${spellList(index)}, and type='${type}'`;
      }
    }
    return undefined;
  }

  /** Where in `values` the element at `coordinates` is, or -1 if it is not listed. */
  positionOf(coordinates: readonly bigint[]): number {
    const rank = coordinates.length;
    for (let row = 0, rows = this.values.count; row < rows; row++) {
      if (coordinates.every((coordinate, dim) => this.indices.valueAt(row * rank + dim) === coordinate)) return row;
    }
    return -1;
  }

  override children(): readonly Element[] {
    return [this.type, this.indices, this.values];
  }

  override withChildren(context: Context, [type, indices, values]: readonly Element[]): SparseElementsAttr {
    return SparseElementsAttr.get(context, type as ShapedType, indices as DenseElementsAttr, values as DenseAttr);
  }

  print(printer: ElementPrinter): void {
    const { indices, values } = this;
    if (indices.isElidedBy(printer) || values.isElidedBy(printer)) {
      printer.text(ELIDED_ELEMENTS);
      return;
    }
    printer.text('sparse<');
    if (values.count > 0) {
      // A lone number reads back as a single row, which will only do beside a lone value.
      if (indices.isSplat && values.isSplat) indices.printLiteral(printer);
      else if (indices.count === 0) printer.text(`[${new Array(values.count).fill('[]').join(', ')}]`);
      else indices.printList(printer, indices.type.shape!, indices.count);
      printer.text(', ');
      values.printLiteral(printer);
    }
    printer.text('>');
  }
}
