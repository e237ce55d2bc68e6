import type { Report } from '../driver/report.ts';
import { reportToText } from '../driver/report-formats.ts';
import { decodeUtf8 } from '../ir/byte-string.ts';
import type { Severity } from '../ir/diagnostics.ts';
import type { Source } from '../ir/source.ts';

/** Lines and columns count from 1, columns in bytes. All three are absent where a location names no file. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Diagnostic extends Place {
  readonly severity: Severity;
  readonly message: string;
  readonly notes: readonly Diagnostic[];
  /** As the command shows it, with its source line and notes. */
  readonly text: string;
}

export function toDiagnostic(report: Report, source: Source): Diagnostic {
  const { severity, message, place, notes = [] } = report;
  const text = reportToText(report, { sourceNamed: (file) => (file === source.name ? source : undefined) });
  return {
    severity,
    message: decodeUtf8(message),
    ...(place && { ...place, file: decodeUtf8(place.file) }),
    notes: notes.map((note) => toDiagnostic(note, source)),
    text: decodeUtf8(text).trimEnd(),
  };
}

/** The IR does not parse or verify, or a pass failed on it. The place is that of the first of its `diagnostics`. */
export class MlirError extends Error implements Place {
  override readonly name = 'MlirError';
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;

  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ text }) => text).join('\n'));
    ({ file: this.file, line: this.line, column: this.column } = diagnostics[0]);
  }
}

/** A pipeline is malformed, names an unknown pass or option, or puts a pass on an op that it cannot run on. */
export class PipelineError extends Error {
  override readonly name = 'PipelineError';
}
