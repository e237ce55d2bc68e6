import { InvalidArgumentError, Option, Command as Program } from 'commander';
import type { VerificationLevel } from '../driver/expected-diagnostics.ts';
import { DEFAULT_SPLIT_MARKER } from '../driver/split-input.ts';
import type { StatisticsDisplay } from '../driver/statistics.ts';
import type { TimingOptions } from '../driver/timing.ts';
import { closestName } from '../ir/suggestion.ts';
import { OptionValueError, parseBoolean, parseInteger } from '../passes/options.ts';
import type { Pass } from '../passes/pass.ts';
import { missingPassMessage } from '../passes/pipeline-parser.ts';
import { isUpstreamPass } from '../passes/upstream-passes.ts';
import { integerAtLeast, parseArguments } from './arguments.ts';
import type { CommandIo } from './io.ts';
import { helpEnding } from './opt-help.ts';

/** The command line, under commander's names for the flags. */
export interface OptFlags {
  readonly input: string;
  readonly o: string;
  /** The bare pass flags in order, each with the text of its options. */
  readonly passFlags: readonly { readonly pass: Pass; readonly settings: string }[];
  readonly passPipeline?: string;
  readonly dumpPassPipeline?: boolean;
  readonly listPasses?: boolean;
  readonly showDialects?: boolean;
  readonly allowUnregisteredDialect?: boolean;
  readonly implicitModule: boolean;
  readonly splitInputFile?: string;
  readonly outputSplitMarker?: string;
  readonly verifyEach?: boolean;
  readonly verifyRoundtrip?: boolean;
  readonly verifyDiagnostics?: VerificationLevel;
  readonly diagnosticsFormat?: 'text' | 'json' | 'github';
  readonly color?: boolean;
  readonly mlirPrintOpOnDiagnostic?: boolean;
  readonly mlirDiagnosticVerbosityLevel?: 'errors' | 'warnings' | 'remarks';
  readonly mlirPrintStacktraceOnDiagnostic?: boolean;
  readonly preserveNames?: boolean;
  readonly mlirPrintOpGeneric?: boolean;
  readonly mlirPrintDebuginfo?: boolean;
  readonly mlirPrettyDebuginfo?: boolean;
  readonly mlirPrintLocalScope?: boolean;
  readonly mlirPrintUniqueSsaIds?: boolean;
  readonly mlirPrintSkipRegions?: boolean;
  readonly mlirElideElementsattrsIfLarger?: number;
  readonly mlirElideResourceStringsIfLarger?: number;
  readonly mlirPrintElementsattrsWithHexIfLarger?: number;
  readonly mlirPrintIrBefore?: readonly string[];
  readonly mlirPrintIrAfter?: readonly string[];
  readonly mlirPrintIrBeforeAll?: boolean;
  readonly mlirPrintIrAfterAll?: boolean;
  readonly mlirPrintIrAfterChange?: boolean;
  readonly mlirPrintIrAfterFailure?: boolean;
  readonly mlirPrintIrModuleScope?: boolean;
  readonly mlirPrintIrTreeDir?: string;
  readonly mlirTiming?: boolean;
  readonly mlirTimingDisplay?: TimingOptions['display'];
  readonly mlirOutputFormat?: TimingOptions['format'];
  readonly mlirPassStatistics?: boolean;
  readonly mlirPassStatisticsDisplay?: StatisticsDisplay;
}

const MISSING_UPSTREAM_FLAGS =
  /^(emit-bytecode(-version)?|elide-resource-data-from-bytecode|irdl-file|run-reproducer|log-(actions-to|mlir-actions-filter)|remarks?-[\w-]+|mlir-(generate-reproducer|pass-pipeline-(crash|local)-reproducer|(print-)?debug-counter|enable-debugger-hook|print-value-users|use-nameloc-as-prefix|very-unsafe-disable-verifier-on-parsing))$/;

function reading<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof OptionValueError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

function verificationLevel(text: string): VerificationLevel {
  if (text === '' || text === 'all' || text === 'only-expected') return text || 'all';
  throw new InvalidArgumentError('Allowed choices are all, only-expected.');
}

function choice(flag: string, choices: readonly string[], description: string): Option {
  return new Option(`${flag} <kind>`, description).choices(choices);
}

function declareFlags(passes: readonly Pass[]): Program {
  const passNames = (text: string, previous: string[] = []): string[] => {
    const known = passes.map(({ name }) => name);
    const unknown = text.split(',').find((name) => !known.includes(name));
    if (unknown === undefined) return [...previous, ...text.split(',')];
    if (isUpstreamPass(unknown)) throw new InvalidArgumentError(`${missingPassMessage(unknown)}.`);
    const closest = closestName(unknown, known);
    throw new InvalidArgumentError(`There is no pass '${unknown}'.${closest ? ` Did you mean '${closest}'?` : ''}`);
  };
  return new Program('tsmlir-opt')
    .description("Parse, verify, transform and print MLIR, as LLVM's mlir-opt does. Flags take one dash or two.")
    .argument('[input]', 'an MLIR file; standard input if absent or -')
    .optionsGroup('Input and output:')
    .option('-o <file>', 'write here, and only on success', '-')
    .option('--allow-unregistered-dialect', 'accept dialects that upstream MLIR does not know')
    .option('--no-implicit-module', 'do not wrap the input in a module')
    .option(
      '--split-input-file [marker]',
      'treat each part between "// -----" lines on its own',
      (text) => text || DEFAULT_SPLIT_MARKER,
    )
    .option('--output-split-marker <marker>', 'what to write between the outputs of those parts')
    .optionsGroup('Pipelines:')
    .option('-p, --pass-pipeline <pipeline>', 'run a pipeline instead of pass flags')
    .option('--dump-pass-pipeline', 'show the pipeline with all of its options')
    .option('--verify-each [bool]', 'verify after each pass (on by default)', reading(parseBoolean))
    .option('--verify-roundtrip', 'check that the input prints and parses back')
    .option('--list-passes', 'list the passes and their options')
    .option('--show-dialects', 'list the dialects that have definitions')
    .optionsGroup('Plugins, in TypeScript or JavaScript:')
    .option('--load-pass-plugin <file>', 'add the passes that this file exports')
    .option('--load-dialect-plugin <file>', 'add the dialects and passes that this file exports')
    .optionsGroup('Printing:')
    .option('--preserve-names', "keep the input's value and block names")
    .option('--mlir-print-op-generic', 'use the generic form')
    .option('--mlir-print-debuginfo', 'print locations')
    .option('--mlir-pretty-debuginfo', 'print them for people, not for the parser')
    .option('--mlir-print-local-scope', 'use no aliases')
    .option('--mlir-print-unique-ssa-ids', 'never reuse a value name')
    .option('--mlir-print-skip-regions', 'print regions as {...}')
    .option('--mlir-elide-elementsattrs-if-larger <n>', 'leave out constants of more elements', integerAtLeast(0))
    .option('--mlir-elide-resource-strings-if-larger <n>', 'leave out longer resources', integerAtLeast(0))
    .option(
      '--mlir-print-elementsattrs-with-hex-if-larger <n>',
      'use hex for more elements (100; -1 for never)',
      reading(parseInteger),
    )
    .optionsGroup('Diagnostics:')
    .option('--verify-diagnostics [only-expected]', 'match diagnostics with expected-error comments', verificationLevel)
    .addOption(choice('--diagnostics-format', ['text', 'json', 'github'], 'for people, editors or CI annotations'))
    .addOption(choice('--mlir-diagnostic-verbosity-level', ['errors', 'warnings', 'remarks'], 'the least to show'))
    .option('--mlir-print-op-on-diagnostic [bool]', 'show the op in a note (on by default)', reading(parseBoolean))
    .option('--mlir-print-stacktrace-on-diagnostic', 'show the stack of an internal error')
    .option('--color [bool]', 'use colour (by default, on a terminal)', reading(parseBoolean))
    .optionsGroup('Watching passes, on standard error:')
    .option('--mlir-print-ir-before <passes>', 'print the IR before these passes', passNames)
    .option('--mlir-print-ir-after <passes>', 'print the IR after these passes', passNames)
    .option('--mlir-print-ir-before-all', 'print the IR before every pass')
    .option('--mlir-print-ir-after-all', 'print the IR after every pass')
    .option('--mlir-print-ir-after-change', 'but only if the pass changed it')
    .option('--mlir-print-ir-after-failure', 'print the IR after a pass that fails')
    .option('--mlir-print-ir-module-scope', 'print the whole module each time')
    .option('--mlir-print-ir-tree-dir <folder>', 'print to a tree of files instead')
    .option('--mlir-timing', 'time the parser, each pass and the printer')
    .addOption(choice('--mlir-timing-display', ['tree', 'list'], 'by pipeline or by name'))
    .addOption(choice('--mlir-output-format', ['text', 'json'], 'the format of the timings'))
    .option('--mlir-pass-statistics', 'show the counters of each pass')
    .addOption(choice('--mlir-pass-statistics-display', ['pipeline', 'list'], 'by pipeline or by name'))
    .optionsGroup('Options:')
    .addOption(new Option('--mlir-disable-threading').hideHelp())
    .addOption(new Option('--mlir-print-assume-verified').hideHelp())
    .addOption(new Option('--mlir-disable-diagnostic-notes').hideHelp());
}

/** Whether `--name` or `-name` means something other than a pass. */
export function isOptFlag(name: string): boolean {
  const flags = declareFlags([]).options.flatMap(({ long, short }) => [long, short]);
  return [...flags, '-h', '--help', '--version'].some((flag) => flag === `-${name}` || flag === `--${name}`);
}

function unknownFlagMessage(name: string, arg: string, program: Program): string {
  if (isUpstreamPass(name)) return `tsmlir-opt: ${missingPassMessage(name)}. See: 'tsmlir-opt --list-passes'`;
  if (MISSING_UPSTREAM_FLAGS.test(name))
    return `tsmlir-opt: '--${name}' is a flag of mlir-opt that tsmlir-opt does not have`;
  const closest = closestName(name, ['help', ...program.options.map((option) => option.name())]);
  const suggestion = closest ? `\ntsmlir-opt: Did you mean '--${closest}'?` : '';
  return `tsmlir-opt: Unknown command line argument '${arg}'.  Try: 'tsmlir-opt --help'${suggestion}`;
}

/** Returns an exit code instead if the arguments are wrong or ask for help. */
export function parseOptFlags(args: readonly string[], passes: readonly Pass[], io: CommandIo): OptFlags | number {
  const program = declareFlags(passes)
    .configureHelp({
      optionTerm: ({ flags }) => flags.replace(' [', '[=').replace(/(--\S+) </, '$1=<'),
      padWidth: () => 38,
      minWidthToWrap: Infinity,
    })
    .addHelpText('after', () => helpEnding(passes));
  const passFlags: OptFlags['passFlags'][number][] = [];
  for (const pass of passes) {
    const option = new Option(`--${pass.name} [options]`).hideHelp();
    program.addOption(option.argParser((settings) => passFlags.push({ pass, settings })));
  }
  const exitCode = parseArguments(program, args, io, (name, arg) =>
    program.error(unknownFlagMessage(name, arg, program)),
  );
  return exitCode ?? { ...program.opts<OptFlags>(), input: program.args[0] ?? '-', passFlags };
}
