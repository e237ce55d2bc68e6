import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { devNull } from 'node:os';
import { join } from 'node:path';

/** V8 compiles a function when it is first called, so the bundle runs once before its bytecode is saved. */
export function saveBytecode(bundle) {
  const require = createRequire(import.meta.url);
  const { runCachedScript } = require('../dist/cached-script.cjs');
  writeFileSync(`${bundle}.cache`, '');
  process.argv.splice(2, Infinity, join(import.meta.dirname, 'warm-up.mlir'), '-o', devNull);
  writeFileSync(`${bundle}.cache`, runCachedScript(bundle, require).createCachedData());
}
