import { InvalidArgumentError, Option, Command as Program } from 'commander';
import { integerAtLeast, parseArguments, repeatable } from '../../cli/arguments.ts';
import type { CommandIo } from '../../cli/io.ts';

/** Each in order of precedence, for an option that is given twice. */
const DUMP_MODES = ['help', 'always', 'fail', 'never'] as const;
const DUMP_FILTERS = ['all', 'annotation-full', 'annotation', 'error'] as const;

export interface FileCheckOptions {
  checkFile: string | undefined;
  inputFile: string;
  prefixes: string[];
  /** Whether the prefixes come from the command line. */
  hasOwnPrefixes: boolean;
  commentPrefixes: string[];
  definitions: string[];
  implicitCheckNot: string[];
  matchFullLines: boolean;
  strictWhitespace: boolean;
  ignoreCase: boolean;
  enableVarScope: boolean;
  allowEmpty: boolean;
  allowUnusedPrefixes: boolean;
  allowDagOverlap: boolean;
  dumpInput: (typeof DUMP_MODES)[number];
  dumpFilter: (typeof DUMP_FILTERS)[number];
  dumpContext: number;
  verbose: boolean;
  color: boolean;
}

const EXAMPLES = `
Examples:
  tsmlir-opt --cse test.mlir | tsmlir-filecheck test.mlir
  tsmlir-filecheck test.mlir --input-file=output.mlir --check-prefixes=CHECK,CSE

Exit code: 0 if the input passes, 1 if it fails, 2 if the checks are malformed or a file cannot be read.`;

function commaSeparated(value: string, previous: string[] = []): string[] {
  return [...previous, ...value.split(',')];
}

function rankedOption(flags: string, description: string, ranking: readonly string[]): Option {
  return new Option(flags, description).choices(ranking).argParser((value, previous: string | undefined) => {
    if (!ranking.includes(value)) throw new InvalidArgumentError(`Allowed choices are ${ranking.join(', ')}.`);
    return ranking.find((choice) => choice === value || choice === previous);
  });
}

/** Returns an exit code instead if the arguments are wrong or ask for help. */
export function parseFileCheckOptions(args: readonly string[], io: CommandIo): FileCheckOptions | number {
  const program = new Program('tsmlir-filecheck')
    .description("Check standard input against the CHECK lines of a file, as LLVM's FileCheck does.")
    .argument('[check-file]')
    .option('--input-file <file>', 'check this file instead of standard input', '-')
    .option('--check-prefix <prefix>', 'use this prefix instead of CHECK', repeatable)
    .option('--check-prefixes <list>', 'use these prefixes, separated by commas', commaSeparated)
    .option('--comment-prefixes <list>', 'use these comment prefixes instead of COM,RUN', commaSeparated)
    .option('-D <NAME=VALUE>', 'define a variable; #NAME=EXPRESSION defines a number', repeatable)
    .option('--implicit-check-not <pattern>', 'exclude a pattern from all text between matches', repeatable)
    .option('--match-full-lines', 'make each match cover a whole line', false)
    .option('--strict-whitespace', 'tell runs of spaces and tabs apart', false)
    .option('--ignore-case', 'match letters of either case', false)
    .option('--enable-var-scope', 'forget variables at each label, except $NAME', false)
    .option('--allow-empty', 'accept an empty input', false)
    .option('--allow-unused-prefixes', 'accept a prefix that no check uses', false)
    .option('--allow-deprecated-dag-overlap', 'let CHECK-DAG matches overlap', false)
    .addOption(rankedOption('--dump-input <when>', 'when to show the marked input', DUMP_MODES))
    .addOption(rankedOption('--dump-input-filter <lines>', 'which lines to show', DUMP_FILTERS))
    .option('--dump-input-context <count>', 'lines to show around those', integerAtLeast(0), 5)
    .option('-v, --vv', 'report matches too', false)
    .option('--color', 'use colour even off a terminal', io.color)
    .addHelpText('after', EXAMPLES);
  const exitCode = parseArguments(program, args, io);
  if (exitCode !== undefined) return exitCode;

  const given = program.opts();
  const prefixes = [...(given.checkPrefix ?? []), ...(given.checkPrefixes ?? [])];
  return {
    ...(given as FileCheckOptions),
    checkFile: program.args[0],
    prefixes: prefixes.length > 0 ? prefixes : ['CHECK'],
    hasOwnPrefixes: prefixes.length > 0,
    commentPrefixes: given.commentPrefixes ?? ['COM', 'RUN'],
    definitions: given.D ?? [],
    implicitCheckNot: given.implicitCheckNot ?? [],
    allowDagOverlap: given.allowDeprecatedDagOverlap,
    dumpInput: given.dumpInput ?? 'fail',
    dumpFilter: given.dumpInputFilter ?? (given.dumpInput === 'always' ? 'all' : 'error'),
    dumpContext: given.dumpInputContext,
    verbose: given.vv,
  };
}
