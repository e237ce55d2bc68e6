import { Context } from '../ir/context.ts';
import { CompileError } from '../ir/diagnostics.ts';
import type { Op } from '../ir/handles.ts';
import { Source } from '../ir/source.ts';
import { Store } from '../ir/store/store.ts';
import { parseSource } from '../parser/parse.ts';
import { printOp } from '../printer/print.ts';

function printed(ir: Store, op: Op, generic: boolean): Uint8Array {
  const pieces: Uint8Array[] = [];
  printOp(ir, op, (bytes) => void pieces.push(bytes.slice()), { generic, debugInfo: true });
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
  const reference = printed(ir, root, true);
  const failure = (message: string): CompileError => new CompileError(ir.location(root), message);
  for (const syntax of ['generic', 'custom']) {
    const source = new Source('<roundtrip>', syntax === 'generic' ? reference : printed(ir, root, false));
    const copy = new Store(new Context(ir.context.registry, ir.context), source);
    let reread: Uint8Array;
    try {
      reread = printed(copy, parseSource(copy, { implicitModule: false }), true);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      throw failure(`failed to parse the ${syntax} form back, cannot verify round-trip`).note(error.message);
    }
    if (reread.length !== reference.length || reread.some((byte, i) => byte !== reference[i])) {
      throw failure(`the ${syntax} form reads back as different IR`);
    }
  }
}
