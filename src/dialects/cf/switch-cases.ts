// The list between the brackets of `cf.switch`.
import { IntegerAttr } from '../../ir/attributes.ts';
import type { Context } from '../../ir/context.ts';
import type { Type } from '../../ir/element.ts';
import { DenseElementsAttr } from '../../ir/elements/dense.ts';
import type { Block, Value } from '../../ir/handles.ts';
import { asSigned, asUnsigned } from '../../ir/numbers/integer.ts';
import type { Directive, OperandName, OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import { VectorType } from '../../ir/shaped-types.ts';
import type { IntegerType } from '../../ir/types.ts';

/** The `case_values` property, which is absent where there are no cases. */
export function caseValuesAttr(context: Context, type: Type, values: readonly bigint[]): DenseElementsAttr | undefined {
  if (values.length === 0) return undefined;
  return DenseElementsAttr.get(context, VectorType.get(context, [BigInt(values.length)], type), values);
}

function parseTarget(parser: OpParser): { block: Block; names: OperandName[]; types: Type[] } {
  parser.expect(':');
  const block = parser.successor();
  if (!parser.accept('(')) return { block, names: [], types: [] };
  const names = parser.operands();
  parser.expect(':');
  const types = parser.types();
  parser.expect(')');
  return { block, names, types };
}

function parseCaseValue(parser: OpParser, type: IntegerType): bigint {
  if (type.width <= 64) return parser.integer();
  const { offset } = parser;
  const value = parser.attribute(type);
  return value instanceof IntegerAttr ? value.value : parser.fail('expected integer value', offset);
}

/** Without sign, except where that would give more than the 63 bits that `mlir-opt` reads. */
function spellCaseValue(value: bigint, width: number): string {
  if (width > 64) return `${value}`;
  return `${width === 64 ? asSigned(value, width) : asUnsigned(value, width)}`;
}

function printTarget(printer: OpPrinter, label: string, block: Block, operands: readonly Value[]): void {
  printer.text(`${label}: `);
  printer.successor(block);
  if (operands.length === 0) return;
  printer.text('(');
  printer.values(operands);
  printer.text(' : ');
  printer.types(printer.ir.typesOf(operands));
  printer.text(')');
}

export const SwitchCases: Directive = {
  parse(parser, [flagType]: IntegerType[]) {
    parser.expect('default');
    const fallback = parseTarget(parser);
    const values: bigint[] = [];
    const cases: ReturnType<typeof parseTarget>[] = [];
    while (parser.accept(',')) {
      values.push(parseCaseValue(parser, flagType));
      cases.push(parseTarget(parser));
    }
    return [
      [fallback.block],
      fallback.names,
      fallback.types,
      caseValuesAttr(parser.context, flagType, values),
      cases.map(({ block }) => block),
      cases.map(({ names }) => names),
      cases.map(({ types }) => types),
    ];
  },

  print(
    printer,
    [flagType]: IntegerType[],
    [fallback]: Block[],
    fallbackOperands: Value[],
    _fallbackTypes: Type[],
    values: DenseElementsAttr | undefined,
    blocks: Block[],
    operands: Value[][],
  ) {
    printTarget(printer, '  default', fallback, fallbackOperands);
    if (!values) return;
    blocks.forEach((block, i) => {
      printer.text(',');
      printer.newline(1);
      printTarget(printer, spellCaseValue(values.valueAt(i), flagType.width), block, operands[i]);
    });
    printer.newline();
  },
};
