import { mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { DumpOptions } from '../driver/ir-dumps.ts';
import type { Job } from '../driver/job.ts';
import { decodeUtf8, encodeUtf8 } from '../ir/byte-string.ts';
import type { Registry } from '../ir/dialect.ts';
import { schedulePass } from '../passes/option-parser.ts';
import type { Pass } from '../passes/pass.ts';
import { PipelineError } from '../passes/pipeline.ts';
import { parsePipeline } from '../passes/pipeline-parser.ts';
import type { Sink } from '../printer/output-buffer.ts';
import { FileError } from './file-error.ts';
import type { CommandIo } from './io.ts';
import type { OptFlags } from './opt-flags.ts';
import { openOutputFile } from './output-file.ts';

const HIDDEN_SEVERITIES = { errors: ['warning', 'remark'], warnings: ['remark'], remarks: [] } as const;

/** What the flags ask for. Throws a `PipelineError`. */
export function jobOf(flags: OptFlags, registry: Registry, passes: readonly Pass[], io: CommandIo): Job {
  return {
    registry,
    passes,
    pipeline: pipelineOf(flags, passes),
    allowUnregisteredDialects: flags.allowUnregisteredDialect,
    implicitModule: flags.implicitModule,
    splitMarker: flags.splitInputFile && encodeUtf8(flags.splitInputFile),
    outputSplitMarker: flags.outputSplitMarker && encodeUtf8(flags.outputSplitMarker),
    verifyEach: flags.verifyEach,
    verifyRoundtrip: flags.verifyRoundtrip,
    verifyDiagnostics: flags.verifyDiagnostics,
    printOpOnDiagnostic: flags.mlirPrintOpOnDiagnostic,
    hiddenSeverities: HIDDEN_SEVERITIES[flags.mlirDiagnosticVerbosityLevel ?? 'remarks'],
    print: {
      generic: flags.mlirPrintOpGeneric,
      debugInfo: flags.mlirPrintDebuginfo,
      prettyDebugInfo: flags.mlirPrettyDebuginfo,
      localScope: flags.mlirPrintLocalScope,
      uniqueSsaIds: flags.mlirPrintUniqueSsaIds,
      skipRegions: flags.mlirPrintSkipRegions,
      preserveNames: flags.preserveNames,
      elideElementsAbove: flags.mlirElideElementsattrsIfLarger,
      elideResourcesAbove: flags.mlirElideResourceStringsIfLarger,
      hexElementsAbove: flags.mlirPrintElementsattrsWithHexIfLarger,
    },
    dumpPipeline: flags.dumpPassPipeline,
    dumps: dumpsOf(flags, io),
    timing: flags.mlirTiming
      ? { display: flags.mlirTimingDisplay ?? 'tree', format: flags.mlirOutputFormat ?? 'text' }
      : undefined,
    statistics: flags.mlirPassStatistics ? (flags.mlirPassStatisticsDisplay ?? 'pipeline') : undefined,
  };
}

function pipelineOf({ passPipeline, passFlags }: OptFlags, passes: readonly Pass[]): Job['pipeline'] {
  if (passPipeline === undefined)
    return passFlags.map(({ pass, settings }) => schedulePass(pass, encodeUtf8(settings)));
  if (passFlags.length > 0)
    throw new PipelineError("'-pass-pipeline' option can't be used with individual pass options");
  return parsePipeline(encodeUtf8(passPipeline), passes);
}

function dumpsOf(flags: OptFlags, io: CommandIo): DumpOptions | undefined {
  const { mlirPrintIrBefore: before, mlirPrintIrAfter: after, mlirPrintIrTreeDir: folder } = flags;
  const beforeAll = flags.mlirPrintIrBeforeAll;
  const afterAll = flags.mlirPrintIrAfterAll || flags.mlirPrintIrAfterFailure;
  if (!(before || after || beforeAll || afterAll)) return undefined;
  return {
    before: ({ name }) => beforeAll || (before?.includes(name) ?? false),
    after: ({ name }) => afterAll || (after?.includes(name) ?? false),
    onlyAfterChange: flags.mlirPrintIrAfterChange,
    onlyAfterFailure: flags.mlirPrintIrAfterFailure,
    moduleScope: flags.mlirPrintIrModuleScope,
    withSink: (path, write) =>
      folder ? writeDump(join(folder, ...path().map(decodeUtf8)), write, io) : write(io.stderr),
  };
}

function writeDump(path: string, write: (sink: Sink) => void, io: CommandIo): void {
  try {
    mkdirSync(resolve(io.cwd, dirname(path)), { recursive: true });
  } catch (error) {
    throw new FileError(`cannot create folder '${dirname(path)}'`, error);
  }
  const file = openOutputFile(path, io);
  try {
    write(file.write);
    file.commit();
  } finally {
    file.discard();
  }
}
