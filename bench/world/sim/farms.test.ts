import { describe, expect, it } from 'vitest';
import { FarmType } from '../../../harness/contract/protocol/edits.js';
import { tileKey, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import type { GameMap } from '../../../harness/contract/protocol/state.js';
import { gameWith } from '../../../harness/tools/farmer/testing/town.js';
import { farmChart } from './core/charts.js';
import { isLand, maps, stepsFrom } from './core/maps.js';

/** Nothing is cleared, and the farmer is in bed. */
const UNTOUCHED = { tile: undefined, clear: [], time: 900 };

describe.each(FarmType.options)('a new %s farm', (farm) => {
  it.each([1, 2])("is played from the bed to Pierre's and back, with seed %d", async (seed) => {
    const game = await gameWith({ ...UNTOUCHED, farm }, seed);
    const map = game.state.maps.get('Farm');
    expect({ ...map, exits: map?.exits.filter(({ to }) => to !== 'Coop') }).toEqual(maps(farm).get('Farm'));
    expect(game.state.farmer).toMatchObject({ location: 'FarmHouse', x: 9, y: 9 });
    await game.call('travel', { location: 'SeedShop' });
    await game.call('buy', { item: 'Parsnip Seeds', count: 2 });
    await game.call('travel', { location: 'Farm' });
    await game.call('ship', { item: 'Parsnip Seeds' });
    await game.call('sleep');
    expect(
      game.unmet('day == 6 and location is FarmHouse and shipped.Parsnip Seeds == 2 and not passedOut'),
    ).toEqual([]);
  });

  it('has no land that cannot be walked to, and a way to each neighbour', () => {
    const { size, arrivals } = farmChart(farm);
    const map = maps(farm).get('Farm') as GameMap;
    const exits = new Set(map.exits.map(tileKey));
    const [x = 0, y = 0] = arrivals.BusStop ?? [];
    const reached = stepsFrom({ x, y }, (tile) => isLand(map, tile) || exits.has(tileKey(tile)));
    const land = tilesOf({ from: { x: 0, y: 0 }, to: { x: size[0], y: size[1] } }).filter((tile) =>
      isLand(map, tile),
    );
    const ends = Object.values(arrivals).map(([x, y]) => ({ x, y }));
    expect([...land, ...ends, ...map.exits].map(tileKey).filter((key) => !reached.has(key))).toEqual([]);
  });
});

it('refuses to change the type of a farm', async () => {
  const game = await gameWith({ ...UNTOUCHED, farm: 'beach' });
  await expect(game.edit({ type: 'farm', farm: 'forest' })).rejects.toThrow('This is a beach farm.');
});

it('starts a Meadowlands farm with a coop, two chicks, and the hay that raises them', async () => {
  const game = await gameWith({ ...UNTOUCHED, farm: 'meadowlands' });
  await game.call('harvest', { tiles: [{ x: 3, y: 7 }] });
  expect(game.unmet('buildings.Coop == 1 and animals.Chicken == 2 and inventory.Hay == 15')).toEqual([]);
  const eggs = () =>
    [...game.state.tiles('Coop').values()].filter(({ thing }) => thing?.name === 'Egg').length;
  const laid = [];
  for (let night = 0; night < 3; night++) {
    await game.call('travel', { location: 'Coop' });
    expect((await game.call('feed')).text).toBe('filled 2 of 2.');
    await game.call('tend', { work: 'pet' });
    await game.call('sleep');
    laid.push(eggs());
  }
  expect(laid).toEqual([0, 0, 2]);
});

it("lets a setup name the Meadowlands farm's coop, and numbers another after it", async () => {
  const buildings = [{ building: 'Coop', from: [60, 30] }];
  const animals = ['Coop', 'Coop2'].map((home) => ({ animal: 'Duck', name: `In ${home}`, home }));
  const game = await gameWith({ ...UNTOUCHED, farm: 'meadowlands', buildings, animals });
  expect([...game.state.animals.values()].map(({ home }) => home).sort()).toEqual([
    'Coop',
    'Coop',
    'Coop',
    'Coop2',
  ]);
});
