// What `memref.prefetch` and `affine.prefetch` say of the access to come: `, read, locality<3>, data`.
import { IntegerAttr } from '../../ir/attributes.ts';
import { BoolProperty, confined, I32Property } from '../../ir/constraints/attributes.ts';
import type { OpParser, OpPrinter } from '../../ir/op-syntax.ts';
import { parseAttributeOf } from './attribute-syntax.ts';

export const prefetchProperties = {
  isWrite: BoolProperty,
  localityHint: confined(
    I32Property,
    'whose minimum value is 0 whose maximum value is 3',
    (hint) => hint >= 0n && hint <= 3n,
  ),
  isDataCache: BoolProperty,
};

interface PrefetchHints {
  readonly isWrite: boolean;
  readonly localityHint: bigint;
  readonly isDataCache: boolean;
}

/** Reads the hints, and then the rest of the op with `parseRest`. As in mlir-opt, a wrong keyword is blamed last. */
export function parsePrefetchHints<Rest>(parser: OpParser, parseRest: () => Rest): Rest & PrefetchHints {
  parser.expect(',');
  const purpose = parser.keyword();
  for (const text of [',', 'locality', '<']) parser.expect(text);
  const localityHint = parseAttributeOf(parser, IntegerAttr, I32Property.impliedType).value;
  for (const text of ['>', ',']) parser.expect(text);
  const cache = parser.keyword();
  const rest = parseRest();
  const { nameOffset } = parser;
  if (purpose !== 'read' && purpose !== 'write') parser.fail("rw specifier has to be 'read' or 'write'", nameOffset);
  if (cache !== 'data' && cache !== 'instr') parser.fail("cache type has to be 'data' or 'instr'", nameOffset);
  return { ...rest, isWrite: purpose === 'write', localityHint, isDataCache: cache === 'data' };
}

export function printPrefetchHints(printer: OpPrinter, { isWrite, localityHint, isDataCache }: PrefetchHints): void {
  printer.text(`, ${isWrite ? 'write' : 'read'}, locality<${localityHint}>, ${isDataCache ? 'data' : 'instr'}`);
}
