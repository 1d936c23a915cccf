import { expect, test } from 'vitest';
import { likelyName, unknownName } from './nearest.js';

const KNOWN = [
  'run',
  'plantedCrops',
  'Parsnip',
  'Parsnip Seeds',
  'SeedShop',
  'Forest',
  '--out',
  '--max-cost',
];

test.each([
  ['rnu', 'run'],
  ['cropsPlanted', 'plantedCrops'],
  ['parsnip sedes', 'Parsnip Seeds'],
  ['shop', 'SeedShop'],
  ['--output', '--out'],
  ['--cost', '--max-cost'],
  ['Desert', undefined],
  ['--top', undefined],
  ['', undefined],
])('takes "%s" for %s', (given, meant) => {
  expect(likelyName(given, KNOWN)).toBe(meant);
});

test('guesses at no far name, but always gives the nearest field or item', () => {
  expect(unknownName('map', 'Desert', KNOWN)).toBe('Unknown map "Desert".');
  expect(unknownName('item', 'Turnip Greens', new Set(KNOWN).keys())).toBe(
    'Unknown item "Turnip Greens". None is close to it; the nearest is "Parsnip Seeds".',
  );
});
