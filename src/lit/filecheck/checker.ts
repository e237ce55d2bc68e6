import type { ByteString } from '../byte-string.ts';
import type { Check, CheckGroup } from './check-file.ts';
import { SubstitutionError } from './number-format.ts';
import type { FileCheckOptions } from './options.ts';
import { type Step, search } from './search.ts';
import type { Variables } from './variables.ts';

export interface Range {
  start: number;
  end: number;
}

/** What came of trying one check. */
export interface Finding {
  check: Check;
  searched: Range;
  match?: Range;
  failure?: {
    message: ByteString;
    /** The pattern's parts with values put in, if they all have one. */
    steps: readonly Step[];
  };
}

/** Judges an input. The findings are the failures, at most one group's for each label, and with `-v` the matches. */
export function checkInput(
  groups: readonly CheckGroup[],
  input: ByteString,
  options: FileCheckOptions,
  variables: Variables,
): Finding[] {
  const checker = new Checker(input, options);
  for (let first = 0, start = 0; first < groups.length;) {
    // A label is found first, and the checks up to it may not look past it.
    let last = first;
    while (last < groups.length - 1 && groups[last].check?.kind !== 'LABEL') last++;
    const { check } = groups[last];
    const end = check?.kind === 'LABEL' ? checker.require(check, { start, end: input.length })?.end : input.length;
    if (end === undefined) break;
    if (first > 0 && options.enableVarScope) variables.endScope();
    checker.checkBlock(groups.slice(first, last + 1), { start, end });
    first = last + 1;
    start = end;
  }
  return checker.findings;
}

class Checker {
  readonly findings: Finding[] = [];
  private readonly input: ByteString;
  private readonly folded: ByteString;
  private readonly options: FileCheckOptions;

  constructor(input: ByteString, options: FileCheckOptions) {
    this.input = input;
    this.options = options;
    this.folded = this.fold(input);
  }

  checkBlock(groups: readonly CheckGroup[], block: Range): void {
    let { start } = block;
    for (const { leading, check } of groups) {
      const afterLeading = this.checkLeading(leading, { start, end: block.end });
      if (!afterLeading) return;
      const searched = { start: afterLeading.start, end: block.end };
      const match = check ? this.checkInOrder(check, searched) : { start: block.end, end: block.end };
      if (!match || !this.exclude(afterLeading.excluded, { start: searched.start, end: match.start })) return;
      start = match.end;
    }
  }

  /** Finds a check that must match, or records its failure. */
  require(check: Check, searched: Range, detail = ''): Range | undefined {
    const steps = this.substitute(check, searched);
    const match = steps && this.find(check, steps, searched);
    if (steps && !match) {
      this.findings.push({
        check,
        searched,
        failure: { message: `expected string not found in input${detail}`, steps },
      });
    }
    return match;
  }

  private checkInOrder(check: Check, searched: Range): Range | undefined {
    let whole: Range | undefined;
    for (let count = 1; count <= check.count; count++) {
      const rest = { start: whole?.end ?? searched.start, end: searched.end };
      const match = this.require(check, rest, check.count > 1 ? ` (${count} out of ${check.count})` : '');
      if (!match) return undefined;
      whole = { start: whole?.start ?? match.start, end: match.end };
      if (match.end === rest.start) break;
    }
    const message = misplacement(check, this.input.slice(searched.start, whole!.start));
    if (message) this.findings.push({ check, searched, match: whole, failure: { message, steps: [] } });
    else if (this.options.verbose) this.findings.push({ check, searched, match: whole });
    return message ? undefined : whole;
  }

  /** Matches each run of `-DAG` checks. Returns where they end, and the `-NOT` checks that follow the last run. */
  private checkLeading(checks: readonly Check[], range: Range): { start: number; excluded: Check[] } | undefined {
    let { start } = range;
    let excluded: Check[] = [];
    let taken: Range[] = [];
    for (const [index, check] of checks.entries()) {
      if (check.kind === 'NOT') {
        excluded.push(check);
        continue;
      }
      if (!this.takeUnordered(check, { start, end: range.end }, taken)) return undefined;
      if (checks[index + 1]?.kind === 'DAG') continue;
      if (!this.exclude(excluded, { start, end: taken[0].start })) return undefined;
      start = taken.reduce((end, match) => Math.max(end, match.end), start);
      excluded = [];
      taken = [];
    }
    return { start, excluded };
  }

  /** Adds to `taken`, which is in order, the first match that overlaps none of it. */
  private takeUnordered(check: Check, searched: Range, taken: Range[]): boolean {
    for (let index = 0, { start } = searched; ; start = taken[index++].end) {
      const match = this.require(check, { start, end: searched.end }, index > 0 ? ' after overlapping matches' : '');
      if (!match) return false;
      while (index < taken.length && taken[index].end <= match.start) index++;
      const overlaps = index < taken.length && taken[index].start < match.end;
      if (overlaps && !this.options.allowDagOverlap) continue;
      taken.splice(overlaps && taken[index].start < match.start ? index + 1 : index, 0, match);
      if (this.options.verbose) this.findings.push({ check, searched, match });
      return true;
    }
  }

  private exclude(checks: readonly Check[], searched: Range): boolean {
    const before = this.findings.length;
    for (const check of checks) {
      const steps = this.substitute(check, searched);
      const match = steps && this.find(check, steps, searched);
      if (!match) continue;
      this.findings.push({ check, searched, match, failure: { message: 'excluded string found in input', steps } });
    }
    return this.findings.length === before;
  }

  private substitute(check: Check, searched: Range): Step[] | undefined {
    try {
      return check.pattern.parts.map((part) => {
        if (part.kind === 'regex' || part.kind === 'echo') return part;
        return { kind: 'text', text: this.fold(part.kind === 'text' ? part.text : part.text()) };
      });
    } catch (error) {
      if (!(error instanceof SubstitutionError)) throw error;
      this.findings.push({ check, searched, failure: { message: error.message, steps: [] } });
      return undefined;
    }
  }

  /** Searches, and gives the pattern's variables their values. */
  private find(check: Check, steps: readonly Step[], { start, end }: Range): Range | undefined {
    // As in FileCheck, a pattern that is only an empty variable matches nowhere.
    if (steps.every((step) => step.kind === 'text' && step.text === '') && check.pattern.captures.length === 0) return;
    const text = this.input.slice(start, end);
    const boundaries = search(steps, text, this.folded.slice(start, end));
    if (!boundaries) return undefined;
    for (const { from, to, assign } of check.pattern.captures) assign(text.slice(boundaries[from], boundaries[to]));
    // An empty line is found by the newline before it, which is no part of it.
    return { start: start + boundaries[0] + (check.kind === 'EMPTY' ? 1 : 0), end: start + boundaries[steps.length] };
  }

  private fold(text: ByteString): ByteString {
    return this.options.ignoreCase ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
  }
}

/** Why a match may not follow the text that was `skipped` to reach it. */
function misplacement({ kind }: Check, skipped: ByteString): string | undefined {
  if (kind !== 'SAME' && kind !== 'NEXT' && kind !== 'EMPTY') return undefined;
  const lineBreaks = skipped.split(/\r\n|\n\r|[\r\n]/, 3).length - 1;
  if (kind === 'SAME') return lineBreaks > 0 ? 'is not on the same line as the previous match' : undefined;
  if (lineBreaks === 0) return 'is on the same line as previous match';
  return lineBreaks > 1 ? 'is not on the line after the previous match' : undefined;
}
