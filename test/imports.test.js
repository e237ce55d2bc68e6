import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** A room may import those on lower levels, and those beside it. */
const LEVELS = [
  ['ir'],
  ['analysis', 'rewrite'],
  ['parser', 'printer', 'dialects'],
  ['passes'],
  ['driver'],
  ['library', 'index.ts'],
  ['cli', 'lit'],
];
const SYNTAX_ROOMS = ['parser', 'printer'];

const roomOf = (file) => file.split('/')[0];
const levelOf = (file) => LEVELS.findIndex((rooms) => rooms.includes(roomOf(file)));

const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
const imports = files.flatMap((from) =>
  [...readFileSync(`src/${from}`, 'utf8').matchAll(/^(?:import|export) (type )?(?:[^;]*? from )?'([^']+)';/gm)].map(
    ([, isType, path]) => {
      const isLocal = path.startsWith('.');
      return { from, isType, isLocal, to: isLocal ? posix.join(posix.dirname(from), path) : path };
    },
  ),
);
const local = imports.filter(({ isLocal, to }) => isLocal && !to.startsWith('..'));
const show = (edges) => edges.map(({ from, to }) => `${from} -> ${to}`);

test('imports only go down', () => {
  expect(files.filter((file) => levelOf(file) < 0)).toEqual([]);
  expect(show(local.filter(({ from, to }) => levelOf(to) > levelOf(from)))).toEqual([]);
});

test('the parser and the printer know only the IR, and dialects do not know them', () => {
  const crossing = local.filter(({ from, to }) => roomOf(to) !== roomOf(from) && roomOf(to) !== 'ir');
  expect(show(crossing.filter(({ from }) => SYNTAX_ROOMS.includes(roomOf(from))))).toEqual([]);
  expect(
    show(crossing.filter(({ from, to }) => roomOf(from) === 'dialects' && SYNTAX_ROOMS.includes(roomOf(to)))),
  ).toEqual([]);
});

test('only the commands use Node, and only the parser uses Chevrotain', () => {
  const isAllowed = ({ from, to }) => (to === 'chevrotain' ? ['parser'] : ['cli', 'lit']).includes(roomOf(from));
  expect(show(imports.filter((edge) => !edge.isLocal && !isAllowed(edge)))).toEqual([]);
});

test('no modules load each other in a cycle', () => {
  let edges = local.filter(({ isType }) => !isType);
  for (let count = -1; count !== edges.length;) {
    count = edges.length;
    const [sources, targets] = [new Set(edges.map(({ from }) => from)), new Set(edges.map(({ to }) => to))];
    edges = edges.filter(({ from, to }) => sources.has(to) && targets.has(from));
  }
  expect(show(edges)).toEqual([]);
});
