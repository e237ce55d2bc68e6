import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Command as Program } from 'commander';
import { integerAtLeast, parseArguments, repeatable } from '../../cli/arguments.ts';
import type { CommandIo } from '../../cli/io.ts';

export interface LitOptions {
  paths: string[];
  filter?: RegExp;
  filterOut?: RegExp;
  workers: number;
  timeout: number;
  numShards?: number;
  runShard?: number;
  junit?: string;
  feature: string[];
  update: boolean;
  showAll: boolean;
  quiet: boolean;
  succinct?: boolean;
}

export const DEFAULT_TIMEOUT = 60;

const EXAMPLES = `
Examples:
  tsmlir-lit test/lit
  tsmlir-lit test/lit --filter=canonicalize --update
  tsmlir-lit test/lit --num-shards=4 --run-shard=2 --junit=results.xml

Exit code: 0 if no test fails, 1 if one does or a path is missing, 2 if no test is found or an option is wrong.`;

function regex(value: string): RegExp {
  try {
    return new RegExp(value, 'i');
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

function seconds(value: string): number {
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Expected a number of seconds.');
}

/** Returns an exit code instead if the arguments are wrong or ask for help. */
export function parseLitOptions(args: readonly string[], io: CommandIo): LitOptions | number {
  const program = new Program('tsmlir-lit')
    .description('Run tests by their RUN lines, with mlir-opt and FileCheck in process.')
    .argument('<path...>', 'test files, or directories to search for .mlir files')
    .option('--filter <regex>', 'run only the tests whose path matches', regex)
    .option('--filter-out <regex>', 'leave out the tests whose path matches', regex)
    .option('-j, --workers <count>', 'tests to run at once', integerAtLeast(1), availableParallelism())
    .option('--timeout <seconds>', 'time allowed for each test; 0 is no limit', seconds, DEFAULT_TIMEOUT)
    .option('--num-shards <count>', 'deal the tests into this many shards', integerAtLeast(1))
    .option('--run-shard <number>', 'run this shard, counted from 1', integerAtLeast(1))
    .option('--junit <file>', 'write the results as JUnit XML')
    .option('--xunit-xml-output <file>', "lit's name for --junit")
    .option('--feature <name>', 'add a feature for REQUIRES, UNSUPPORTED and XFAIL', repeatable)
    .option('--update', "rewrite each test's CHECK lines from the present output", false)
    .option('-a, --show-all', 'list every test, even on a terminal', false)
    .option('-q, --quiet', 'show only failures', false)
    .option('-s, --succinct', 'list only failures and updates, even off a terminal')
    .option('-v, --verbose', 'accepted as in lit; failures are always shown in full')
    .addHelpText('after', EXAMPLES);
  const exitCode = parseArguments(program, args, io);
  if (exitCode !== undefined) return exitCode === 0 ? 0 : 2;
  const given = program.opts();
  const junit = given.junit ?? given.xunitXmlOutput;
  return { ...(given as LitOptions), paths: program.args, junit, feature: given.feature ?? [] };
}
