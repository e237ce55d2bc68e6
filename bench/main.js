// Times the product beside LLVM's tools and prints a Markdown table: npm run bench -- --help
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { InvalidArgumentError, program } from 'commander';
import { INPUT_FOLDER } from './inputs.js';
import { measure, typical } from './measure.js';
import { allRows, MLIR_OPT } from './rows.js';
import { header, legend, parseSize, tableRow } from './table.js';

const USUAL_SIZES = [3e3, 1e6, 3e7];
const HUGE_SIZE = 3e8;

function positive(number) {
  if (!(Number.isInteger(number) && number > 0)) throw new InvalidArgumentError('See --help for its form.');
  return number;
}

const count = (text) => positive(Number(text));
const sizeList = (text) => text.split(',').map((each) => positive(parseSize(each)));

const options = program
  .name('npm run bench --')
  .description(
    `Needs GNU time. Compares with LLVM 22 in /usr/lib/llvm-22 or $LLVM_ROOT. Inputs stay in ${INPUT_FOLDER}.`,
  )
  .argument('[rows...]', 'the rows whose names hold one of these words (default: all)')
  .option(
    '--sizes <list>',
    'such as 3KB,30MB (default: 3KB,1MB,30MB; less for the slowest rows, and 300MB for two)',
    sizeList,
  )
  .option('--runs <n>', 'take the median of this many (default: 3 up to 10 KB, else 1)', count)
  .option('--seed <n>', 'of the generators', count, 1)
  .option('--limit <seconds>', 'stop a run after this long, or as long for every 30 MB', count, 10)
  .option('--cpu', 'compare processor time, which a busy machine disturbs less than wall time')
  .option('--list', 'list the rows')
  .parse()
  .opts();

const rows = allRows().filter(({ name }) => !program.args.length || program.args.some((word) => name.includes(word)));
if (rows.length === 0) program.error('error: no such row; --list shows them');
const compared = existsSync(MLIR_OPT);

const rising = (sizes) => [...new Set(sizes)].sort((a, b) => a - b);
const sizesOf = (row) => rising(options.sizes ?? [...(row.sizes ?? USUAL_SIZES), ...(row.huge ? [HUGE_SIZE] : [])]);

/** The two sides take turns, so that a slow moment of the machine falls on both. */
async function measureSize(row, bytes, withTheirs) {
  const commands = row.commands(bytes, options.seed);
  const settings = { limit: options.limit * Math.max(1, bytes / 3e7), cpu: options.cpu };
  const [ours, theirs] = [[], []];
  for (let run = options.runs ?? (bytes <= 1e4 ? 3 : 1); run > 0; run--) {
    ours.push(await measure(commands.ours, settings));
    if (withTheirs) theirs.push(await measure(commands.theirs(), settings));
  }
  return { ours: typical(ours), theirs: typical(theirs) };
}

async function printTable() {
  const columns = rising(rows.flatMap(sizesOf));
  console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, seed ${options.seed}.`);
  console.log(`${legend(compared)}\n\n${header(columns)}`);
  for (const row of rows) {
    const results = new Map();
    for (const bytes of sizesOf(row)) results.set(bytes, await measureSize(row, bytes, compared));
    const tenth = sizesOf(row).at(-1) / 10;
    const smaller = results.get(tenth) ?? (tenth >= 1e4 ? await measureSize(row, tenth, false) : undefined);
    console.log(tableRow(row.name, columns, results, smaller?.ours));
    if ([...results.values()].some(({ ours }) => ours.fault)) process.exitCode = 1;
  }
}

if (options.list) console.log(rows.map(({ name }) => name).join('\n'));
else await printTable();
