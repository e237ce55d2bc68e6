import { byteStringOf } from '../ir/byte-string.ts';
import type { Op } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import { IsolatedFromAbove } from '../ir/traits.ts';
import { collectAliases } from './alias-collector.ts';
import { AuthoredNames } from './authored-names.ts';
import { OperationPrinter } from './op-printer.ts';
import type { PrintOptions } from './options.ts';
import { OutputBuffer, type Sink } from './output-buffer.ts';
import { ValueNames } from './value-names.ts';

export type { PrintOptions };

/** The op from which values are numbered. */
function namingRoot(ir: Store, op: Op, { localScope }: PrintOptions): Op {
  let root = op;
  for (let parent = ir.parentOp(root); parent; parent = ir.parentOp(root)) {
    if (localScope && ir.definition(root).has(IsolatedFromAbove)) break;
    root = parent;
  }
  return root;
}

/**
 * Writes `op`, which must be valid unless the form is generic. An op in no block prints as a whole file, with aliases,
 * resources and a last newline, unless the scope is local. Any other has the names that it has in its surroundings.
 */
export function printOp(ir: Store, op: Op, sink: Sink, options: PrintOptions = {}): void {
  const out = new OutputBuffer(sink);
  const isFile = !ir.parentBlock(op) && !options.localScope;
  const aliases = isFile ? collectAliases(ir, op, options) : undefined;
  const root = namingRoot(ir, op, options);
  const names = options.preserveNames ? new AuthoredNames(ir, root, options) : new ValueNames(ir, root, options);
  const printer = new OperationPrinter(ir, out, options, aliases, names);
  printer.aliasDefinitions(false);
  printer.operation(op);
  if (isFile) {
    out.text('\n');
    printer.aliasDefinitions(true);
    printer.resourceSection();
  }
  out.flush();
}

/** What `printOp` writes, as a byte string. */
export function opToString(ir: Store, op: Op, options?: PrintOptions): string {
  const pieces: string[] = [];
  printOp(ir, op, (bytes) => pieces.push(byteStringOf(bytes)), options);
  return pieces.join('');
}
