import type { ChalkInstance } from 'chalk';
import type { ByteString } from '../byte-string.ts';
import type { Finding, Range } from './checker.ts';
import { nearestMiss } from './nearest-miss.ts';
import type { FileCheckOptions } from './options.ts';
import { blankOut, clip } from './report.ts';
import type { Source } from './source.ts';

export const DUMP_LEGEND = `The dump shows the input's lines, with marks below them. Each mark names a check by its kind and line.

  ^~~  a match (shown with -v)
  !~~  a match that is an error: excluded, or on the wrong line
  X~~  where a search that found nothing began
  ?~~  the nearest miss of that search

--dump-input-filter chooses the lines, and --dump-input-context how many show around them.
`;

interface Mark {
  label: string;
  range: Range;
  symbol: '^' | '!' | 'X' | '?';
  comment: ByteString;
}

const MARK_COLORS = { '^': 'green', '!': 'red', X: 'red', '?': 'magenta' } as const;

/** The input, with the findings marked below its lines. */
export function renderDump(
  findings: readonly Finding[],
  input: Source,
  { dumpFilter, dumpContext }: FileCheckOptions,
  chalk: ChalkInstance,
): ByteString {
  const marksByLine = new Map<number, Mark[]>();
  const shown = new Uint8Array(input.lines.length).fill(dumpFilter === 'all' ? 1 : 0);
  let width = String(input.lines.length).length + 1;
  for (const mark of findings.flatMap((finding) => marksOf(finding, input))) {
    const { line } = input.locate(mark.range.start);
    marksByLine.getOrInsert(line, []).push(mark);
    width = Math.max(width, mark.label.length);
    const lastLine = dumpFilter === 'annotation-full' ? input.locate(mark.range.end).line : line;
    if (dumpFilter !== 'error' || mark.symbol !== '^') {
      shown.fill(1, Math.max(0, line - dumpContext), lastLine + dumpContext + 1);
    }
  }

  const rows = input.lines.flatMap((text, line) => {
    if (text === '' && line === input.lines.length - 1 && !marksByLine.has(line)) return [];
    if (!shown[line]) return line === 0 || shown[line - 1] ? ['...'.padStart(width)] : [];
    const marks = (marksByLine.get(line) ?? []).map(({ label, range, symbol, comment }) => {
      const [start, end] = [input.locate(range.start), input.locate(range.end)];
      const indent = blankOut(clip(text).slice(0, start.column));
      const underlined = clip(text).slice(start.column, end.line === line ? end.column : undefined);
      const underline = symbol.padEnd(blankOut(underlined).length, '~');
      return chalk[MARK_COLORS[symbol]](`${label.padEnd(width)} ${indent}${underline} ${comment}`.trimEnd());
    });
    return [`${chalk.dim(`${line + 1}:`.padStart(width))} ${clip(text)}`, ...marks];
  });
  return `\nInput was:\n<<<<<<\n${rows.join('\n')}\n>>>>>>\n`;
}

function marksOf(finding: Finding, input: Source): Mark[] {
  const { check, searched, match, failure } = finding;
  const kind = check.kind === 'PLAIN' ? 'check' : check.kind.toLowerCase();
  const label = `${kind}:${check.place.source.locate(check.place.offset).line + 1}`;
  const comment = failure ? `error: ${failure.message}` : '';
  if (match) return [{ label, range: match, symbol: failure ? '!' : '^', comment }];
  const start: Mark = { label, range: searched, symbol: 'X', comment };
  const miss = nearestMiss(finding, input.text);
  return miss ? [start, { label, range: miss, symbol: '?', comment: 'possible intended match' }] : [start];
}
