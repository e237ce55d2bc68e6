import { expect, test } from 'vitest';
import { runOpt } from '../../src/cli/opt.ts';
import { runCommand } from '../cli/support.js';

/** Lowers a loop in which `length` applies of `expr` lead from the index to the subscript of a load. */
function lowerChain(expr, length) {
  const applies = Array.from({ length }, (_, i) => `%v${i + 1} = affine.apply #step(%v${i}, %j)`);
  const stdin = `#step = affine_map<(d0, d1) -> (${expr})>
    func.func @f(%m: memref<8xf32>) {
      affine.parallel (%v0, %j) = (0, 0) to (8, 8) {
        ${applies.join('\n')}
        %x = affine.load %m[%v${length}] : memref<8xf32>
      }
      return
    }`;
  return runCommand(runOpt, ['--lower-affine-apply'], { stdin });
}

test('a long chain of applies composes into a short map', () => {
  const { stdout } = lowerChain('d0 + d1 + 1', 20_000);
  const [, index, multiple, repeats] = stdout.match(/load %arg0\[(%\w+) \+ %arg2 \* (\d+)((?: \+ %arg2)*) \+ 20000\]/);
  expect([index, Number(multiple) + repeats.split('+').length - 1]).toEqual(['%arg1', 20_000]);
  expect(stdout).not.toContain('arith.');
});

test.each([
  ['doubles', 'd0 mod 7 + d0 floordiv 3', 60],
  ['deepens', '(d0 + d1) floordiv 3', 1000],
])('a map that %s with each apply is refused', (_, expr, length) => {
  expect(lowerChain(expr, length)).toMatchObject({ status: 1, stderr: expect.stringContaining('too large a map') });
});
