import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDirectory } from '../cli/support.js';

export const ROOT = join(import.meta.dirname, '../..');

/** A scratch directory in which `tsmlir` is the built checkout. */
export function userProject(files = {}) {
  const directory = scratchDirectory({ 'package.json': '{ "type": "module" }', ...files });
  mkdirSync(join(directory, 'node_modules'));
  symlinkSync(ROOT, join(directory, 'node_modules/tsmlir'));
  return directory;
}
