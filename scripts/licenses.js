import { readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

/** Gathers the licences of the packages that the bundled `files` come from. */
export function writeLicenses(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const namesByText = new Map();
  for (const folder of [...folders].sort()) {
    const [license] = globSync('licen[sc]e*', { cwd: folder, absolute: true, caseSensitiveMatch: false });
    const text = readFileSync(license, 'utf8').trim();
    namesByText.set(text, [...(namesByText.get(text) ?? []), folder.replace(/^.*node_modules\//, '')]);
  }
  const notices = [...namesByText].map(([text, names]) => `==== ${names.join(', ')} ====\n\n${text}\n`);
  writeFileSync('dist/LICENSES.txt', notices.join('\n'));
}
