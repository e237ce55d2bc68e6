import { Attribute } from '../../ir/element.ts';
import type { ElementPrinter } from '../../ir/element-printer.ts';
import { predefine } from '../../ir/interner.ts';

class PoisonAttr extends Attribute {
  print(printer: ElementPrinter): void {
    printer.text('#ub.poison');
  }
}

/** The constant, of any type, that an op with no defined result gives. */
export const poisonAttr: Attribute = predefine(new PoisonAttr());
