// The pieces that the custom syntax of the ops with regions has in common.
import { emptyDictionary } from '../../ir/attributes.ts';
import type { Type } from '../../ir/element.ts';
import type { Region, Value } from '../../ir/handles.ts';
import type { ArgumentDeclaration, OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import { indexType } from '../../ir/types.ts';

export const NO_ASSIGNMENTS: Readonly<ReturnType<OpParser['assignments']>> = { arguments: [], operands: [] };

export function withTypes(declarations: readonly ArgumentDeclaration[], types: readonly Type[]): ArgumentDeclaration[] {
  return declarations.map(({ name, attributes, location }, i) => ({ name, type: types[i], attributes, location }));
}

/** `(%i, %j)` */
export function parseInductionVariables(parser: OpParser): ArgumentDeclaration[] {
  return parser.commaSeparated(() => ({ ...parser.argument(), type: indexType }), '()', ' in argument list');
}

/** `prefix(%a, %b)` */
export function printValueList(printer: OpPrinter, prefix: string, values: readonly Value[]): void {
  printer.text(`${prefix}(`);
  printer.values(values);
  printer.text(')');
}

/** `prefix(%argument = %init, ...)`, or nothing if there are none. */
export function printAssignments(
  printer: OpPrinter,
  prefix: string,
  blockArguments: readonly Value[],
  inits: readonly Value[],
): void {
  if (inits.length === 0) return;
  printer.text(`${prefix}(`);
  printer.commaSeparated(inits, (init, i) => {
    printer.value(blockArguments[i]);
    printer.text(' = ');
    printer.value(init);
  });
  printer.text(')');
}

/** ` -> (types)`, with the parentheses even around one type, or nothing if there are none. */
export function printResultList(printer: OpPrinter, types: readonly Type[]): void {
  if (types.length === 0) return;
  printer.text(' -> (');
  printer.types(types);
  printer.text(')');
}

/** A space and the region. Its terminator is left out where the op has no results and nothing is lost by that. */
export function printBody(printer: OpPrinter, region: Region): void {
  const { ir } = printer;
  const isImplied =
    ir.resultCount(ir.regionOwner(region)!) === 0 &&
    ir.attributes(ir.lastOp(ir.firstBlock(region)!)!) === emptyDictionary;
  printer.text(' ');
  printer.region(region, { omitEntryArguments: true, omitTerminators: isImplied });
}
