import { byteStringOf } from '../ir/byte-string.ts';
import type { Diagnostic, Severity } from '../ir/diagnostics.ts';
import type { Element } from '../ir/element.ts';
import type { Op } from '../ir/handles.ts';
import { CallSiteLoc, FileLineColLoc, LocationAttr, unknownLoc } from '../ir/locations.ts';
import type { Position, Source } from '../ir/source.ts';
import type { Store } from '../ir/store/store.ts';
import { type PrintOptions, printOp } from '../printer/print.ts';

export interface Place extends Position {
  readonly file: string;
}

/** A diagnostic that no longer needs its store. All texts are byte strings. */
export interface Report {
  readonly severity: Severity;
  readonly message: string;
  readonly place?: Place;
  /** How many bytes to underline. */
  readonly length?: number;
  /** The text of a location that names no file. */
  readonly location?: string;
  /** The line of `place` was just shown. */
  readonly repeatsPlace?: boolean;
  readonly isHint?: boolean;
  readonly notes?: readonly Report[];
}

export interface ReportOptions {
  /** Add a "see current operation" note. */
  readonly showsSubject?: boolean;
  /** Add a "called from" note for each caller in a call-site location. */
  readonly showsCallers?: boolean;
  /** For the ops that messages quote. */
  readonly print?: PrintOptions;
  /** Makes a byte string of a message that may not be one. */
  encode?(message: string): string;
}

const MOST_CALLERS = 10;
const LONGEST_OP_TEXT = 1 << 24;

export function placeAt(source: Source, offset: number): Place {
  return { file: source.name, ...source.position(offset) };
}

export function toReport(ir: Store, diagnostic: Diagnostic, options: ReportOptions): Report {
  const { severity, location, subject } = diagnostic;
  // The custom syntax of an op that is in error may not be printable.
  const print = { ...options.print, generic: options.print?.generic || severity === 'error' };
  const quote = (op: Op | undefined): string => (op ? quoteOp(ir, op, print) : '');
  const resolve = (each: Diagnostic): Report => ({
    severity: each.severity,
    isHint: each.isHint,
    message: (options.encode?.(each.message) ?? each.message) + quote(each.quotedOp),
    ...locate(ir.locationAttr(each.location)),
  });
  const notes = [...diagnostic.notes];
  if (subject && options.showsSubject) {
    notes.unshift({ severity: 'note', message: 'see current operation: ', location, quotedOp: subject, notes: [] });
  }
  const locations = [location, ...notes.map((note) => note.location)].map((each) => ir.locationAttr(each));
  return {
    ...resolve(diagnostic),
    notes: [
      ...(options.showsCallers ? callersOf(locations[0]) : []),
      ...notes.map((note, i) => ({ ...resolve(note), repeatsPlace: locations[i + 1] === locations[i] })),
    ],
  };
}

function quoteOp(ir: Store, op: Op, options: PrintOptions): string {
  let text = '';
  const collect = (bytes: Uint8Array): void => {
    text += byteStringOf(bytes, 0, Math.min(bytes.length, LONGEST_OP_TEXT - text.length));
  };
  printOp(ir, op, collect, { ...options, localScope: true, elideElementsAbove: 16 });
  if (text.length === LONGEST_OP_TEXT) text += '...';
  return text.includes('\n') ? `\n${text}` : text;
}

/** The first location of that kind in `root`, from the outside in. */
function findLocation<L>(root: LocationAttr, kind: new (...args: never[]) => L): L | undefined {
  const seen = new Set<Element>();
  for (const pending: Element[] = [root]; pending.length > 0;) {
    const next = pending.pop()!;
    if (next instanceof kind) return next;
    if (seen.has(next) || !(next instanceof LocationAttr)) continue;
    seen.add(next);
    for (const child of next.children().toReversed()) pending.push(child);
  }
  return undefined;
}

function locate(location: LocationAttr): Pick<Report, 'place' | 'location'> {
  const found = findLocation(location, FileLineColLoc);
  if (found) return { place: { file: found.file, line: found.line, column: found.column } };
  return location === unknownLoc ? {} : { location: `${location}` };
}

function callersOf(location: LocationAttr): Report[] {
  const callers: Report[] = [];
  let site = findLocation(location, CallSiteLoc);
  while (site && callers.length < MOST_CALLERS) {
    callers.push({ severity: 'note', message: 'called from', ...locate(site.caller) });
    site = findLocation(site.caller, CallSiteLoc);
  }
  return callers;
}
