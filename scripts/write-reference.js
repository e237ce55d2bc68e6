// Rewrites the pages of docs/ that derive from the definitions of dialects and passes.
import { writeFileSync } from 'node:fs';
import { importSource } from './import-source.js';

const { referencePages } = await importSource('scripts/reference-pages.js');
for (const [path, text] of Object.entries(referencePages())) writeFileSync(path, text);
