// Packs the checkout, installs it in an empty folder and uses it.
import assert from 'node:assert/strict';
import { exercise, install, pack } from './support.js';

const { path, size, unpackedSize, files } = pack();
console.log(`${files.length} files, ${size} bytes packed, ${unpackedSize} unpacked`);
assert.ok(unpackedSize < 3_000_000, 'the package must stay under 3 MB');
const strays = files.filter(
  (file) => !/^(bin\/|dist\/(?!.*\.cache$)|LICENSE|README\.md|package\.json)/.test(file.path),
);
assert.deepEqual(strays, []);

console.log(`works on Node ${exercise(install(path))}`);
