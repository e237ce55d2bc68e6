import type { Context } from '../ir/context.ts';
import { CompileError, type Diagnostic } from '../ir/diagnostics.ts';
import type { Op } from '../ir/handles.ts';
import { errorAt } from '../ir/op-errors.ts';
import type { Store } from '../ir/store/store.ts';
import { verify } from '../ir/verifier/verify.ts';
import type { AnalysisKind, Pass, PassRun } from './pass.ts';
import { ANY_OP, type Pipeline, PipelineError, type ScheduledPass } from './pipeline.ts';
import { parseSteps } from './pipeline-parser.ts';
import { checkAnchors, checkIsolated, forEachTarget, type Nest, type Stage, stagesOf } from './schedule.ts';

/** Watches a pipeline run. The `after` hooks are called in the reverse order of the list. */
export interface Instrumentation {
  beforePipeline?(pipeline: Pipeline): void;
  afterPipeline?(): void;
  beforePass?(step: ScheduledPass, op: Op): void;
  afterPass?(step: ScheduledPass, op: Op, hasFailed: boolean): void;
  count?(step: ScheduledPass, statistic: string, amount: number): void;
}

export interface PassManagerOptions {
  /** The passes that a pass may name in a pipeline of its own. */
  readonly passes: readonly Pass[];
  /** Whether the verifier runs after each pass. By default it does. */
  readonly verifyEach?: boolean;
  readonly instrumentations?: readonly Instrumentation[];
  /** Called at once, while the ops that the diagnostic names still exist. */
  emit(diagnostic: Diagnostic): void;
  /** Takes what passes report, as byte strings. */
  log(text: string): void;
}

/** A pass threw something other than a `CompileError`: a bug in the pass, not in its input. */
export class PassCrash extends Error {
  constructor(
    readonly pass: Pass,
    cause: unknown,
  ) {
    super(`pass '${pass.name}' crashed`, { cause });
  }
}

/** Unwinds a pass whose own pipeline has already reported why it failed. */
class NestedFailure extends Error {}

/** Runs `pipeline` on `root`. Returns whether it succeeded; if not, an error was emitted. Throws a `PipelineError`. */
export function runPipeline(ir: Store, root: Op, pipeline: Pipeline, options: PassManagerOptions): boolean {
  checkAnchors(ir, pipeline);
  if (pipeline.anchor !== ANY_OP && pipeline.anchor !== ir.name(root)) {
    const message = `can't run '${pipeline.anchor}' pass manager on '${ir.name(root)}' op`;
    options.emit(new CompileError(ir.location(root), message).diagnostic);
    return false;
  }
  if (pipeline.anchor === ANY_OP) checkAnchors(ir, { ...pipeline, anchor: ir.name(root) });
  return new PassManager(ir, options).runStages(stagesOf(pipeline.steps), root);
}

class PassManager {
  readonly instrumentations: readonly Instrumentation[];
  private readonly reversed: readonly Instrumentation[];
  private readonly parsed = new Map<string, Pipeline['steps']>();

  constructor(
    readonly ir: Store,
    readonly options: PassManagerOptions,
  ) {
    this.instrumentations = options.instrumentations ?? [];
    this.reversed = this.instrumentations.toReversed();
  }

  /** `isVerifiedNext` says that the caller verifies all of `op` right after, so that the last stage need not. */
  runStages(stages: readonly Stage[], op: Op, isVerifiedNext = false): boolean {
    return stages.every((stage, i) => {
      const verifies = !isVerifiedNext || i < stages.length - 1;
      return Array.isArray(stage) ? this.runNests(stage, op, verifies) : this.runPass(stage, op, verifies);
    });
  }

  /** Runs the steps in `text`, as a pass asks. */
  runText(text: string, op: Op, isTrusted: boolean): boolean {
    const steps = this.parsed.get(text) ?? parseSteps(text, this.options.passes);
    this.parsed.set(text, steps);
    const pipeline = { anchor: this.ir.name(op), steps };
    checkAnchors(this.ir, pipeline);
    return this.runNest({ ...pipeline, stages: stagesOf(steps) }, op, isTrusted && this.instrumentations.length === 0);
  }

  /**
   * A failure on one op does not keep the others from running, so that all of their errors show. The parent is
   * verified at the end, since a change inside one op can break a symbol use in another. That also covers the last
   * pass on each op, unless an instrumentation has to learn at once whether it failed.
   */
  private runNests(nests: readonly Nest[], parent: Op, verifies: boolean): boolean {
    let hasSucceeded = true;
    forEachTarget(this.ir, parent, nests, (op, nest) => {
      if (!this.runNest(nest, op, this.instrumentations.length === 0)) hasSucceeded = false;
    });
    return hasSucceeded && (!verifies || this.verify(parent));
  }

  private runNest(nest: Nest, op: Op, isVerifiedNext = false): boolean {
    for (const each of this.instrumentations) each.beforePipeline?.(nest);
    const hasSucceeded = this.runStages(nest.stages, op, isVerifiedNext);
    for (const each of this.reversed) each.afterPipeline?.();
    return hasSucceeded;
  }

  private runPass(step: ScheduledPass, op: Op, verifies: boolean): boolean {
    const run = new Run(this, step, op);
    for (const each of this.instrumentations) each.beforePass?.(step, op);
    try {
      checkIsolated(this.ir, op);
      step.pass.run(op, step.options, run);
      run.hasFailed ||= verifies && !this.verify(op);
    } catch (error) {
      if (error instanceof CompileError) run.emit(error.diagnostic);
      else if (error instanceof NestedFailure) run.hasFailed = true;
      else throw error instanceof PassCrash ? error : new PassCrash(step.pass, error);
    }
    for (const each of this.reversed) each.afterPass?.(step, op, run.hasFailed);
    return !run.hasFailed;
  }

  private verify(op: Op): boolean {
    if (this.options.verifyEach === false) return true;
    const errors = verify(this.ir, op);
    for (const error of errors) this.options.emit(error);
    return errors.length === 0;
  }
}

class Run implements PassRun {
  readonly ir: Store;
  readonly context: Context;
  hasFailed = false;
  private analyses: Map<unknown, unknown> | undefined;

  constructor(
    private readonly manager: PassManager,
    private readonly step: ScheduledPass,
    private readonly root: Op,
  ) {
    this.ir = manager.ir;
    this.context = manager.ir.context;
  }

  analysis<T>(kind: AnalysisKind<T>): T {
    this.analyses ??= new Map();
    return this.analyses.getOrInsertComputed(kind, () => new kind(this.ir, this.root)) as T;
  }

  count(statistic: string, amount = 1): void {
    for (const each of this.manager.instrumentations) each.count?.(this.step, statistic, amount);
  }

  remark(op: Op, message: string): void {
    this.emit({ ...errorAt(this.ir, op, message).diagnostic, severity: 'remark' });
  }

  warning(op: Op, message: string): void {
    this.emit({ ...errorAt(this.ir, op, message).diagnostic, severity: 'warning' });
  }

  emit(diagnostic: Diagnostic): void {
    if (diagnostic.severity === 'error') this.hasFailed = true;
    this.manager.options.emit(diagnostic);
  }

  log(text: string): void {
    this.manager.options.log(text);
  }

  runPipeline(pipeline: string, op: Op, isTrusted = false): void {
    try {
      if (!this.manager.runText(pipeline, op, isTrusted)) throw new NestedFailure();
    } catch (error) {
      if (!(error instanceof PipelineError)) throw error;
      throw new CompileError(this.ir.location(op), error.message.trimEnd()).hint(error.hint);
    }
  }
}
