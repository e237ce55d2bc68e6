import { Context } from '../ir/context.ts';
import { CompileError } from '../ir/diagnostics.ts';
import type { Op } from '../ir/handles.ts';
import { Source } from '../ir/source.ts';
import { Store } from '../ir/store/store.ts';
import { parseSource } from '../parser/parse.ts';
import { type PrintOptions, printOp } from '../printer/print.ts';

function printed(ir: Store, op: Op, options: PrintOptions): Uint8Array {
  const pieces: Uint8Array[] = [];
  printOp(ir, op, (bytes) => void pieces.push(bytes.slice()), options);
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** Throws a `CompileError` unless both syntaxes of `root` read back, in a new context, as the same IR. */
export function verifyRoundtrip(ir: Store, root: Op): void {
  const failure = (message: string): CompileError => new CompileError(ir.location(root), message);
  for (const syntax of ['generic', 'custom']) {
    // Custom syntax has no place for some locations, such as that of a terminator which it leaves out.
    const compared = { generic: true, debugInfo: syntax === 'generic' };
    const source = new Source('<roundtrip>', printed(ir, root, { generic: syntax === 'generic', debugInfo: true }));
    const copy = new Store(new Context(ir.context.registry, ir.context), source);
    let reread: Uint8Array;
    try {
      reread = printed(copy, parseSource(copy, { implicitModule: false }), compared);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      throw failure(`failed to parse the ${syntax} form back, cannot verify round-trip`).note(error.message);
    }
    const reference = printed(ir, root, compared);
    if (reread.length !== reference.length || reread.some((byte, i) => byte !== reference[i])) {
      throw failure(`the ${syntax} form reads back as different IR`);
    }
  }
}
