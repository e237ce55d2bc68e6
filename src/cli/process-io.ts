import { fstatSync } from 'node:fs';
import { basename } from 'node:path';
import { readAll, writeAll } from './descriptors.ts';
import { FileError } from './file-error.ts';
import type { Command, CommandIo } from './io.ts';

/** Whether a descriptor is a terminal that wants colour. `node:tty` is slow to load, so pipes never load it. */
export function showsColor(fd: 1 | 2): boolean {
  if (!fstatSync(fd).isCharacterDevice()) return false;
  const stream = fd === 1 ? process.stdout : process.stderr;
  return stream.isTTY === true && stream.hasColors();
}

function writeStderr(bytes: Uint8Array): void {
  try {
    writeAll(2, bytes);
  } catch {
    // There is nowhere left to report this, and the exit code still tells the outcome.
  }
}

function exitWith(error: FileError): never {
  writeStderr(Buffer.from(`${basename(process.argv[1])}: error: ${error.message}\n`));
  process.exit(1);
}

/**
 * The real standard streams. Once the reader of standard output has gone, the rest is dropped, so that the exit code
 * is still the command's own. Any other failure of a stream ends the process with one line and exit code 1.
 */
export function processIo(): CommandIo {
  let hasReader = true;
  return {
    cwd: process.cwd(),
    color: showsColor(2),
    readStdin() {
      try {
        return readAll(0);
      } catch (error) {
        exitWith(new FileError('cannot read standard input', error));
      }
    },
    stdout(bytes) {
      try {
        if (hasReader) hasReader = writeAll(1, bytes);
      } catch (error) {
        exitWith(new FileError('cannot write to standard output', error));
      }
    },
    stderr: writeStderr,
  };
}

/** Runs a command on this process's arguments and streams. A `FileError` that escapes it is one line and exit 1. */
export function runAsProcess(command: Command): void {
  try {
    process.exitCode = command(process.argv.slice(2), processIo());
  } catch (error) {
    if (error instanceof FileError) exitWith(error);
    throw error;
  }
}
