import { statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { FileError } from '../../cli/file-error.ts';

/** Folders that by convention hold what tests read or write. */
const NOT_TESTS = ['**/Inputs/**', '**/Output/**', '**/node_modules/**'];

/** The files named, and the `.mlir` files in the directories named: each once, in an order that no machine changes. */
export function findTests(paths: readonly string[]): string[] {
  const found = paths.flatMap((path) => {
    try {
      if (!statSync(path).isDirectory()) return path;
    } catch (error) {
      throw new FileError(`cannot find tests in '${path}'`, error);
    }
    return globSync('**/*.mlir', { cwd: path, ignore: NOT_TESTS }).map((name) => join(path, name));
  });
  return [...new Set(found.map(displayName))].sort();
}

function displayName(path: string): string {
  const name = relative('.', path);
  return name.startsWith('..') ? resolve(path) : name;
}
