import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { DIRECTIONS, parseTileKey, tileKey } from '../../../harness/contract/protocol/geometry.js';
import type { Season } from '../../../harness/contract/protocol/state.js';
import { BELOW, type Driver } from '../testing/contract/driver.js';
import { isLand, isOpenGround, isThreshold, maps } from './core/maps.js';
import type { Place } from './core/world.js';
import { forage } from './mechanics/forage/tables.js';
import { people } from './mechanics/villagers/tables.js';
import { date, give, yard } from './testing/support.js';

const time = (at: number): Edit => ({ type: 'time', time: at });
const place = (location: string, x: number, y: number): Edit => ({ type: 'place', location, x, y });
const keyOf = (at: Place): string => `${at.location} ${tileKey(at)}`;
const stops = people().villagers.flatMap(({ schedule }) => schedule);

describe('the maps', () => {
  it('lead from the house to every exit, stop and stand, even with every stop taken', () => {
    const taken = new Set(stops.map(keyOf));
    const queue: Place[] = [{ location: 'FarmHouse', x: 9, y: 9 }];
    const seen = new Set(queue.map(keyOf));
    const visit = (at: Place): void => {
      const map = maps().get(at.location);
      if (!map || seen.has(keyOf(at))) return;
      seen.add(keyOf(at));
      const exit = map.exits.find(({ x, y }) => x === at.x && y === at.y);
      if (exit) visit({ location: exit.to, x: exit.toX, y: exit.toY });
      else if (isLand(map, at) && !taken.has(keyOf(at))) queue.push(at);
    };
    for (const at of queue)
      for (const step of DIRECTIONS) visit({ ...at, x: at.x + step.x, y: at.y + step.y });
    const exits = [...maps()].flatMap(([location, map]) => map.exits.map((exit) => ({ ...exit, location })));
    expect([...exits, ...stops].map(keyOf).filter((key) => !seen.has(key))).toEqual([]);
    const stood = new Set(queue.map(keyOf));
    const arrivals = exits.map(({ to, toX, toY }) => `${to} ${toX},${toY}`);
    const stands = ['Mountain 54,5', 'Mountain 60,37', 'Forest 70,50', 'Beach 53,25', 'SeedShop 4,19'];
    expect([...arrivals, ...stands].filter((key) => !stood.has(key))).toEqual([]);
  });

  it("keep villagers' stops on open ground, but for Pierre's post", () => {
    const tight = stops.filter((stop) => {
      const map = maps().get(stop.location);
      return !map || !isOpenGround(map, stop) || isThreshold(maps(), stop.location, stop);
    });
    expect(tight.map(keyOf)).toEqual(['SeedShop 4,17']);
  });
});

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

describe('forage', () => {
  const lying = ({ state }: Driver, map: string): string[] =>
    [...state.tiles(map)].map(([key, { thing }]) => `${key} ${thing?.name}`).sort();

  it('is of the season, capped, and the same whether the days were played or skipped', async () => {
    const played = await yard([date('spring', 27)]);
    for (let night = 0; night < 5; night++) await played.night();
    const skipped = await yard([date('summer', 4)]);
    for (const [map, { summer }] of Object.entries(forage().maps)) {
      expect(lying(played, map)).toEqual(lying(skipped, map));
      expect(lying(played, map)).toHaveLength(6);
      for (const { thing } of played.state.tiles(map).values()) expect(summer).toContain(thing?.name);
    }
    expect(lying(await yard([date('summer', 4)], 2), 'Forest')).not.toEqual(lying(skipped, 'Forest'));
  });

  it('is gone on Sunday', async () => {
    const game = await yard([date('spring', 6)]);
    const saturday = [...game.state.tiles('Forest').keys()].map(parseTileKey);
    await game.night();
    expect(saturday.map((tile) => game.state.tile('Forest', tile))).toEqual(new Array(6).fill(undefined));
  });
});

describe('villagers', () => {
  const meet = (villager: string, points = 500): Edit[] => [
    { type: 'villager', villager, ...BELOW },
    { type: 'friendship', villager, points },
  ];
  const points = (game: Driver, name: string): number | undefined =>
    game.state.villagers.get(name)?.friendship;

  it('keep their schedule, and stand beside a stop that the farmer is on', async () => {
    const game = await yard([time(950), place('Town', 47, 60)]);
    expect(game.state.villagers.get('Lewis')).toMatchObject({ location: 'Town', x: 60, y: 88 });
    await game.act({ type: 'wait', ticks: 420 });
    expect(game.state.villagers.get('Lewis')).toMatchObject({ location: 'Town', x: 47, y: 59 });
  });

  it('are read only when they change', async () => {
    const game = await yard();
    expect(Object.keys((await game.edit(time(830))).villagers ?? {})).toEqual(['Pierre']);
    expect(Object.keys(await game.edit(time(840)))).toEqual(['world']);
  });

  it.each([
    ['Abigail', 'Pumpkin', 1, 80],
    ['Abigail', 'Parsnip', 1, -20],
    ['Robin', 'Parsnip', 1, 45],
    ['Robin', 'Wheat', 1, 20],
    ['Pierre', 'Corn', 1, -40],
    ['Linus', 'Leek', 1, 45],
    ['Linus', 'Sap', 1, -40],
    ['Haley', 'Daffodil', 1, 45],
    ['Lewis', 'Parsnip', 7, 360],
  ])('%s takes %s on spring %i for %i', async (name, item, day, change) => {
    const game = await yard([date('spring', day), give(item), ...meet(name)]);
    await game.give(item);
    expect(points(game, name)).toBe(500 + change);
  });

  it('take two gifts a week, and add 10 on Sunday', async () => {
    const game = await yard([date('spring', 4), give('Parsnip', 4), ...meet('Robin')]);
    const seen = [];
    for (let day = 4; day <= 7; day++) {
      await game.edit({ type: 'villager', villager: 'Robin', ...BELOW });
      await game.give('Parsnip');
      seen.push([game.held('Parsnip'), points(game, 'Robin')]);
      await game.night();
    }
    expect(seen).toEqual([
      [3, 545],
      [2, 588],
      [2, 586],
      [1, 639],
    ]);
  });

  it.each([
    [500, false, 498],
    [500, true, 520],
    [1, false, 0],
    [2500, false, 2500],
    [2740, true, 2749],
  ])('from %i, talked to %s, are at %i next morning', async (from, talked, to) => {
    const game = await yard(meet('Robin', from));
    if (talked) await game.interact().then(() => game.act({ type: 'close' }));
    await game.night();
    expect(game.state.villagers.get('Robin')).toMatchObject({ friendship: to, talkedToday: false });
  });
});
