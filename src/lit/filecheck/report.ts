import type { ChalkInstance } from 'chalk';
import { encodeUtf8 } from '../../ir/byte-string.ts';
import type { ByteString } from '../byte-string.ts';
import type { Finding } from './checker.ts';
import { nearestMiss } from './nearest-miss.ts';
import type { Place, Source } from './source.ts';

const SEVERITY_COLORS = { error: 'red', note: 'cyan', remark: 'blue' } as const;
const MAX_SHOWN_WIDTH = 400;

/** `file:line:column: severity: message`, then the line and a caret. */
export function renderMessage(
  severity: keyof typeof SEVERITY_COLORS,
  message: ByteString,
  place: Place | undefined,
  chalk: ChalkInstance,
): ByteString {
  const heading = `${chalk.bold[SEVERITY_COLORS[severity]](`${severity}:`)} ${chalk.bold(message)}\n`;
  if (!place) return heading;
  const { line, column } = place.source.locate(place.offset);
  const skipped = column > MAX_SHOWN_WIDTH ? column - MAX_SHOWN_WIDTH / 2 : 0;
  const text = clip((skipped ? '...' : '') + place.source.lines[line].slice(skipped));
  const caret = blankOut(text.slice(0, skipped ? column - skipped + 3 : column)) + chalk.green('^');
  return `${chalk.bold(`${encodeUtf8(place.source.name)}:${line + 1}:${column + 1}:`)} ${heading}${text}\n${caret}\n`;
}

export function clip(line: ByteString): ByteString {
  return line.length > MAX_SHOWN_WIDTH + 3 ? `${line.slice(0, MAX_SHOWN_WIDTH)}...` : line;
}

/** Blank space as wide as `text`: tabs stay, and the later bytes of a UTF-8 character take no room. */
export function blankOut(text: ByteString): string {
  return text.replace(/[\x80-\xbf]/g, '').replace(/[^\t]/g, ' ');
}

/** Shows the check, where the search began, the values that it used, and the wrong match or the nearest miss. */
export function renderFinding(finding: Finding, input: Source, chalk: ChalkInstance): ByteString {
  const { check, searched, match, failure } = finding;
  const note = (message: ByteString, offset?: number): ByteString =>
    renderMessage('note', message, offset === undefined ? undefined : { source: input, offset }, chalk);
  let text = failure
    ? renderMessage('error', `${check.name}: ${failure.message}`, check.place, chalk)
    : renderMessage('remark', `${check.name}: expected string found in input`, check.place, chalk);
  if (failure) text += note('scanning from here', searched.start);
  failure?.steps.forEach((step, index) => {
    const part = check.pattern.parts[index];
    if (part.kind !== 'substitution' || step.kind !== 'text') return;
    text += note(`with "${part.label}" equal to "${clip(step.text)}"`);
  });
  if (match) text += note('found here', match.start);
  const miss = nearestMiss(finding, input.text);
  return miss ? text + note('possible intended match here', miss.start) : text;
}
