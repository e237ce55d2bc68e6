import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Source } from '../../src/ir/source.ts';

// The bytes next to a newline's value, and those with its low bits, could fool a count by words.
const line = fc
  .tuple(fc.constantFrom('x', '\t', '\x0b', '\x8a', '\0'), fc.constantFrom(0, 1, 3, 60, 127, 128, 300))
  .map(([byte, length]) => byte.repeat(length));

test('every offset and line is found, whatever the lengths of the lines', async () => {
  await fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const source = new Source('input', Buffer.from(lines.join('\n'), 'latin1'));
      const positions = lines.flatMap((text, i) =>
        Array.from({ length: text.length + 1 }, (_, column) => ({ line: i + 1, column: column + 1 })),
      );
      expect(positions.map((_, offset) => source.position(offset))).toEqual(positions);
      expect(lines.map((_, i) => Buffer.from(source.line(i + 1)).toString('latin1'))).toEqual(lines);
      expect([source.line(0), source.line(lines.length + 1)]).toEqual([undefined, undefined]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
