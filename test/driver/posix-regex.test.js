import { expect, test } from 'vitest';
import { fromPosixRegex } from '../../src/driver/posix-regex.ts';

test.each([
  ['[[:digit:]x]+', '1x2', 'y'],
  ['[^[:alpha:]]', '1', 'a'],
  ['[]a]', ']', 'b'],
  ['[\\d]', '\\', '1'],
  ['\\d\\.', 'd.', '1.'],
])('%s matches %s and not %s', (pattern, good, bad) => {
  const regex = new RegExp(`^${fromPosixRegex(pattern)}$`);
  expect([regex.test(good), regex.test(bad)]).toEqual([true, false]);
});
