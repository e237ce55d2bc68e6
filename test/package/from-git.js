// Installs the last commit from its git URL in an empty folder, and uses it.
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exercise, install, ROOT, run } from './support.js';

const commit = run(ROOT, ['git', 'rev-parse', 'HEAD']).trim();
const folder = install(`git+${pathToFileURL(ROOT)}#${commit}`);
console.log(`works on Node ${exercise(folder, dirname(process.execPath))}`);

cpSync(join(ROOT, 'examples/fixed-point.ts'), join(folder, 'typed.mts'));
run(folder, [join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'typed.mts']);
console.log('its type declarations check');
