// Lists such as `[%i, 4]`. An op keeps one as an array of integers, with an operand for each `DYNAMIC` entry.
import { constantInt } from '../../ir/constants.ts';
import type { Delimiter } from '../../ir/element-parser.ts';
import { DenseArrayAttr } from '../../ir/elements/dense-array.ts';
import type { Value } from '../../ir/handles.ts';
import { fitsSigned } from '../../ir/numbers/integer.ts';
import type { Directive, OperandName, OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import { DYNAMIC } from '../../ir/shaped-types.ts';
import type { Store } from '../../ir/store/store.ts';
import { i64 } from '../../ir/types.ts';

/** One entry of a list: a literal, or a value. */
export type MixedIndex = bigint | Value;

export interface SplitIndices<Dynamic = Value> {
  readonly statics: bigint[];
  readonly dynamics: Dynamic[];
}

export function mergeIndices(statics: readonly bigint[], dynamics: readonly Value[]): MixedIndex[] {
  let next = 0;
  return statics.map((entry) => (entry === DYNAMIC ? dynamics[next++] : entry));
}

export function splitIndices<Dynamic = Value>(entries: readonly (bigint | Dynamic)[]): SplitIndices<Dynamic> {
  return {
    statics: entries.map((entry) => (typeof entry === 'bigint' ? entry : DYNAMIC)),
    dynamics: entries.filter((entry): entry is Dynamic => typeof entry !== 'bigint'),
  };
}

/** The literal, or the constant that defines the value. */
export function constantIndex(ir: Store, entry: MixedIndex): bigint | undefined {
  return typeof entry === 'bigint' ? entry : constantInt(ir, entry);
}

/**
 * The list with its constant values as literals, where `allows` agrees. Nothing if that changes no entry.
 * The least integer stays a value, since as a literal it would read as `DYNAMIC`.
 */
export function foldIndices(
  ir: Store,
  entries: readonly MixedIndex[],
  allows: (constant: bigint) => boolean = () => true,
): MixedIndex[] | undefined {
  const folded = entries.map((entry) => {
    const constant = constantIndex(ir, entry);
    return constant !== undefined && constant !== DYNAMIC && allows(constant) ? constant : entry;
  });
  return folded.some((entry, i) => entry !== entries[i]) ? folded : undefined;
}

/** Why `statics` and `dynamics` are no list of `length` entries, if they are not. `name` is what an entry is. */
export function indexListProblem(
  name: string,
  length: number,
  statics: readonly bigint[],
  dynamics: readonly Value[],
): string | undefined {
  if (statics.length !== length) return `expected ${length} ${name} values, got ${statics.length}`;
  const wanted = statics.filter((entry) => entry === DYNAMIC).length;
  return wanted === dynamics.length ? undefined : `expected ${wanted} dynamic ${name} values`;
}

function parseLiteral(parser: OpParser): bigint {
  const { offset } = parser;
  const literal = parser.integer();
  return fitsSigned(literal, 64) ? literal : parser.fail('integer value too large', offset);
}

export function parseIndexList(parser: OpParser, delimiter: Delimiter = '[]'): SplitIndices<OperandName> {
  const parseEntry = (): bigint | OperandName => {
    const name = parser.atOperand() ? parser.operand() : undefined;
    // Brackets mark the scalable sizes of other dialects. Here they are allowed and mean nothing.
    const isBracketed = parser.accept('[');
    const entry = name ?? parseLiteral(parser);
    return isBracketed && !parser.accept(']') ? parser.fail('expected SSA value or integer', parser.nameOffset) : entry;
  };
  return splitIndices(parser.commaSeparated(parseEntry, delimiter, ' in dynamic index list'));
}

export function printIndexList(printer: OpPrinter, entries: readonly MixedIndex[], delimiter: Delimiter = '[]'): void {
  printer.text(delimiter[0]);
  printer.commaSeparated(entries, (entry) =>
    typeof entry === 'bigint' ? printer.text(`${entry}`) : printer.value(entry),
  );
  printer.text(delimiter[1]);
}

/** The directive `custom<DynamicIndexList>($dynamics, $statics)`, with the list inside `delimiter`. */
export function dynamicIndexList(delimiter: Delimiter): Directive {
  return {
    parse(parser) {
      const { statics, dynamics } = parseIndexList(parser, delimiter);
      return [dynamics, DenseArrayAttr.get(parser.context, i64, statics)];
    },
    print(printer, dynamics: Value[], statics: DenseArrayAttr) {
      printIndexList(printer, mergeIndices(statics.values, dynamics), delimiter);
    },
  };
}

export const DynamicIndexList = dynamicIndexList('[]');
