import type { Context } from '../context.ts';
import { Attribute } from '../element.ts';
import type { ElementPrinter } from '../element-printer.ts';
import { type AffineExpr, affineConstant, affineDims, affineSymbol } from './expr.ts';
import { printAffineExpr, printVariableLists } from './print.ts';

/** A function from dimensions and symbols to a list of results. An op gives it the dimensions first. */
export class AffineMapAttr extends Attribute {
  constructor(
    readonly dimCount: number,
    readonly symbolCount: number,
    readonly results: readonly AffineExpr[],
  ) {
    super();
  }

  static get(context: Context, dimCount: number, symbolCount: number, results: readonly AffineExpr[]): AffineMapAttr {
    return context.intern(AffineMapAttr, dimCount, symbolCount, results);
  }

  /** `(d0, d1) -> (d0, d1)` */
  static identity(context: Context, rank: number): AffineMapAttr {
    return AffineMapAttr.get(context, rank, 0, affineDims(context, rank));
  }

  /** `()[s0] -> (s0)` */
  static symbolIdentity(context: Context): AffineMapAttr {
    return AffineMapAttr.get(context, 0, 1, [affineSymbol(context, 0)]);
  }

  /** `() -> (value)` */
  static constant(context: Context, value: bigint): AffineMapAttr {
    return AffineMapAttr.get(context, 0, 0, [affineConstant(context, value)]);
  }

  get inputCount(): number {
    return this.dimCount + this.symbolCount;
  }

  /** Whether the results are the dimensions in order. Unused symbols do not count against it. */
  get isIdentity(): boolean {
    const { dimCount, results } = this;
    return results.length === dimCount && results.every((result, i) => result.kind === 'dim' && result.position === i);
  }

  override isIdentityLayout(): boolean {
    return this.isIdentity;
  }

  /** The value of its one result, if that is a constant. */
  get singleConstant(): bigint | undefined {
    const { results } = this;
    return results.length === 1 && results[0].kind === 'constant' ? results[0].value : undefined;
  }

  /** The map over the same inputs with other results. */
  withResults(context: Context, results: readonly AffineExpr[]): AffineMapAttr {
    return AffineMapAttr.get(context, this.dimCount, this.symbolCount, results);
  }

  override aliasName(): string {
    return 'map';
  }

  print(printer: ElementPrinter): void {
    printer.text('affine_map<');
    this.printBody(printer);
    printer.text('>');
  }

  /** What stands between the angle brackets. */
  printBody(printer: ElementPrinter): void {
    printVariableLists(printer, this.dimCount, this.symbolCount);
    printer.text(' -> (');
    printer.commaSeparated(this.results, (result) => printAffineExpr(printer, result));
    printer.text(')');
  }
}
