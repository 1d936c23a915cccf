import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import type { Season } from '../../../../../harness/contract/protocol/state.js';
import { date, yard } from '../../testing/support.js';

const time = (at: number): Edit => ({ type: 'time', time: at });
const place = (location: string, x: number, y: number): Edit => ({ type: 'place', location, x, y });

describe("Pierre's", () => {
  it.each([
    [1, 850, false, false],
    [1, 900, true, true],
    [1, 1650, true, true],
    [1, 1700, true, false],
    [1, 2100, false, false],
    [3, 1200, false, false],
    [13, 1200, false, false],
    [14, 1200, true, true],
  ])('on spring %i at %i: door %s, counter %s', async (day, at, door, counter) => {
    const game = await yard([date('spring', day), time(at), place('Town', 43, 57)]);
    const entry = await game.interact({ x: 43, y: 56 });
    expect([entry.reason, game.farmer.location]).toEqual(door ? [undefined, 'SeedShop'] : ['closed', 'Town']);
    await game.edit(place('SeedShop', 4, 19));
    expect((await game.interact({ x: 4, y: 18 })).reason).toBe(counter ? undefined : 'closed');
  });

  it.each<[Season, number, string]>([
    ['summer', 11, 'Town'],
    ['summer', 28, 'SeedShop'],
    ['fall', 16, 'Town'],
    ['fall', 27, 'SeedShop'],
  ])('is shut only by a festival in the daytime: on %s %i its door leads to %s', async (season, day, map) => {
    const game = await yard([date(season, day), time(1200), place('Town', 43, 57)]);
    await game.interact({ x: 43, y: 56 });
    expect(game.farmer.location).toBe(map);
  });

  it.each<[Season, number, string, number | undefined]>([
    ['spring', 1, 'Garlic Seeds', undefined],
    ['spring', 2, 'Garlic Seeds', 40],
    ['summer', 1, 'Parsnip Seeds', undefined],
    ['summer', 1, 'Melon Seeds', 80],
    ['fall', 1, 'Corn Seeds', 150],
  ])('in %s of year %i offers %s at %s', async (season, year, seeds, price) => {
    const game = await yard([date(season, 1, year), time(1000), place('SeedShop', 4, 19)]);
    await game.interact({ x: 4, y: 18 });
    expect(game.farmer.menu?.kind).toBe('shop');
    expect(game.farmer.menu?.offers?.find(({ name }) => name === seeds)?.price).toBe(price);
  });
});
