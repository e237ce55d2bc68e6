import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('V8 knows all the flags that a large input sets', () => {
  const input = `// ${'x'.repeat(1e6)}\n`;
  const { status, stdout, stderr } = spawnSync(join(import.meta.dirname, '../../bin/tsmlir-opt'), {
    input,
    encoding: 'utf8',
  });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: 'module {\n}\n\n', stderr: '' });
});
