import { expect, test } from 'vitest';
import { fit } from './fit.js';

const lines = (count: number, line: string) => Array.from({ length: count }, () => line);

test('4,000 bytes fit, and one more does not', () => {
  expect(fit([['a'.repeat(2000)], [], ['b'.repeat(1999)]])).toEqual(['a'.repeat(2000), 'b'.repeat(1999)]);
  expect(fit([['a'.repeat(2001)], [], ['b'.repeat(1999)]])).toEqual(['And 1 more lines.', 'b'.repeat(1999)]);
});

test('the longest list gives way, measured in bytes', () => {
  const [wide, narrow] = ['田'.repeat(33), 'a'.repeat(99)];
  expect(fit([lines(10, narrow), lines(35, wide)])).toEqual([
    ...lines(10, narrow),
    ...lines(30, wide),
    'And 5 more lines.',
  ]);
});
