import { expect, test } from 'vitest';
import { generate, SHAPES } from '../../bench/shapes.js';
import { load } from '../support.js';

test.each(Object.keys(SHAPES))('the benchmark shape %s is valid, seeded and of the size asked for', (shape) => {
  const text = generate(shape, 20_000, 1);
  for (const chunk of text.split('// -----')) expect(load(chunk).errors()).toEqual([]);
  expect(text.length).toBeGreaterThanOrEqual(20_000);
  expect(text.length).toBeLessThan(40_000);
  expect(generate(shape, 20_000, 1)).toBe(text);
  expect(generate(shape, 20_000, 2)).not.toBe(text);
});
