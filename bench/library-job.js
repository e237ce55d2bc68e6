// What `tsmlir-opt INPUT --cse` does, through the library.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'tsmlir';

const file = process.argv[2];
writeFileSync('/dev/null', parse(readFileSync(file), { file }).run('cse').print());
