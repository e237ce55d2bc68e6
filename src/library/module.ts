import { coreDialects } from '../dialects/index.ts';
import { whyUnreadable } from '../driver/input-kind.ts';
import { toReport } from '../driver/report.ts';
import { decodeUtf8, encodeUtf8 } from '../ir/byte-string.ts';
import { Context } from '../ir/context.ts';
import { CompileError, type Diagnostic as StoreDiagnostic } from '../ir/diagnostics.ts';
import { type Dialect, Registry } from '../ir/dialect.ts';
import { locAtOffset, type Op } from '../ir/handles.ts';
import { Source } from '../ir/source.ts';
import { Store } from '../ir/store/store.ts';
import { verify } from '../ir/verifier/verify.ts';
import { forgetInput, parseSource } from '../parser/parse.ts';
import { corePasses } from '../passes/index.ts';
import type { OptionValues, PassOptions } from '../passes/options.ts';
import type { Pass } from '../passes/pass.ts';
import { PassCrash, runPipeline } from '../passes/pass-manager.ts';
import { type Pipeline, pipelineOfFlags, PipelineError as ScheduleError } from '../passes/pipeline.ts';
import { parseSteps } from '../passes/pipeline-parser.ts';
import { type PrintOptions, printOp } from '../printer/print.ts';
import { withAdded } from './definitions.ts';
import { type Diagnostic, MlirError, PipelineError, type Place, toDiagnostic } from './errors.ts';
import { mixedToBytes, mixedToText } from './text.ts';

export interface ParseOptions {
  /** The name that locations and errors give. By default `<input>`. */
  readonly file?: string;
  /** Dialects besides the built-in ones. */
  readonly dialects?: readonly Dialect[];
  /** Passes besides the built-in ones, for pipelines to name. */
  readonly passes?: readonly Pass[];
  /** Accept dialects that upstream MLIR does not know. */
  readonly allowUnregisteredDialects?: boolean;
  /** Print values and blocks under their names in the input. */
  readonly preserveNames?: boolean;
  /** Takes the warnings and remarks of passes. */
  onDiagnostic?(diagnostic: Diagnostic): void;
  /** Takes the reports of passes such as `print-op-stats`. */
  onLog?(text: string): void;
}

/** Reads and verifies MLIR text. Throws an `MlirError`. */
export function parse(input: string | Uint8Array, options: ParseOptions = {}): Module {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) throw new TypeError('parse takes a string or bytes');
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const context = new Context(registryWith(options.dialects), options);
  const ir = new Store(context, new Source(encodeUtf8(options.file ?? '<input>'), bytes), bytes.length);
  try {
    const refusal = whyUnreadable(ir.source);
    if (refusal) throw new CompileError(locAtOffset(0), refusal);
    return new Module(ir, parseSource(ir, { recordNames: options.preserveNames }), options).verify();
  } catch (error) {
    throw error instanceof CompileError ? new MlirError(error.diagnostics.map((each) => resolve(ir, each))) : error;
  } finally {
    forgetInput();
  }
}

/** One parsed input. It shares nothing with any other, and dropping it frees all that it holds. */
export class Module {
  readonly context: Context;

  constructor(
    /** Answers every question about an op, a value, a block or a region. */
    readonly ir: Store,
    /** The top-level `builtin.module`. */
    readonly root: Op,
    private readonly options: ParseOptions,
  ) {
    this.context = ir.context;
  }

  /** Throws an `MlirError` if the IR is not valid. */
  verify(): this {
    const errors = verify(this.ir, this.root);
    if (errors.length > 0) throw new MlirError(errors.map((error) => resolve(this.ir, error)));
    return this;
  }

  /** Runs a pipeline, such as `canonicalize,cse` or `builtin.module(func.func(cse))`, and verifies after each pass. */
  run(pipeline: string): this;
  run<O extends PassOptions>(pass: Pass<O>, options?: Partial<OptionValues<O>>): this;
  run(what: string | Pass, settings: object = {}): this {
    const { ir, root } = this;
    const { onDiagnostic, onLog } = this.options;
    const passes = withAdded('pass', corePasses, this.options.passes ?? []);
    const errors: Diagnostic[] = [];
    try {
      runPipeline(ir, root, pipelineOf(ir.name(root), what, settings, passes), {
        passes,
        emit: (each) =>
          each.severity === 'error' ? errors.push(resolve(ir, each)) : onDiagnostic?.(resolve(ir, each)),
        log: (text) => onLog?.(mixedToText(text)),
      });
    } catch (error) {
      if (!(error instanceof ScheduleError)) throw error instanceof PassCrash ? error.cause : error;
      throw new PipelineError(decodeUtf8(`${error.message.trimEnd()}\n${error.hint ?? ''}`).trimEnd());
    }
    if (errors.length > 0) throw new MlirError(errors);
    return this;
  }

  /** The whole module as text. IR that is not valid prints in generic form. */
  print(options?: PrintOptions): string {
    return this.printOp(this.root, options);
  }

  /** One op as text, with the value names that it has in the module. */
  printOp(op: Op, options: PrintOptions = {}): string {
    const { ir } = this;
    const generic = options.generic || verify(ir, op).length > 0;
    const decoder = new TextDecoder();
    const pieces: string[] = [];
    const collect = (bytes: Uint8Array): void => void pieces.push(decoder.decode(bytes, { stream: true }));
    printOp(ir, op, collect, { preserveNames: this.options.preserveNames, ...options, generic });
    return pieces.join('') + decoder.decode();
  }

  /** Where the op's location points. */
  placeOf(op: Op): Place {
    const { place } = toReport(
      this.ir,
      { severity: 'note', message: '', location: this.ir.location(op), notes: [] },
      {},
    );
    return place ? { ...place, file: decodeUtf8(place.file) } : {};
  }
}

function resolve(ir: Store, diagnostic: StoreDiagnostic): Diagnostic {
  return toDiagnostic(toReport(ir, diagnostic, { showsCallers: true, encode: mixedToBytes }), ir.source);
}

function pipelineOf(anchor: string, what: string | Pass, settings: object, passes: readonly Pass[]): Pipeline {
  if (typeof what === 'string') {
    const steps = parseSteps(encodeUtf8(what), passes);
    const [first] = steps;
    return steps.length === 1 && 'anchor' in first && first.anchor === anchor ? first : pipelineOfFlags(anchor, steps);
  }
  const options = Object.fromEntries(Object.entries(what.options ?? {}).map(([key, each]) => [key, each.defaultValue]));
  for (const [key, value] of Object.entries(settings)) {
    if (!Object.hasOwn(options, key)) throw new PipelineError(`pass '${what.name}' has no option '${key}'`);
    options[key] = value ?? options[key];
  }
  return pipelineOfFlags(anchor, [{ pass: what, options }]);
}

const NO_DIALECTS: readonly Dialect[] = [];
/** A registry builds its folds and patterns once, so callers that keep their list of dialects share one. */
const registries = new WeakMap<readonly Dialect[], Registry>();

function registryWith(added = NO_DIALECTS): Registry {
  const dialects = withAdded('dialect', coreDialects, added);
  const known = registries.get(added);
  if (known?.dialects.length === dialects.length && dialects.every((each, i) => each === known.dialects[i]))
    return known;
  const registry = new Registry(dialects);
  registries.set(added, registry);
  return registry;
}
