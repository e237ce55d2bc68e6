import type { Context } from '../context.ts';
import { Attribute } from '../element.ts';
import type { ElementPrinter } from '../element-printer.ts';
import { type AffineExpr, affineConstant, isConstantExpr } from './expr.ts';
import { printAffineExpr, printVariableLists } from './print.ts';

/** The points at which every constraint holds: `constraint == 0` where `isEquality` says so, else `constraint >= 0`. */
export class IntegerSetAttr extends Attribute {
  constructor(
    readonly dimCount: number,
    readonly symbolCount: number,
    readonly constraints: readonly AffineExpr[],
    readonly isEquality: readonly boolean[],
  ) {
    super();
  }

  /** No constraints at all become `0 == 0`. */
  static get(
    context: Context,
    dimCount: number,
    symbolCount: number,
    constraints: readonly AffineExpr[],
    isEquality: readonly boolean[],
  ): IntegerSetAttr {
    if (constraints.length > 0) return context.intern(IntegerSetAttr, dimCount, symbolCount, constraints, isEquality);
    return IntegerSetAttr.get(context, dimCount, symbolCount, [affineConstant(context, 0n)], [true]);
  }

  /** The set with the one constraint `1 == 0`. */
  static empty(context: Context, dimCount: number, symbolCount: number): IntegerSetAttr {
    return IntegerSetAttr.get(context, dimCount, symbolCount, [affineConstant(context, 1n)], [true]);
  }

  get inputCount(): number {
    return this.dimCount + this.symbolCount;
  }

  /** Whether it is spelled as `empty` spells it. */
  get isCanonicalEmpty(): boolean {
    return this.constraints.length === 1 && this.isEquality[0] && isConstantExpr(this.constraints[0], 1n);
  }

  override aliasName(): string {
    return 'set';
  }

  print(printer: ElementPrinter): void {
    printer.text('affine_set<');
    printVariableLists(printer, this.dimCount, this.symbolCount);
    printer.text(' : (');
    printer.commaSeparated(this.constraints, (constraint, i) => {
      printAffineExpr(printer, constraint);
      printer.text(this.isEquality[i] ? ' == 0' : ' >= 0');
    });
    printer.text(')>');
  }
}
