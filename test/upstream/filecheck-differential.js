// Compares our FileCheck's exit code with LLVM's: node test/upstream/filecheck-differential.js [--seed N] [--pairs N]
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { generatePairs } from './filecheck-pairs.js';
import { LLVM_BIN, PROJECT_ROOT, temporaryDirectory } from './support.js';

const options = { seed: { type: 'string', default: '1' }, pairs: { type: 'string', default: '3000' } };
const { seed, pairs } = parseArgs({ options }).values;
const cwd = temporaryDirectory();

const outfile = join(cwd, 'filecheck.cjs');
buildSync({
  entryPoints: [join(PROJECT_ROOT, 'src/lit/filecheck/command.ts')],
  bundle: true,
  platform: 'node',
  outfile,
});
const { runFileCheck } = createRequire(import.meta.url)(outfile);

const agreed = { 0: 0, 1: 0, 2: 0 };
let [differing, crashed] = [0, 0];
for (const { checks, input, flags } of await generatePairs(Number(seed), Number(pairs))) {
  writeFileSync(join(cwd, 'checks'), checks);
  writeFileSync(join(cwd, 'input'), input);
  const args = ['checks', '--input-file', 'input', ...flags];
  const real = spawnSync(join(LLVM_BIN, 'FileCheck'), args, { cwd, encoding: 'utf8', timeout: 10_000 });
  if (real.error && !real.signal) throw real.error;
  let report = '';
  const collect = (bytes) => {
    report += bytes;
  };
  const status = runFileCheck(args, { cwd, color: false, stdout: collect, stderr: collect });
  if (real.signal) {
    crashed++;
  } else if (status === real.status) {
    agreed[status]++;
  } else {
    differing++;
    const firstLine = (text) => text.split('\n')[0];
    console.log({
      flags,
      checks,
      input,
      llvm: [real.status, firstLine(real.stderr)],
      ours: [status, firstLine(report)],
    });
  }
}
console.log(`Both pass ${agreed[0]}, both fail ${agreed[1]}, both refuse ${agreed[2]}.`);
console.log(`LLVM's crashes or hangs on ${crashed}. They differ on ${differing}.`);
process.exitCode = differing > 0 || Object.values(agreed).includes(0) ? 1 : 0;
