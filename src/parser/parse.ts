import { locOf } from '../ir/builder.ts';
import { Context } from '../ir/context.ts';
import { CompileError } from '../ir/diagnostics.ts';
import { locAtOffset, type Op } from '../ir/handles.ts';
import { FileLineColLoc } from '../ir/locations.ts';
import { definitionNamed } from '../ir/op-definition.ts';
import { Source } from '../ir/source.ts';
import { SourceNames } from '../ir/source-names.ts';
import { Store } from '../ir/store/store.ts';
import { FileRules } from './file-rules.ts';
import type { LookaheadTables } from './lookahead.ts';

export interface ParseOptions {
  /** The part of the source to read, by default all. */
  readonly start?: number;
  readonly end?: number;
  /** Whether ops that are not one module get a module around them. On by default. */
  readonly implicitModule?: boolean;
  /** Keep value and block names, for printing with `preserveNames`. */
  readonly recordNames?: boolean;
}

/** Set by the build. */
declare const BUILT_LOOKAHEAD: LookaheadTables | null;

/** Making a parser's rules takes time, so one is kept between inputs. */
let idleParser: FileRules | undefined;
let emptyStore: Store | undefined;

/** Makes the kept parser let go of its last input and of the IR made from it. */
export function forgetInput(): void {
  emptyStore ??= new Store(new Context(), new Source('', new Uint8Array(0)));
  idleParser?.beginProgram(emptyStore, 0, undefined);
}

/** Reads `ir.source` into `ir` and returns the top op, not yet verified. Bad input throws a `CompileError`. */
export function parseSource(ir: Store, options: ParseOptions = {}): Op {
  const { context, source } = ir;
  const { start = 0, end = source.bytes.length, implicitModule = true } = options;
  const parser = idleParser ?? new FileRules(BUILT_LOOKAHEAD ?? new FileRules().analyze());
  idleParser = undefined;
  try {
    const block = parser.parseFile(ir, start, end, options.recordNames ? context.extension(SourceNames) : undefined);
    const module = definitionNamed(context, 'builtin.module');
    const first = ir.firstOp(block);
    if (first && !ir.nextOp(first) && (!implicitModule || module.is(ir, first))) {
      ir.detachOp(first);
      return first;
    }
    const location = start > 0 ? locAtOffset(start) : locOf(FileLineColLoc.get(context, source.name, 0, 0));
    if (!implicitModule) {
      throw new CompileError(
        location,
        `source must contain a single top-level operation, found: ${ir.ops(block).length}`,
      );
    }
    const body = ir.createRegion();
    ir.insertBlock(block, body);
    return ir.createOp(module, location, [], [], undefined, undefined, [], [body]);
  } finally {
    idleParser = parser;
  }
}
