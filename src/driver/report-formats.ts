// Each format turns a report into a byte string that ends in a newline.

import { byteStringOf, decodeUtf8, encodeUtf8 } from '../ir/byte-string.ts';
import type { Severity } from '../ir/diagnostics.ts';
import type { Source } from '../ir/source.ts';
import type { Place, Report } from './report.ts';

export type Style = Severity | 'headline' | 'caret';

export interface TextOptions {
  /** The file of that name, to quote a line from. */
  sourceNamed?(file: string): Source | undefined;
  paint?(style: Style, text: string): string;
}

const TAB_STOP = 8;
/** How much of a line is shown on either side of the caret. */
const LONGEST_CONTEXT = 1 << 16;

function placeText({ place }: Report): string {
  return place ? `${place.file}:${place.line}:${place.column}` : '<unknown>:0';
}

function messageText({ location, message }: Report): string {
  return location ? `${location}: ${message}` : message;
}

/** As `mlir-opt` writes it: `file:line:col: error: ...`, the source line and a caret. */
export function reportToText(report: Report, options: TextOptions = {}): string {
  const { severity, place, repeatsPlace, notes = [] } = report;
  const { paint = (_, text) => text } = options;
  const headline = `${paint('headline', `${placeText(report)}: `)}${paint(severity, `${severity}: `)}`;
  const [line, marks] = (place && !repeatsPlace && excerpt(place, report.length ?? 1, options)) || [];
  return [
    `${headline}${paint('headline', messageText(report))}\n`,
    line === undefined ? '' : `${line}\n`,
    marks ? `${paint('caret', marks)}\n` : '',
    ...notes.map((note) => reportToText(note, options)),
  ].join('');
}

/** The source line with its tabs expanded, and the marks to put under it. */
function excerpt(place: Place, length: number, { sourceNamed }: TextOptions): [string, string?] | undefined {
  const bytes = sourceNamed?.(place.file)?.line(place.line);
  const offset = place.column - 1;
  if (!bytes || offset < 0 || offset > bytes.length + 1) return undefined;
  const start = Math.max(0, offset - LONGEST_CONTEXT);
  const text = byteStringOf(bytes, start, Math.min(bytes.length, offset + LONGEST_CONTEXT));
  const line = expandTabs(text);
  // Outside ASCII, a byte's offset does not tell its column on the screen.
  if (/[\x80-\xff]/.test(text)) return [line];
  const columnOf = (at: number): number => expandTabs(text.slice(0, at - start)).length;
  const from = columnOf(offset);
  return [line, ' '.repeat(from) + '^'.padEnd(columnOf(offset + length) - from, '~')];
}

function expandTabs(text: string): string {
  return text.split('\t').reduce((done, piece) => done + ' '.repeat(TAB_STOP - (done.length % TAB_STOP)) + piece);
}

function toJsonValue(report: Report): object {
  const { severity, place, notes = [] } = report;
  return {
    severity,
    message: decodeUtf8(messageText(report)),
    ...(place && { ...place, file: decodeUtf8(place.file) }),
    notes: notes.map(toJsonValue),
  };
}

/** One JSON object on one line. */
export function reportToJson(report: Report): string {
  return `${encodeUtf8(JSON.stringify(toJsonValue(report)))}\n`;
}

/** A workflow command that GitHub Actions shows as an annotation. The notes join the message. */
export function reportToGitHub(report: Report): string {
  const { severity, place, notes = [] } = report;
  const level = severity === 'error' || severity === 'warning' ? severity : 'notice';
  const file = place?.file.replace(/[%\r\n:,]/g, encodeURIComponent);
  const properties = place ? ` file=${file},line=${place.line},col=${place.column}` : '';
  const lines = [messageText(report), ...notes.map((note) => `${placeText(note)}: note: ${messageText(note)}`)];
  return `::${level}${properties}::${lines.join('\n').replace(/[%\r\n]/g, encodeURIComponent)}\n`;
}
