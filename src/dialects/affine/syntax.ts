// The two ways to write a map with its operands: `#map(%i)[%n]`, and `[%i + symbol(%n)]`.
import { type AffineExpr, affineDim, affineSymbol } from '../../ir/affine/expr.ts';
import { AffineMapAttr } from '../../ir/affine/map.ts';
import { printAffineExpr } from '../../ir/affine/print.ts';
import type { IntegerSetAttr } from '../../ir/affine/set.ts';
import { inputPosition } from '../../ir/affine/traversal.ts';
import type { Context } from '../../ir/context.ts';
import type { Type } from '../../ir/element.ts';
import type { Delimiter } from '../../ir/element-parser.ts';
import type { Op, Value } from '../../ir/handles.ts';
import type { OperandName, OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import { indexType } from '../../ir/types.ts';

/** `(%i, %j)[%n]` */
export function parseInputs(parser: OpParser): { operands: Value[]; dimCount: number } {
  const names = parser.operands('()');
  const dimCount = names.length;
  if (parser.at('[')) for (const symbol of parser.operands('[]')) names.push(symbol);
  return { operands: parser.resolveAll(names, indexType), dimCount };
}

/** `(%i, %j)[%n]`, as many of each as `structure` takes. */
export function parseInputsOf(parser: OpParser, structure: AffineMapAttr | IntegerSetAttr): Value[] {
  const { operands, dimCount } = parseInputs(parser);
  if (dimCount === structure.dimCount && operands.length === structure.inputCount) return operands;
  const kind = dimCount === structure.dimCount ? 'symbol' : 'dim';
  const what = structure instanceof AffineMapAttr ? 'affine map' : 'integer set';
  return parser.fail(`${kind} operand count and ${what} ${kind} count must match`, parser.nameOffset);
}

/** `#map(%i, %j)[%n]`, where the inputs are the operands of `op` from `start` on. */
export function printApplied(printer: OpPrinter, structure: AffineMapAttr | IntegerSetAttr, op: Op, start = 0): void {
  const { dimCount, inputCount } = structure;
  printer.attribute(structure);
  printer.text('(');
  printer.operands(op, start, start + dimCount);
  printer.text(')');
  if (inputCount === dimCount) return;
  printer.text('[');
  printer.operands(op, start + dimCount, start + inputCount);
  printer.text(']');
}

/** Numbers the operands that expressions name, in the order met. */
export class InlineInputs {
  readonly dims: OperandName[] = [];
  readonly symbols: OperandName[] = [];
  private readonly variables = new Map<number | string, AffineExpr>();

  /** With `keepsKindsApart`, `%x` and `symbol(%x)` are two inputs. Otherwise the first mention decides. */
  constructor(
    private readonly context: Context,
    private readonly keepsKindsApart = false,
  ) {}

  readonly variableFor = (name: OperandName, isSymbol: boolean): AffineExpr => {
    const number = this.keepsKindsApart && isSymbol ? ~name.key : name.key;
    const key = name.resultNumber === 0 ? number : `${number}#${name.resultNumber}`;
    let variable = this.variables.get(key);
    if (!variable) {
      const { context, dims, symbols } = this;
      variable = isSymbol ? affineSymbol(context, symbols.push(name) - 1) : affineDim(context, dims.push(name) - 1);
      this.variables.set(key, variable);
    }
    return variable;
  };

  parseList(parser: OpParser, delimiter: Delimiter): AffineExpr[] {
    return parser.commaSeparated(() => parser.affineExpr(this.variableFor), delimiter, ' in affine map');
  }

  mapOf(results: readonly AffineExpr[]): AffineMapAttr {
    return AffineMapAttr.get(this.context, this.dims.length, this.symbols.length, results);
  }

  resolve(parser: OpParser): Value[] {
    return parser.resolveAll(this.dims.concat(this.symbols), indexType);
  }
}

/** `%memref[%i + 1]`, before the type of the memref is known. */
export class Subscripted {
  readonly map: AffineMapAttr;
  private readonly memref: OperandName;
  private readonly inputs: InlineInputs;

  constructor(private readonly parser: OpParser) {
    this.memref = parser.operand();
    this.inputs = new InlineInputs(parser.context);
    this.map = this.inputs.mapOf(this.inputs.parseList(parser, '[]'));
  }

  resolve(type: Type): { memref: Value; indices: Value[]; map: AffineMapAttr } {
    return { memref: this.parser.resolve(this.memref, type), indices: this.inputs.resolve(this.parser), map: this.map };
  }
}

/** `%i + symbol(%n), %j`, where `operands` are the inputs of a map with `dimCount` dimensions. */
export function printInline(
  printer: OpPrinter,
  exprs: readonly AffineExpr[],
  dimCount: number,
  operands: readonly Value[],
): void {
  printer.commaSeparated(exprs, (expr) =>
    printAffineExpr(printer, expr, (variable) => {
      if (variable.isSymbolic) printer.text('symbol(');
      printer.value(operands[inputPosition(variable, dimCount)]);
      if (variable.isSymbolic) printer.text(')');
    }),
  );
}

/** ` %memref[%i + 1]` */
export function printSubscripted(
  printer: OpPrinter,
  { memref, map, indices }: { readonly memref: Value; readonly map: AffineMapAttr; readonly indices: readonly Value[] },
): void {
  printer.text(' ');
  printer.value(memref);
  printer.text('[');
  printInline(printer, map.results, map.dimCount, indices);
  printer.text(']');
}
