// Runs tsmlir-opt and the real mlir-opt with the same flags, and compares their output, messages and exit codes.
// Usage: node test/upstream/opt-flags.js [TEXT]   (only the cases whose flags contain TEXT)
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CASES, FILES } from './opt-flag-cases.js';
import { LLVM_BIN, PROJECT_ROOT, temporaryDirectory } from './support.js';

const directory = temporaryDirectory();
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(directory, name), text);

/** Takes away what a case wrote under the name `out`. */
function takeWrittenFiles() {
  const names = readdirSync(directory, { recursive: true }).filter((name) => /^out\b/.test(name));
  const files = names.sort().filter((name) => statSync(join(directory, name)).isFile());
  const text = files.map((name) => `${name}:\n${readFileSync(join(directory, name), 'latin1')}`).join('');
  rmSync(join(directory, 'out'), { recursive: true, force: true });
  return text;
}

function run(command, { args, stdin = '', normalize = (text) => text }) {
  const { status, stdout, stderr } = spawnSync(command, ['--mlir-disable-threading', ...args], {
    cwd: directory,
    input: stdin,
    encoding: 'latin1',
  });
  const messages = stderr
    .replace(/(\/\S*\/|ts)mlir-opt/g, 'mlir-opt')
    .replace(/^.*: note: (did you mean|nest it:) .*\n/gm, '');
  return { 'exit code': `${status}`, stdout, stderr: normalize(messages), files: takeWrittenFiles() };
}

const cases = CASES.filter(({ args }) => args.join(' ').includes(process.argv[2] ?? ''));
let failures = 0;
for (const each of cases) {
  const want = run(join(LLVM_BIN, 'mlir-opt'), each);
  const got = run(join(PROJECT_ROOT, 'bin/tsmlir-opt'), each);
  const parts = Object.keys(want).filter((part) => want[part] !== got[part]);
  if (parts.length > 0) {
    failures++;
    console.log(`DIFFERS: ${each.args.join(' ')} ${each.stdin ? `< ${JSON.stringify(each.stdin)}` : ''}`);
  }
  for (const part of parts) {
    const [wanted, gotten] = [want[part].split('\n'), got[part].split('\n')];
    const line = [...wanted, undefined].findIndex((text, i) => text !== gotten[i]);
    console.log(`  ${part}, line ${line + 1}\n    mlir-opt:   ${wanted[line]}\n    tsmlir-opt: ${gotten[line]}`);
  }
}
console.log(`${cases.length - failures} of ${cases.length} command lines behave as with mlir-opt`);
process.exitCode = failures > 0 || cases.length === 0 ? 1 : 0;
