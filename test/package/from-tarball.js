// Packs the checkout, installs it in an empty folder and uses it on each supported Node. Needs micromamba.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { exercise, install, pack, ROOT, run, scratchFolder } from './support.js';

const { path, size, unpackedSize, files } = pack();
console.log(`${files.length} files, ${size} bytes packed, ${unpackedSize} unpacked`);
assert.ok(unpackedSize < 3_000_000, 'the package must stay under 3 MB');
const strays = files.filter(
  (file) => !/^(bin\/|dist\/(?!.*\.cache$)|LICENSE|README\.md|package\.json)/.test(file.path),
);
assert.deepEqual(strays, []);

const folder = install(path);
for (const major of [20, 22, 24]) {
  const prefix = join(scratchFolder(), 'node');
  run(ROOT, ['micromamba', 'create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `nodejs=${major}`]);
  const version = exercise(folder, join(prefix, 'bin'));
  assert.ok(version.startsWith(`v${major}.`), version);
  console.log(`works on Node ${version}`);
}
