import { expect, test } from 'vitest';
import { checkGoldens } from './check.js';
import type { Golden } from './traces.js';

const trace = (name: string, more: Partial<Golden> = {}): Golden => ({
  part: 'scorer',
  version: 2,
  name,
  input: 'in',
  result: 'out',
  ...more,
});
const STORED = [trace('a'), trace('b'), trace('c')];
const NONE = { refusals: [], outdated: [] };
const check = (played: Golden[], declared: number, released: number) =>
  checkGoldens(STORED, played, { world: 1, scorer: declared }, { world: 1, scorer: released });

test('a change is refused under a released version, and only outdates the goldens under a new one', () => {
  const played = [trace('a', { result: 'other' }), trace('b'), trace('c')];
  expect(check(STORED, 2, 2)).toEqual(NONE);
  expect(check(played, 2, 2)).toEqual({
    ...NONE,
    refusals: [expect.stringMatching(/in a\..*raise it to 3/)],
  });
  expect(check(played, 2, 1)).toEqual({
    ...NONE,
    outdated: [expect.stringContaining('need not rise again')],
  });
});

test('a version may rise once between releases, and never fall', () => {
  expect(check(STORED, 3, 2)).toEqual({ ...NONE, outdated: [expect.stringContaining('another version')] });
  for (const declared of [1, 4]) expect(check(STORED, declared, 2).refusals).toHaveLength(1);
});

test('an edited scenario is not compared, and fails nothing while most traces still are', () => {
  const edited = (name: string) => trace(name, { input: 'edited', result: 'other' });
  expect(check([edited('a'), trace('b'), trace('c')], 2, 2)).toEqual(NONE);
  expect(check([edited('a'), edited('b'), trace('c')], 2, 2).outdated).toEqual([
    expect.stringContaining('Only 1 of'),
  ]);
});
