// Runs the examples in README.md and docs/, in a folder that has `examples/` and the built package installed.
//
// A block of code whose first line is `// name.ext` is written to that file. In a `console` block, each line that starts
// with `$ ` is run by the shell, and must print the lines below it. A line `...` stands for any lines.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { referencePages } from '../scripts/reference-pages.js';
import { ROOT, userProject } from './library/support.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = ['.', 'docs']
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.md'));

function expectOutput(command, actual, expected) {
  const pieces = expected.split(/^\.\.\.$\n?/m).map((piece) => RegExp.escape(piece));
  if (pieces.length === 1) expect(actual, command).toBe(expected);
  else expect(actual, command).toMatch(new RegExp(`^${pieces.join('[^]*')}$`));
}

/** The projects of users have their own settings, so this one has nothing but strictness. */
function expectTypesToCheck(cwd, files) {
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
  const { stdout, status } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), [...flags, ...files], { cwd });
  expect([`${stdout}`, status]).toEqual(['', 0]);
}

test.each(pages.filter((page) => read(page).includes('```console')))('the examples in %s', (page) => {
  const cwd = userProject();
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  const env = { ...process.env, NO_COLOR: '1', PATH: join(ROOT, 'bin') + delimiter + process.env.PATH };
  for (const [, language, body] of read(page).matchAll(/^```(\w*)\n(.*?)^```$/gms)) {
    const [, file] = /^\/\/ ([\w-]+\.\w+)\n/.exec(body) ?? [];
    if (file) writeFileSync(join(cwd, file), body);
    for (const entry of language === 'console' ? body.split(/^\$ /m).slice(1) : []) {
      const [, command, expected] = /^(.*?(?<!\\))\n(.*)/s.exec(entry);
      const { stdout } = spawnSync(`exec 2>&1; ${command}`, { shell: true, cwd, env, encoding: 'utf8' });
      expectOutput(command, stdout.trimEnd(), expected.trimEnd());
    }
  }
  const typed = readdirSync(cwd).filter((name) => name.endsWith('.ts'));
  if (typed.length > 0) expectTypesToCheck(cwd, [...typed, 'examples/strength-reduce.ts', 'examples/fixed-point.ts']);
});

test.each(Object.entries(referencePages()))('%s is current', (path, text) => {
  expect(read(path), 'run `npm run docs` to regenerate it').toBe(text);
});

test('the manual names every export of the library', () => {
  const manual = read('docs/library.md') + read('docs/extending.md');
  const lists = read('src/index.ts').match(/(?<=^export (type )?\{)[^}]*|(?<=\* as )\w+/gm);
  const names = lists.join().match(/\b(?!type\b)\w+/g);
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
});
