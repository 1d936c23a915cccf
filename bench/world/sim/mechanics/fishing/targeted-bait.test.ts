import { expect, test } from 'vitest';
import { draw } from '../../../../base/random.js';
import { newWorld } from '../../worlds.js';
import { biter } from './catches.js';
import { waitMs } from './odds.js';

const anglerWith = (bait: string) => ({
  level: 4,
  zone: 5,
  rod: { name: 'Fiberglass Rod', bait: { name: bait, left: 1 } },
});

/** The share of casts at the lake, on the first morning, that hook this fish. */
function shareOf(fish: string, bait: string): number {
  const world = newWorld(1);
  const lake = { location: 'Mountain', x: 60, y: 20 };
  const hooked = Array.from({ length: 500 }, (_, cast) =>
    biter(world, anglerWith(bait), lake, (...purpose) => draw(1, cast, ...purpose)),
  );
  return hooked.filter((one) => one?.name === fish).length / hooked.length;
}

test('bait that is named for a fish hooks it far more often, if it is about, and waits as plain bait does', () => {
  expect(shareOf('Bullhead', 'Bait')).toBeLessThan(0.3);
  expect(shareOf('Bullhead', 'Bullhead Bait')).toBeGreaterThan(0.6);
  expect(shareOf('Tuna', 'Tuna Bait')).toBe(0);
  expect(waitMs(anglerWith('Bullhead Bait'), 0.5)).toBe(waitMs(anglerWith('Bait'), 0.5));
});
