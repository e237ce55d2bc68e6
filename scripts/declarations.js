// Writes the type declarations of the library to dist/types, and keeps only those that its entry point reaches.
import { execSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { globSync } from 'tinyglobby';

rmSync('dist/types', { recursive: true, force: true });
execSync('npx tsc --noEmit false --declaration --emitDeclarationOnly --rootDir src --outDir dist/types', {
  stdio: 'inherit',
});

const reached = new Set([resolve('dist/types/index.d.ts')]);
for (const file of reached) {
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/['"](\.[^'"]*)\.ts['"]/g)) {
    reached.add(resolve(dirname(file), `${path}.d.ts`));
  }
}
for (const file of globSync('dist/types/**')) if (!reached.has(resolve(file))) rmSync(file);
