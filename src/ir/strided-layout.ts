import type { Context } from './context.ts';
import { Attribute } from './element.ts';
import type { ElementPrinter } from './element-printer.ts';
import { printExtent } from './shaped-types.ts';

/** A memref layout that puts an element at `offset` plus the sum of index times stride. Any may be `DYNAMIC`. */
export class StridedLayoutAttr extends Attribute {
  constructor(
    readonly offset: bigint,
    readonly strides: readonly bigint[],
  ) {
    super();
  }

  static get(context: Context, offset: bigint, strides: readonly bigint[]): StridedLayoutAttr {
    return context.intern(StridedLayoutAttr, offset, strides);
  }

  print(printer: ElementPrinter): void {
    printer.text('strided<[');
    printer.commaSeparated(this.strides, (stride) => printExtent(printer, stride));
    printer.text(this.offset === 0n ? ']' : '], offset: ');
    if (this.offset !== 0n) printExtent(printer, this.offset);
    printer.text('>');
  }
}
