import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { FileError } from '../../cli/file-error.ts';
import { readInputFile } from '../../cli/input-file.ts';
import type { Command, CommandIo } from '../../cli/io.ts';
import { toByteString, toBytes } from '../byte-string.ts';

function fail(io: CommandIo, message: string, exitCode = 1): number {
  io.stderr(Buffer.from(`${message}\n`));
  return exitCode;
}

/** `count N` passes if its input has N lines. */
const count: Command = (args, io) => {
  if (args.length !== 1 || !/^\d+$/.test(args[0])) return fail(io, 'usage: count LINES', 2);
  const lines = io.readStdin().reduce((sum, byte) => (byte === 10 ? sum + 1 : sum), 0);
  return lines === Number(args[0]) ? 0 : fail(io, `Expected ${args[0]} lines, got ${lines}.`);
};

/** `split-file FILE DIRECTORY` writes what follows each `//--- NAME` line to `DIRECTORY/NAME`. */
const splitFile: Command = (args, io) => {
  const [file, directory, ...extra] = args.filter((arg) => !/^--?(no-)?leading-lines$/.test(arg));
  if (!directory || extra.length > 0) return fail(io, 'usage: split-file [--leading-lines] FILE DIRECTORY');
  const keepsLineNumbers = args.some((arg) => /^--?leading-lines$/.test(arg));
  const parts = new Map<string, string[]>();
  let part: string[] = [];
  for (const [index, line] of toByteString(readInputFile(file, io))
    .split(/(?<=\n)/)
    .entries()) {
    const header = /^(?:\/\/|.)--- (.*)/.exec(line)?.[1];
    if (header === undefined) {
      part.push(line);
      continue;
    }
    const name = toBytes(header).toString();
    if (name === '' || parts.has(name) || isAbsolute(name) || name.split(/[\\/]/).includes('..')) {
      return fail(io, `${file}:${index + 1}: error: a part needs a name of its own within the directory`);
    }
    part = [keepsLineNumbers ? '\n'.repeat(index + 1) : ''];
    parts.set(name, part);
  }
  if (parts.size === 0) return fail(io, `${file}: error: no part separator was found`);
  for (const [name, lines] of parts) {
    const path = resolve(io.cwd, directory, name);
    try {
      mkdirSync(dirname(path), { recursive: true });
      rmSync(path, { force: true });
      writeFileSync(path, toBytes(lines.join('')));
    } catch (error) {
      throw new FileError(`cannot write '${path}'`, error);
    }
  }
  return 0;
};

/** The small programs that come with LLVM and that tests take for granted. */
export const LLVM_UTILITIES: Readonly<Record<string, Command>> = { count, 'split-file': splitFile };
