import { Context } from '../ir/context.ts';
import { CompileError, type Diagnostic, type Severity } from '../ir/diagnostics.ts';
import type { Registry } from '../ir/dialect.ts';
import type { Op } from '../ir/handles.ts';
import type { Source } from '../ir/source.ts';
import { Store } from '../ir/store/store.ts';
import { verify } from '../ir/verifier/verify.ts';
import { parseSource } from '../parser/parse.ts';
import type { Pass } from '../passes/pass.ts';
import { runPipeline } from '../passes/pass-manager.ts';
import {
  type Pipeline,
  PipelineError,
  pipelineOfFlags,
  pipelineToString,
  type ScheduledPass,
} from '../passes/pipeline.ts';
import { OutputBuffer, type Sink } from '../printer/output-buffer.ts';
import { type PrintOptions, printOp } from '../printer/print.ts';
import { ExpectedDiagnostics, type VerificationLevel } from './expected-diagnostics.ts';
import { whyUnreadable } from './input-kind.ts';
import { type DumpOptions, IrDumps } from './ir-dumps.ts';
import { type Report, toReport } from './report.ts';
import { verifyRoundtrip } from './roundtrip.ts';
import { type Chunk, DEFAULT_SPLIT_MARKER, splitInput } from './split-input.ts';
import { Statistics, type StatisticsDisplay } from './statistics.ts';
import { Timing, type TimingOptions } from './timing.ts';

/** What to do with one input. Texts are byte strings. */
export interface Job {
  readonly registry: Registry;
  readonly passes: readonly Pass[];
  /** An anchored pipeline, or passes as bare flags give them. */
  readonly pipeline: Pipeline | readonly ScheduledPass[];
  readonly allowUnregisteredDialects?: boolean;
  readonly implicitModule?: boolean;
  readonly splitMarker?: string;
  readonly outputSplitMarker?: string;
  readonly verifyEach?: boolean;
  readonly verifyRoundtrip?: boolean;
  readonly verifyDiagnostics?: VerificationLevel;
  readonly printOpOnDiagnostic?: boolean;
  readonly hiddenSeverities?: readonly Severity[];
  readonly print?: PrintOptions;
  readonly dumpPipeline?: boolean;
  readonly dumps?: DumpOptions;
  readonly timing?: TimingOptions;
  readonly statistics?: StatisticsDisplay;
  /** Makes byte strings of messages and logs, where the code of users may have written them. */
  encode?(text: string): string;
}

export interface JobOutput {
  readonly result: Sink;
  report(report: Report): void;
  /** Takes timings, statistics and the reports of passes, as byte strings. */
  log(text: string): void;
}

export function pipelineErrorReport({ message, hint }: PipelineError): Report {
  return { severity: 'error', message, notes: hint ? [{ severity: 'note', message: hint, isHint: true }] : [] };
}

/** Parses, verifies, transforms and prints each chunk of the source. Returns whether all succeeded. */
export function runJob(source: Source, job: Job, output: JobOutput): boolean {
  const refusal = whyUnreadable(source);
  if (refusal) {
    output.report({
      severity: 'error',
      message: refusal,
      place: { file: source.name, line: 1, column: 1 },
      repeatsPlace: true,
    });
    return false;
  }
  const { splitMarker, outputSplitMarker = DEFAULT_SPLIT_MARKER } = job;
  const chunks = splitMarker
    ? splitInput(source, splitMarker, output.report)
    : [{ start: 0, end: source.bytes.length }];
  const result = new OutputBuffer(output.result);
  let hasSucceeded = true;
  try {
    for (const [index, chunk] of chunks.entries()) {
      if (index > 0) result.text(`${outputSplitMarker}\n`);
      if (!new ChunkRun(source, chunk, job, output).run(result)) hasSucceeded = false;
    }
  } finally {
    result.flush();
  }
  return hasSucceeded;
}

class ChunkRun {
  private readonly ir: Store;
  private readonly expected: ExpectedDiagnostics | undefined;
  private readonly timing: Timing | undefined;

  constructor(
    source: Source,
    private readonly chunk: Chunk,
    private readonly job: Job,
    private readonly output: JobOutput,
  ) {
    this.ir = new Store(new Context(job.registry, job), source, chunk.end - chunk.start);
    this.expected =
      job.verifyDiagnostics && new ExpectedDiagnostics(source, chunk, job.verifyDiagnostics, output.report);
    this.timing = job.timing && new Timing();
  }

  run(result: OutputBuffer): boolean {
    let hasSucceeded = false;
    try {
      const root = this.timed('Parser', () => this.parse());
      if (root && this.transform(root)) {
        this.timed('Output', () => this.print(root, result));
        hasSucceeded = true;
      }
    } catch (error) {
      if (error instanceof CompileError) for (const diagnostic of error.diagnostics) this.emit(diagnostic);
      else if (error instanceof PipelineError) this.deliver(pipelineErrorReport(error));
      else throw error;
    }
    if (this.timing) this.output.log(this.timing.report(this.job.timing!));
    return this.expected ? this.expected.finish() : hasSucceeded;
  }

  private parse(): Op | undefined {
    const { ir, job } = this;
    const root = parseSource(ir, {
      ...this.chunk,
      implicitModule: job.implicitModule,
      recordNames: job.print?.preserveNames,
    });
    const errors = verify(ir, root);
    for (const error of errors) this.emit(error);
    if (errors.length > 0) return undefined;
    if (job.verifyRoundtrip) verifyRoundtrip(ir, root);
    return root;
  }

  private transform(root: Op): boolean {
    const { ir, job, output } = this;
    const pipeline = 'anchor' in job.pipeline ? job.pipeline : pipelineOfFlags(ir.name(root), job.pipeline);
    if (job.dumpPipeline)
      output.log(`Pass Manager with ${pipeline.steps.length} passes:\n${pipelineToString(pipeline)}\n\n`);
    const dumps = job.dumps && new IrDumps(ir, job.dumps, job.print ?? {});
    const statistics = job.statistics && new Statistics();
    const hasSucceeded = runPipeline(ir, root, pipeline, {
      passes: job.passes,
      verifyEach: job.verifyEach,
      instrumentations: [dumps, statistics, this.timing].filter((each) => each !== undefined),
      emit: (diagnostic) => this.emit(diagnostic),
      log: (text) => output.log(job.encode?.(text) ?? text),
    });
    if (statistics) output.log(statistics.report(pipeline, job.statistics!));
    return hasSucceeded;
  }

  private print(root: Op, result: OutputBuffer): void {
    const { ir, job } = this;
    // Custom syntax is only defined for valid ops.
    const generic = job.print?.generic || (job.verifyEach === false && verify(ir, root).length > 0);
    printOp(ir, root, (bytes) => result.bytes(bytes), { ...job.print, generic });
    result.text('\n');
  }

  private timed<T>(name: string, work: () => T): T {
    return this.timing ? this.timing.time(name, work) : work();
  }

  private emit(diagnostic: Diagnostic): void {
    const { job, expected } = this;
    if (job.hiddenSeverities?.includes(diagnostic.severity)) return;
    const showsSubject = !expected && job.printOpOnDiagnostic !== false;
    const { print, encode } = job;
    this.deliver(toReport(this.ir, diagnostic, { showsSubject, showsCallers: !expected, print, encode }));
  }

  private deliver(report: Report): void {
    if (this.expected) this.expected.check(report);
    else this.output.report(report);
  }
}
