import type { ByteString } from '../byte-string.ts';
import type { NumberFormat } from './number-format.ts';
import type { Cursor } from './source.ts';

export interface NumericVariable {
  readonly name: string;
  readonly format: NumberFormat;
  /** The line of the check that first defines it. */
  readonly line?: number;
  value?: bigint;
}

/** The variables of one run. A name is a string or a number, never both. */
export class Variables {
  /** A variable that is declared and has not matched yet holds `undefined`. */
  readonly strings = new Map<string, ByteString | undefined>();
  readonly numbers = new Map<string, NumericVariable>();

  /** Forgets the values of all but the `$` variables. */
  endScope(): void {
    for (const name of this.strings.keys()) if (!name.startsWith('$')) this.strings.delete(name);
    for (const variable of this.numbers.values()) if (!variable.name.startsWith('$')) variable.value = undefined;
  }
}

export const VARIABLE_NAME = /^[$@]?[A-Za-z_]\w*/;

export function parseVariableName(cursor: Cursor): string {
  return (cursor.read(VARIABLE_NAME) ?? cursor.fail('invalid variable name'))[0];
}
