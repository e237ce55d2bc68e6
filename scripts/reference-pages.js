import { coreDialects } from '../src/dialects/index.ts';
import * as library from '../src/index.ts';
import { corePasses } from '../src/passes/index.ts';
import { optionName } from '../src/passes/options.ts';

const NOTICE = '<!-- Generated from the definitions by `npm run docs`. -->';
const RUNS_ON = { any: 'any op', function: 'functions', module: 'modules' };
const ARITY_MARKS = { optional: '?', implied: '?', filled: '?', variadic: '...', nested: '...' };

const namespaces = new Map(Object.entries(library));

const code = (text) => `\`${text}\``;
const byName = (items) => items.toSorted((a, b) => (a.name < b.name ? -1 : 1));
const page = (...blocks) => `${[NOTICE, ...blocks.flat().filter(Boolean)].join('\n\n')}\n`;

function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

function parts(specs = {}) {
  return Object.entries(specs)
    .map(([name, { arity }]) => name + (ARITY_MARKS[arity] ?? ''))
    .join(', ');
}

function signature({ operands, successors, properties, regions, results }) {
  const groups = [
    [operands, '(', ')'],
    [successors, '[', ']'],
    [properties, '<', '>'],
    [regions, '{', '}'],
    [results, '-> ', ''],
  ];
  const text = groups.flatMap(([specs, open, close]) => (parts(specs) ? open + parts(specs) + close : [])).join(' ');
  return text && code(text);
}

function dialectSection({ name, summary, ops = [], types = [], attributes = [] }) {
  const exportNames = new Map(Object.entries(namespaces.get(name) ?? {}).map(([key, value]) => [value, code(key)]));
  const rows = byName(ops).map((op) => [code(op.name), exportNames.get(op) ?? '', signature(op.spec), op.spec.summary]);
  const list = (title, elements) =>
    elements.length > 0 ? `${title}: ${elements.map(({ mnemonic }) => code(mnemonic)).join(', ')}.` : '';
  return [
    `## ${name}`,
    [summary, list('Types', types), list('Attributes', attributes)].filter(Boolean).join(' '),
    rows.length > 0 && table(['Op', 'Export', 'Parts', 'Meaning'], rows),
  ];
}

function dialectsPage() {
  const dialects = byName(coreDialects);
  return page(
    '# Dialects',
    `These dialects have definitions: ${dialects.map(({ name }) => `[${name}](#${name})`).join(', ')}. ` +
      'Ops of the other upstream dialects pass through in generic form.',
    "*Export* is the op's name in [the library](library.md), as in `arith.AddI`. *Parts* are the fields of its view " +
      'and the arguments that build it: `(operands) [successors] <properties> {regions} -> results`, ' +
      'with `?` on what may be left out and `...` on lists.',
    ...dialects.map(dialectSection),
  );
}

function passDetails({ name, options = {}, statistics = {} }) {
  const rows = Object.entries(options).map(([key, { placeholder, defaultValue, summary }]) => [
    code(`${optionName(key)}=<${placeholder}>`),
    `${defaultValue}` && code(defaultValue),
    summary,
  ]);
  const counters = Object.entries(statistics).map(([key, summary]) => [code(key), summary]);
  if (rows.length + counters.length === 0) return [];
  return [
    `## ${name}`,
    rows.length > 0 && table(['Option', 'Default', 'Effect'], rows),
    counters.length > 0 && table(['Statistic', 'Counts'], counters),
  ];
}

function passesPage() {
  const passes = byName(corePasses);
  const rows = passes.map((pass) => [
    passDetails(pass).length > 0 ? `[${code(pass.name)}](#${pass.name})` : code(pass.name),
    RUNS_ON[pass.runsOn ?? 'any'],
    pass.summary,
  ]);
  return page(
    '# Passes',
    'Each pass is a flag, as in `--canonicalize="max-iterations=3"`, and a step of ' +
      '[a pipeline](command-line.md#running-passes), as in `canonicalize{max-iterations=3}`.',
    table(['Pass', 'Runs on', 'Effect'], rows),
    ...passes.map(passDetails),
  );
}

/** The text of each page, by its path. */
export function referencePages() {
  return { 'docs/dialects.md': dialectsPage(), 'docs/passes.md': passesPage() };
}
