import { CompileError } from './diagnostics.ts';
import type { Op } from './handles.ts';
import type { Store } from './store/store.ts';

export function errorAt(ir: Store, op: Op, message: string): CompileError {
  return new CompileError(ir.location(op), message, { subject: op });
}

/** An error that starts with the op's name. */
export function opError(ir: Store, op: Op, message: string): CompileError {
  return errorAt(ir, op, `'${ir.name(op)}' op ${message}`);
}

/** `'i32', 'f32'`, as messages list types. */
export function quoteAll(items: readonly unknown[]): string {
  return items.map((item) => `'${item}'`).join(', ');
}
