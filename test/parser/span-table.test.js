import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SpanTable } from '../../src/parser/span-table.ts';

/** Spans that differ in one byte, or only in their length. */
const span = fc
  .tuple(
    fc.constantFrom('a', '\0'),
    fc.integer({ min: 1, max: 18 }),
    fc.nat(17),
    fc.constantFrom('a', 'b', '\0', '\xff'),
  )
  .map(([filler, length, place, odd]) => [...filler.repeat(length)].with(place % length, odd).join(''));

test('spans get one id exactly if their bytes are equal', async () => {
  await fc.assert(
    fc.property(fc.array(span, { minLength: 200, maxLength: 400 }), (spans) => {
      const table = new SpanTable(Buffer.from(spans.join(''), 'latin1'));
      const distinct = [...new Set(spans)];
      let end = 0;
      const ids = spans.map(({ length }) => {
        end += length;
        return table.idOf(end - length, end);
      });
      expect(ids).toEqual(spans.map((text) => distinct.indexOf(text)));
    }),
    { seed: 1, numRuns: 30 },
  );
});
