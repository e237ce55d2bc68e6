import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { readAll } from './descriptors.ts';
import { FileError } from './file-error.ts';
import type { CommandIo } from './io.ts';

/** Reads a whole file, or standard input for `-`. Throws a `FileError`. */
export function readInputFile(path: string, io: CommandIo): Uint8Array {
  if (path === '-' || path === '/dev/stdin') return io.readStdin();
  let fd: number | undefined;
  try {
    fd = openSync(resolve(io.cwd, path), 'r');
    return readAll(fd);
  } catch (error) {
    throw new FileError(`cannot open input file '${path}'`, error);
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
