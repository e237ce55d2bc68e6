import { coreDialects } from '../dialects/index.ts';
import { TOO_LARGE } from '../driver/input-kind.ts';
import { type Job, pipelineErrorReport, runJob } from '../driver/job.ts';
import type { Report } from '../driver/report.ts';
import { encodeUtf8 } from '../ir/byte-string.ts';
import { type Dialect, Registry } from '../ir/dialect.ts';
import { Source } from '../ir/source.ts';
import { corePasses } from '../passes/index.ts';
import type { Pass } from '../passes/pass.ts';
import { PassCrash } from '../passes/pass-manager.ts';
import { PipelineError } from '../passes/pipeline.ts';
import { tuneEngineFor } from './engine.ts';
import { FileError } from './file-error.ts';
import { readInputFile } from './input-file.ts';
import type { Command, CommandIo } from './io.ts';
import { type OptFlags, parseOptFlags } from './opt-flags.ts';
import { passList } from './opt-help.ts';
import { jobOf } from './opt-job.ts';
import { Reporter } from './opt-reporter.ts';
import { openOutputFile } from './output-file.ts';

/** EX_SOFTWARE of sysexits.h. */
const INTERNAL_ERROR = 70;

/** How to deal with the code of plugins. */
export interface PluginSupport extends Pick<Job, 'encode'> {
  /** Says where in a plugin an exception came from, if it did. */
  blame(error: unknown): Report | undefined;
}

/** The opt command for a set of dialects and passes. */
export function optCommand(dialects: readonly Dialect[], passes: readonly Pass[], plugins?: PluginSupport): Command {
  return (args, io) => {
    const flags = parseOptFlags(args, passes, io);
    if (typeof flags === 'number') return flags;
    if (flags.showDialects || flags.listPasses) {
      const names = dialects.map(({ name }) => name).sort();
      io.stdout(Buffer.from(flags.showDialects ? `Available Dialects: ${names.join(',')}\n` : passList(passes)));
      return 0;
    }
    const reporter = new Reporter(flags, io);
    try {
      const job = { ...jobOf(flags, new Registry(dialects), passes, io), encode: plugins?.encode };
      return runOnFiles(job, flags, reporter, io) ? 0 : 1;
    } catch (error) {
      const blamed = plugins?.blame(error);
      if (error instanceof PipelineError) reporter.report(pipelineErrorReport(error));
      else if (error instanceof FileError) reporter.fail(error.message);
      else if (blamed) reporter.report(blamed);
      else {
        reporter.fail(internalErrorMessage(error, flags));
        return INTERNAL_ERROR;
      }
      return 1;
    }
  };
}

export const runOpt: Command = optCommand(coreDialects, corePasses);

function runOnFiles(job: Job, flags: OptFlags, reporter: Reporter, io: CommandIo): boolean {
  const name = flags.input === '-' ? '<stdin>' : encodeUtf8(flags.input);
  let source: Source;
  try {
    source = new Source(name, readInputFile(flags.input, io));
  } catch (error) {
    if (!(error instanceof FileError && error.cause instanceof RangeError)) throw error;
    reporter.report({
      severity: 'error',
      message: TOO_LARGE,
      place: { file: name, line: 1, column: 1 },
      repeatsPlace: true,
    });
    return false;
  }
  reporter.addSource(source);
  tuneEngineFor(source.bytes.length);
  const file = openOutputFile(flags.o, io);
  try {
    const hasSucceeded = runJob(source, job, {
      result: file.write,
      report: (report) => reporter.report(report),
      log: (text) => reporter.log(text),
    });
    if (hasSucceeded) file.commit();
    return hasSucceeded;
  } finally {
    file.discard();
  }
}

function internalErrorMessage(error: unknown, flags: OptFlags): string {
  const [place, cause] = error instanceof PassCrash ? [` in pass '${error.pass.name}'`, error.cause] : ['', error];
  const showsStack = flags.mlirPrintStacktraceOnDiagnostic && cause instanceof Error;
  return [
    `tsmlir-opt: internal error${place}: ${showsStack ? cause.stack : cause}`,
    'This is a bug in tsmlir-opt, not in your input. Please report it, with the input and the flags.',
    ...(showsStack ? [] : ['Add --mlir-print-stacktrace-on-diagnostic to see where it happened.']),
  ].join('\n');
}
