import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const PROJECT_ROOT = join(import.meta.dirname, '../..');
export const LLVM_BIN = join(process.env.LLVM_ROOT ?? '/usr/lib/llvm-22', 'bin');

/** A directory that is removed when the script ends. */
export function temporaryDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'tsmlir-upstream-'));
  process.on('exit', () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
