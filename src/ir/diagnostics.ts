import type { Loc, Op } from './handles.ts';

export type Severity = 'error' | 'warning' | 'remark' | 'note';

/** A message as data. The store that it came from resolves its location and prints its ops. */
export interface Diagnostic {
  readonly severity: Severity;
  /** A byte string. */
  readonly message: string;
  readonly location: Loc;
  /** An op whose generic form ends the message. */
  readonly quotedOp?: Op;
  /** The op that the message is about, which a "see current operation" note shows. */
  readonly subject?: Op;
  /** A note of advice that mlir-opt does not give, which `expected-note` comments therefore need not name. */
  readonly isHint?: boolean;
  readonly notes: Diagnostic[];
}

/** A fault in the user's input, as opposed to a bug of ours. */
export class CompileError extends Error {
  readonly diagnostic: Diagnostic;
  /** It, and any further faults that were found with it. */
  readonly diagnostics: Diagnostic[];

  constructor(location: Loc, message: string, ops: Pick<Diagnostic, 'quotedOp' | 'subject'> = {}) {
    super(message);
    this.diagnostic = { severity: 'error', message, location, notes: [], ...ops };
    this.diagnostics = [this.diagnostic];
  }

  /** Gives the same message at another place too. */
  repeatAt(location: Loc): this {
    this.diagnostics.push({ severity: 'error', message: this.message, location, notes: [] });
    return this;
  }

  /** Adds a note, by default at the error's own location. */
  note(message: string, location = this.diagnostic.location, quotedOp?: Op): this {
    this.diagnostic.notes.push({ severity: 'note', message, location, quotedOp, notes: [] });
    return this;
  }

  /** Adds advice, if there is any. */
  hint(message: string | undefined): this {
    const { location, notes } = this.diagnostic;
    if (message) notes.push({ severity: 'note', message, location, isHint: true, notes: [] });
    return this;
  }
}
