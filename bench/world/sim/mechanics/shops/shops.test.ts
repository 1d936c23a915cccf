import { describe, expect, it, onTestFinished } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import type { Season } from '../../../../../harness/contract/protocol/state.js';
import { SERVICE } from '../../../../../harness/tools/farmer/shopping.js';
import { applyEdits } from '../../core/edits.js';
import { Engine } from '../../core/engine.js';
import { maps } from '../../core/maps.js';
import { date, give, yard } from '../../testing/support.js';
import { newWorld } from '../../worlds.js';
import { people } from '../villagers/tables.js';
import { shopKeptBy, shops } from './tables.js';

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

describe('the table of shops', () => {
  it('gives each a keeper who comes to the post, a counter, and a sign that tells its hours', () => {
    for (const { keeper, post, hours, closedOn } of shops()) {
      const { places } = people().villagers.find(({ name }) => name === keeper);
      expect(Object.values(places)).toContainEqual(expect.objectContaining(post));
      expect(
        maps()
          .get(post.location)
          .spots.map(({ kind }) => kind),
      ).toContain('counter');
      for (const told of [keeper, `${hours[0]} to ${hours[1]}`, ...closedOn])
        expect(SERVICE[post.location]).toContain(told);
    }
  });

  it('can hold a second shop, with its own hours, stock and tastes', () => {
    const post = { location: 'Stall', x: 0, y: 0 };
    const stock = [{ item: 'Coal', price: 150, seasons: ['spring'], fromYear: 1 }];
    shops().push({
      ...shopKeptBy('Pierre'),
      keeper: 'Robin',
      post,
      hours: [600, 700],
      buys: ['resource'],
      stock,
    });
    onTestFinished(() => void shops().pop());
    const world = newWorld(1);
    world.addMap('Stall', {
      rows: [',', '#', ','],
      outdoors: false,
      exits: [],
      spots: [{ kind: 'counter', x: 0, y: 1 }],
    });
    applyEdits(world, [
      { type: 'villager', villager: 'Robin', ...post },
      place('Stall', 0, 2),
      give('Parsnip'),
      give('Wood', 5),
    ]);
    const engine = new Engine(world);
    const act = (action) => {
      engine.begin({ id: 1, player: 'farmer', ticks: 5000, action });
      const [{ status, reason }] = engine.advance(5000).ended;
      return reason ?? status;
    };
    const open = { type: 'interact', x: 0, y: 1 };
    expect(act(open)).toBe('done');
    expect(world.farmer.menu).toMatchObject({ text: "Robin's shop", offers: [{ name: 'Coal', price: 150 }] });
    const trades = [
      { type: 'sell', slot: 5, count: 1 },
      { type: 'sell', slot: 6, count: 5 },
      { type: 'buy', index: 0, count: 1 },
    ];
    expect([...trades.map(act), world.farmer.money]).toEqual(['no_item', 'done', 'done', 500 + 10 - 150]);
    expect([{ type: 'close' }, { type: 'wait', ticks: 6 * 420 }, open].map(act)).toEqual([
      'done',
      'done',
      'closed',
    ]);
  });
});
