import type { Context } from '../ir/context.ts';
import type { Diagnostic } from '../ir/diagnostics.ts';
import type { Op } from '../ir/handles.ts';
import type { Store } from '../ir/store/store.ts';
import type { OptionValues, PassOptions } from './options.ts';

export { option } from './options.ts';

/** A class that is made from the store and the op that a pass runs on. It may ignore the op. */
export type AnalysisKind<T> = new (ir: Store, root: Op) => T;

/** What a pass can reach while it runs on one op. Texts are byte strings. */
export interface PassRun<Statistic extends string = string> {
  readonly ir: Store;
  readonly context: Context;
  /** Made on first use, and dropped when this run ends. */
  analysis<T>(kind: AnalysisKind<T>): T;
  /** Adds to one of the counters that `--mlir-pass-statistics` shows. */
  count(statistic: Statistic, amount?: number): void;
  remark(op: Op, message: string): void;
  warning(op: Op, message: string): void;
  /** Reports a diagnostic and goes on. After an error the pass fails when it returns. */
  emit(diagnostic: Diagnostic): void;
  /** Writes a report of the pass's own, which the command sends to standard error. */
  log(text: string): void;
  /**
   * Runs a pipeline such as `canonicalize,cse` on `op`, which is the root or inside it. Throws if that fails.
   * What a trusted pipeline leaves is only verified when this pass ends.
   */
  runPipeline(pipeline: string, op: Op, isTrusted?: boolean): void;
}

export interface Pass<O extends PassOptions = PassOptions, Statistic extends string = string> {
  /** As flags and pipelines spell it. */
  readonly name: string;
  /** One sentence, for `--help` and the reference page. */
  readonly summary: string;
  /** The name in IR dumps, timings and statistics. By default `name` in Pascal case. */
  readonly displayName?: string;
  readonly options?: O;
  /** The summary of each counter, by its name. */
  readonly statistics?: Readonly<Record<Statistic, string>>;
  /**
   * What `root` may be; by default any op. Given as a bare flag, a 'function' pass runs on each function-like op,
   * however deep in modules it lies, and the others run on the top-level op.
   */
  readonly runsOn?: 'any' | 'function' | 'module';
  /** Changes only what is inside `root`, and its attributes. Fails by throwing a `CompileError`. */
  run(root: Op, options: OptionValues<O>, pass: PassRun<Statistic>): void;
}

/** Infers the types of the options and the names of the statistics. */
export function definePass<O extends PassOptions = Record<never, never>, Statistic extends string = never>(
  pass: Pass<O, Statistic>,
): Pass<O, Statistic> {
  return pass;
}
