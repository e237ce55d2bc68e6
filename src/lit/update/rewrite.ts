import type { ByteString } from '../byte-string.ts';
import { findDirectives } from '../filecheck/directives.ts';
import type { FileCheckOptions } from '../filecheck/options.ts';
import { Source } from '../filecheck/source.ts';
import { type PlacedChecks, placeChecks } from './placement.ts';

/** One use of FileCheck on the test's own checks. */
export interface CheckedOutput {
  options: FileCheckOptions;
  output: ByteString;
}

interface PrefixedChecks extends PlacedChecks {
  prefix: string;
  /** Its place among the checks of its output. */
  order: number;
}

/** Returns the test with new checks for these outputs. Its other lines, and its kind of line ending, stay. */
export function rewriteChecks(test: ByteString, path: ByteString, outputs: readonly CheckedOutput[]): ByteString {
  const byteOrderMark = /^\xef\xbb\xbf/.exec(test)?.[0] ?? '';
  const lineEnd = /\r?\n/.exec(test)?.[0] ?? '\n';
  const lines = withoutChecks(new Source(path, test, true), outputs);
  const placed = outputs.map(({ options, output }) => {
    const style = { path, isFullLines: options.matchFullLines };
    return placeChecks(lines, output.replaceAll('\r\n', '\n'), style);
  });

  const inserted = Array.from({ length: lines.length + 1 }, (): ByteString[] => []);
  for (const { above, prefix, lines: checks } of choosePrefixes(outputs, placed).sort((a, b) => a.order - b.order)) {
    for (const { suffix, pattern } of checks) {
      inserted[above].push(`${`// ${prefix}${suffix}:`.padEnd(prefix.length + '// -LABEL:'.length)} ${pattern}`);
    }
  }
  const merged = inserted.flatMap((checks, index) => (index < lines.length ? [...checks, lines[index]] : checks));
  return byteOrderMark + merged.map((line) => line + lineEnd).join('');
}

function withoutChecks(source: Source, outputs: readonly CheckedOutput[]): ByteString[] {
  const lines: (ByteString | undefined)[] = source.lines.slice(0, source.lines.at(-1) === '' ? -1 : undefined);
  for (const { options } of outputs) {
    for (const { offset } of findDirectives(source, options)) {
      const { line, column } = source.locate(offset);
      const before = source.lines[line].slice(0, column);
      const code = before.slice(0, before.includes('//') ? before.lastIndexOf('//') : column).trimEnd();
      lines[line] = /^[\s/]*$/.test(code) ? undefined : code;
    }
  }
  const kept: ByteString[] = [];
  for (const [index, line] of lines.entries()) {
    // Checks that stood as a paragraph of their own take one of its blank lines with them.
    const doublesBlank = line === '' && index > 0 && lines[index - 1] === undefined && kept.at(-1) === '';
    if (line !== undefined && !doublesBlank) kept.push(line);
  }
  if (lines.at(-1) === undefined && kept.at(-1) === '') kept.pop();
  return kept;
}

/** Gives each block of checks the most widely shared prefix whose outputs all have that block. */
function choosePrefixes(outputs: readonly CheckedOutput[], placed: readonly PlacedChecks[][]): PrefixedChecks[] {
  const keysOf = placed.map((blocks) => {
    const counts = new Map<string, number>();
    return blocks.map((block) => {
      const key = JSON.stringify(block);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return `${counts.get(key)} ${key}`;
    });
  });
  const keySets = keysOf.map((keys) => new Set(keys));
  const usersOf = (prefix: string): number[] =>
    outputs.flatMap(({ options }, index) => (options.prefixes.includes(prefix) ? index : []));

  const chosen = new Map<string, PrefixedChecks>();
  for (const [index, { options }] of outputs.entries()) {
    const prefixes = options.prefixes.toSorted((a, b) => usersOf(b).length - usersOf(a).length);
    for (const [order, key] of keysOf[index].entries()) {
      if (prefixes.some((prefix) => chosen.has(`${prefix} ${key}`))) continue;
      const agreed = prefixes.find((prefix) => usersOf(prefix).every((user) => keySets[user].has(key)));
      // Outputs that differ may still all pass the checks of the first.
      const prefix = agreed ?? prefixes.findLast((prefix) => usersOf(prefix)[0] === index);
      if (prefix) chosen.set(`${prefix} ${key}`, { ...placed[index][order], prefix, order });
    }
  }
  return [...chosen.values()];
}
