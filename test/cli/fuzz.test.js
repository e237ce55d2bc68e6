import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runOpt } from '../../src/cli/opt.ts';
import { corePasses } from '../../src/passes/index.ts';
import { edited, edits, RUN, seeds } from './mutations.js';
import { runCommand } from './support.js';

const mutated = fc.noBias(fc.tuple(fc.constantFrom(...seeds), edits)).map(([text, changes]) => edited(text, changes));

test('any input is transformed, printed or refused', { timeout: 0 }, async () => {
  const flags = fc.oneof(
    fc.constantFrom('--mlir-print-debuginfo', '--preserve-names', '--verify-diagnostics'),
    fc.constantFrom(...corePasses.map(({ name }) => `--${name}`)),
  );
  const property = fc.property(mutated, flags, (text, flag) => {
    const args = ['--allow-unregistered-dialect', '--mlir-print-stacktrace-on-diagnostic', flag];
    const { status, stderr } = runCommand(runOpt, args, { stdin: Buffer.from(text, 'latin1') });
    expect(status, stderr).toBe(stderr.includes('error: ') && !stderr.includes('internal error') ? 1 : 0);
  });
  await fc.assert(property, RUN);
});
