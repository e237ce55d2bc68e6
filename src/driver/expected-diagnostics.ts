import { byteStringOf } from '../ir/byte-string.ts';
import type { Severity } from '../ir/diagnostics.ts';
import type { Source } from '../ir/source.ts';
import { fromPosixRegex } from './posix-regex.ts';
import type { Place, Report } from './report.ts';
import type { Chunk } from './split-input.ts';

/** 'only-expected' lets diagnostics that no comment names go by. */
export type VerificationLevel = 'all' | 'only-expected';

interface Expectation {
  readonly severity: Severity;
  readonly text: string;
  readonly pattern: RegExp | undefined;
  /** Where the comment is. */
  readonly place: Place;
  /** Where the diagnostic should be. */
  line: number;
  isMet: boolean;
}

const EXPECTATION = /expected-(error|note|remark|warning)(-re)? *(?:@([+-]\d+|above|below|unknown) *)?\{\{/;
/** Stands for the line of a diagnostic that has none. */
const NO_LINE = -Infinity;
/** A comment lies within this many bytes of the end of its line. */
const LONGEST_COMMENT = 1 << 24;

/** Matches the diagnostics of one chunk against its `expected-error {{...}}` comments and their kin. */
export class ExpectedDiagnostics {
  private readonly expectations: Expectation[] = [];
  private readonly byLine = new Map<number, Expectation[]>();
  private hasFailed = false;

  constructor(
    private readonly source: Source,
    chunk: Chunk,
    private readonly level: VerificationLevel,
    private readonly output: (report: Report) => void,
  ) {
    this.readComments(chunk);
    for (const expectation of this.expectations) {
      this.byLine.getOrInsert(expectation.line, []).push(expectation);
    }
  }

  check(report: Report): void {
    const { severity, message, place, location, notes = [] } = report;
    const isElsewhere = place && place.file !== this.source.name;
    const candidates = (!isElsewhere && this.byLine.get(place?.line ?? NO_LINE)) || [];
    const matches = candidates.filter(({ pattern, text }) => pattern?.test(message) ?? message.includes(text));
    const sameKind = matches.filter((match) => match.severity === severity);
    const nearMiss = matches.at(-1);
    if (sameKind.length > 0) (sameKind.find((match) => !match.isMet) ?? sameKind[0]).isMet = true;
    else if (this.level === 'all' && nearMiss) {
      this.fail({
        message: `'${severity}' diagnostic emitted when expecting a '${nearMiss.severity}'`,
        place: nearMiss.place,
      });
    } else if (this.level === 'all') this.fail({ message: `unexpected ${severity}: ${message}`, place, location });
    for (const note of notes) if (!note.isHint) this.check(note);
  }

  /** Reports what was expected in vain, and returns whether all was as expected. */
  finish(): boolean {
    for (const { severity, text, place, isMet } of this.expectations) {
      if (!isMet) this.fail({ message: `expected ${severity} "${text}" was not produced`, place, length: text.length });
    }
    return !this.hasFailed;
  }

  private fail(report: Omit<Report, 'severity'>): void {
    this.hasFailed = true;
    this.output({ severity: 'error', ...report });
  }

  private readComments({ start, end }: Chunk): void {
    const { source } = this;
    const first = source.position(start);
    const last = source.position(end);
    let above = first.line;
    let waiting: Expectation[] = [];
    for (let line = first.line; line <= last.line; line++) {
      const bytes = source.line(line)!;
      const to = line === last.line ? Math.min(last.column - 1, bytes.length) : bytes.length;
      const from = Math.max(line === first.line ? first.column - 1 : 0, to - LONGEST_COMMENT);
      const content = byteStringOf(bytes, from, to).trimEnd();
      const found = content.endsWith('}}') ? EXPECTATION.exec(content) : null;
      if (!found) {
        for (const expectation of waiting) expectation.line = line;
        waiting = [];
        above = line;
        continue;
      }
      const [head, severity, isRegex, target = '0'] = found;
      const text = content.slice(found.index + head.length, -2);
      const place = { file: source.name, line, column: from + found.index + 1 };
      const pattern = isRegex ? this.compile(text, place) : undefined;
      if (isRegex && !pattern) continue;
      const targetLine = { above, below: last.line, unknown: NO_LINE }[target] ?? line + Number(target);
      const expectation = { severity: severity as Severity, text, pattern, place, line: targetLine, isMet: false };
      this.expectations.push(expectation);
      if (target === 'below') waiting.push(expectation);
    }
  }

  /** The text is literal, but for the regular expressions between `{{` and `}}`. */
  private compile(text: string, place: Place): RegExp | undefined {
    const pieces = text.split(/\{\{(.*?)\}\}/s);
    let message = "found start of regex with no end '}}'";
    try {
      const spelled = pieces.map((piece, i) => (i % 2 ? `(${fromPosixRegex(piece)})` : RegExp.escape(piece)));
      if (!pieces.at(-1)!.includes('{{')) return new RegExp(spelled.join(''), 's');
    } catch (error) {
      message = `invalid regex: ${(error as SyntaxError).message.split(': ').at(-1)!.toLowerCase()}`;
    }
    this.fail({ message, place, length: text.length });
    return undefined;
  }
}
