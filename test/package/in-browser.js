// Bundles the built library for a browser, with no shims, and runs the main job in Chromium ($CHROMIUM, or on PATH).
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { MAIN_INPUT, mainOutput, ROOT, run, scratchFolder } from './support.js';

const contents = `
  import { parse } from 'tsmlir';
  const result = { output: parse(${JSON.stringify(MAIN_INPUT)}).run('lower-affine-apply').print() };
  try {
    parse('\\n  return');
  } catch ({ name, line, column }) {
    result.error = { name, line, column };
  }
  document.body.textContent = encodeURIComponent(JSON.stringify(result));`;

const folder = scratchFolder();
await build({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  platform: 'browser',
  outfile: join(folder, 'page.js'),
});
writeFileSync(
  join(folder, 'page.html'),
  '<meta charset="utf-8"><body><script>onerror = (text) => document.body.append(text)</script><script src="page.js"></script>',
);

const flags = `--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --dump-dom`.split(/\s+/);
if (process.getuid?.() === 0) flags.push('--no-sandbox');
const page = pathToFileURL(join(folder, 'page.html')).href;
const command = [process.env.CHROMIUM ?? 'chromium', ...flags, `--user-data-dir=${join(folder, 'profile')}`, page];
const dom = run(folder, command, { timeout: 120_000 });

const [, encoded] = /<body>(%7B.*%7D)/.exec(dom) ?? assert.fail(dom);
const { output, error } = JSON.parse(decodeURIComponent(encoded));
assert.equal(`${output}\n`, mainOutput());
assert.deepEqual(error, { name: 'MlirError', line: 2, column: 3 });
console.log('Chromium gives the same output as the command');
