import { execFile, execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { openOutputFile } from '../../src/cli/output-file.ts';
import { runCommand, scratchDirectory } from './support.js';

function writeNew(cwd, path) {
  const command = (_, io) => {
    const output = openOutputFile(path, io);
    output.write(Buffer.from('new'));
    output.commit();
    output.discard();
    return 0;
  };
  return runCommand(command, [], { cwd });
}

const read = (cwd, name) => fs.readFileSync(join(cwd, name), 'utf8');

test('replaces a file only on commit, keeping its mode', () => {
  const cwd = scratchDirectory({ out: 'old' });
  fs.chmodSync(join(cwd, 'out'), 0o762);
  const output = openOutputFile('out', { cwd });
  output.write(Buffer.from('new'));
  expect(read(cwd, 'out')).toBe('old');
  output.commit();
  expect(read(cwd, 'out')).toBe('new');
  expect(fs.statSync(join(cwd, 'out')).mode & 0o777).toBe(0o762);
  expect(fs.readdirSync(cwd)).toEqual(['out']);
});

test.each(['out', 'absent'])('discarding %s leaves no trace', (name) => {
  const cwd = scratchDirectory({ out: 'old' });
  const output = openOutputFile(name, { cwd });
  output.write(Buffer.from('new'));
  output.discard();
  expect(fs.readdirSync(cwd)).toEqual(['out']);
  expect(read(cwd, 'out')).toBe('old');
});

test.each(['sub/out', 'sub/absent'])('writes through a symlink to %s', (target) => {
  const cwd = scratchDirectory({ 'sub/out': 'old' });
  fs.symlinkSync(target, join(cwd, 'link'));
  writeNew(cwd, 'link');
  expect(fs.readlinkSync(join(cwd, 'link'))).toBe(target);
  expect(read(cwd, target)).toBe('new');
});

test.each(['-', '/dev/stdout', '/dev/fd/1'])("%s is the command's standard output", (path) => {
  expect(writeNew('/', path).stdout).toBe('new');
});

test('writes into a named pipe and /dev/null without replacing them', async () => {
  const cwd = scratchDirectory();
  execFileSync('mkfifo', ['pipe'], { cwd });
  const reader = promisify(execFile)('cat', ['pipe'], { cwd });
  writeNew(cwd, 'pipe');
  expect((await reader).stdout).toBe('new');
  expect(fs.statSync(join(cwd, 'pipe')).isFIFO()).toBe(true);
  writeNew(cwd, '/dev/null');
  expect(fs.statSync('/dev/null').isCharacterDevice()).toBe(true);
});

test.each([
  ['.', "cannot open output file '.': Illegal operation on a directory"],
  ['no/out', "cannot open output file 'no/out': No such file or directory"],
  ['no/', "cannot open output file 'no/': No such directory"],
])('refuses %s in one line', (path, message) => {
  expect(() => writeNew(scratchDirectory(), path)).toThrow(message);
});

test.runIf(fs.existsSync('/dev/full'))('reports a full disk', () => {
  expect(() => writeNew('/', '/dev/full')).toThrow("cannot write output file '/dev/full': No space left on device");
});
