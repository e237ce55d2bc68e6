import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const measure = (what) =>
  JSON.parse(execFileSync(process.execPath, ['--expose-gc', join(import.meta.dirname, 'memory-probe.js'), what]));

test('10,000 modules do not grow the process', () => {
  // Keeping as little as 100 bytes of each would show.
  expect(measure('growth')).toBeLessThan(1_000_000);
});

test('nothing holds on to the last input', () => {
  expect(measure('survivors')).toEqual([]);
});
