import { relative } from 'node:path';
import { test } from 'vitest';
import { runTest } from '../src/lit/run-test.ts';
import { findTests } from '../src/lit/runner/discovery.ts';
import { STATUSES } from '../src/lit/test-result.ts';
import { TOOLS } from '../src/lit/tools.ts';

for (const path of findTests([`${import.meta.dirname}/lit`])) {
  test(relative(import.meta.dirname, path), async ({ skip }) => {
    const { status, report } = await runTest(path, { tools: TOOLS, timeout: 60 });
    if (status === 'UNSUPPORTED') skip(report);
    if (STATUSES[status].isFailure) throw new Error(`${status}: ${path}\n${report}`);
  });
}
