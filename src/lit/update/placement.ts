import type { ByteString } from '../byte-string.ts';
import { type CheckLine, describeOutput, type OutputStyle } from './check-lines.ts';
import { symbolOf } from './symbols.ts';

/** Checks that go above a line of the test. */
export interface PlacedChecks {
  above: number;
  lines: CheckLine[];
}

interface Chunk {
  start: number;
  lines: readonly ByteString[];
}

const SPLIT_MARKER = /^\s*\/\/ -----\s*$/;

/**
 * Describes a tool's output, and places each function's checks above that function, in its own chunk. Checks must keep
 * the output's order, so those of a function that is new, or has moved up, follow the ones before them.
 */
export function placeChecks(test: readonly ByteString[], output: ByteString, style: OutputStyle): PlacedChecks[] {
  const outputLines = output.split('\n');
  const [testChunks, outputChunks] = [splitChunks(test), splitChunks(outputLines)];
  if (testChunks.length !== outputChunks.length) return placeInChunk({ start: 0, lines: test }, outputLines, style);
  return testChunks.flatMap((chunk, index) => placeInChunk(chunk, outputChunks[index].lines, style));
}

function splitChunks(lines: readonly ByteString[]): Chunk[] {
  const ends = [...lines.flatMap((line, index) => (SPLIT_MARKER.test(line) ? index : [])), lines.length];
  return ends.map((end, index) => {
    const start = index === 0 ? 0 : ends[index - 1] + 1;
    return { start, lines: lines.slice(start, end) };
  });
}

function placeInChunk({ start, lines }: Chunk, output: readonly ByteString[], style: OutputStyle): PlacedChecks[] {
  const sections = describeOutput(output, style);
  const definitions = new Map<ByteString, number[]>();
  for (const [index, line] of lines.entries()) {
    const symbol = symbolOf(line);
    if (symbol !== undefined) definitions.getOrInsert(symbol, []).push(index);
  }

  const firstCode = lines.findIndex((line) => !/^\s*(\/\/|$)/.test(line));
  let above = firstCode < 0 ? lines.length : firstCode;
  let claimed = -1;
  const placed = sections.map(({ symbol, lines }): PlacedChecks => {
    const definition = symbol === undefined ? undefined : definitions.get(symbol)?.find((index) => index > claimed);
    if (definition !== undefined) above = claimed = definition;
    return { above, lines };
  });

  // Without this, a test of a pass that erases a function would pass if it stayed.
  if (sections.some(({ symbol }) => symbol !== undefined) || output.includes('module {')) {
    const printed = output.join('\n');
    const mentioned = new Set(printed.match(/[\w$.-]+/g));
    for (const [symbol, [index]] of definitions) {
      if (!/^[\w$.-]+$/.test(symbol) || mentioned.has(symbol) || printed.includes(`@${symbol}`)) continue;
      placed.push({ above: index, lines: [{ suffix: '-NOT', pattern: `@${symbol}` }] });
    }
  }

  return placed
    .sort((a, b) => a.above - b.above)
    .map((checks) => ({ ...checks, above: start + keepExpectations(lines, checks.above) }));
}

/** Moves up past `expected-error @+1` and its kin, which count the lines to the code below them. */
function keepExpectations(lines: readonly ByteString[], above: number): number {
  let result = above;
  for (let index = above - 1; index >= 0 && /^\s*\/\//.test(lines[index]); index--) {
    if (/expected-\w+(-re)? *@ *(\+|below)/.test(lines[index])) result = index;
  }
  return result;
}
