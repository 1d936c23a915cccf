import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { hayInSilos } from '../../../../../harness/contract/protocol/ranch.js';
import { countOf } from '../../../../../harness/tools/farmer/bag.js';
import { type Farm, farm, thing } from '../../../../../harness/tools/farmer/testing/farm.js';
import { date, give, idOf } from '../../testing/support.js';
import { AT_ROBINS, animal, build, nights, SUNNY } from '../animals/testing/ranch.js';

const RICH: Edit[] = [{ type: 'money', money: 50_000 }, give('Wood', 999), give('Stone', 500)];
const SITE = { x: 58, y: 21 };

const atRobins = (...edits: Edit[]) => farm(SUNNY, date('spring', 3), ...RICH, ...edits, ...AT_ROBINS);
const ask = (game: Farm, work: string, building?: string, at?: object) =>
  game.call('build', { work, building, at });
const enters = async (game: Farm, location: string) => (await game.call('travel', { location })).ok;
const put = (
  item: string,
  location: string,
  x: number,
  y: number,
  holds: { item: string; count: number }[] = [],
): Edit => ({ type: 'object', location, x, y, item: idOf(item), holds });

describe('an order', () => {
  it('takes the price and the materials, shuts the shop, and is finished on the third morning', async () => {
    const game = await atRobins();
    expect(await ask(game, 'order', 'coop', SITE)).toEqual({
      ok: true,
      text: 'paid 4000g, 300 Wood, 100 Stone. The Coop at (58,21) will be finished in 3 days.',
    });
    const { farmer } = game.state;
    expect([farmer.money, countOf(farmer, 'Wood'), countOf(farmer, 'Stone')]).toEqual([46_000, 699, 400]);
    expect((await ask(game, 'order', 'Well')).text).toBe(
      'Robin does one job at a time, and finishes Coop in 3 days.',
    );
    await nights(game, 2);
    expect(await enters(game, 'Coop')).toBe(false);
    await game.edit(...AT_ROBINS);
    expect(game.state.villagers.get('Robin')?.location).toBe('Farm');
    expect((await game.call('stock', {})).text).toContain('nobody is serving');
    await nights(game, 1);
    expect(game.state.buildings.get('Coop')).toEqual({
      type: 'coop',
      ...SITE,
      capacity: 4,
      animalDoor: { x: 60, y: 23, open: false },
    });
    expect(await enters(game, 'Coop')).toBe(true);
    await game.edit(...AT_ROBINS);
    expect((await game.call('stock', {})).ok).toBe(true);
  });

  it('moves aside what was set down on the doorstep meanwhile', async () => {
    const game = await atRobins();
    await ask(game, 'order', 'Coop', SITE);
    await game.edit(put('Chest', 'Farm', 59, 24, [{ item: idOf('Sap'), count: 3 }]));
    await nights(game, 3);
    expect(await enters(game, 'Coop')).toBe(true);
    const chests = [...game.state.notable('Farm').values()].flatMap(({ thing }) => thing?.items ?? []);
    expect(chests).toMatchObject([{ name: 'Sap', count: 3 }]);
  });

  it('takes a day longer over a festival, and says so from the start', async () => {
    const game = await atRobins(date('spring', 12), { type: 'water', water: 0 });
    expect((await ask(game, 'order', 'Well', SITE)).text).toContain('in 3 days');
    await nights(game, 2);
    expect(game.state.buildings.get('Well')?.work).toEqual({ becomes: 'well', due: 15 });
    await nights(game, 1);
    await enters(game, 'Farm');
    expect((await game.call('refill', {})).ok).toBe(true);
    expect(game.state.farmer.x).toBeLessThan(62);
  });

  it('can be priced from anywhere, and without a site gets the free one that was named', async () => {
    const game = await farm(date('spring', 3), ...RICH);
    expect((await ask(game, 'list')).text).toContain(
      'Silo: 100g, 100 Stone, 10 Clay, 5 Copper Bar; 2 days; 3x3.',
    );
    expect((await ask(game, 'order', 'Silo')).text).toContain('You lack 10 Clay, 5 Copper Bar.');
    await game.edit(...AT_ROBINS);
    const [corner] = (await ask(game, 'list', 'Barn')).text.match(/(?<=top left on )\(\d+,\d+\)/) ?? [];
    expect((await ask(game, 'order', 'Barn')).text).toContain(`The Barn at ${corner} will`);
  });

  it.each([
    ['Coop', SITE, [thing({ x: 59, y: 24 }, 'stone')], 'Stone is on (59,24). A free site'],
    ['Well', { x: 71, y: 29 }, [], 'Nothing can be built on (71,29).'],
    ['Well', { x: 58, y: 24 }, [build('coop')], 'Nothing can be built on (58,24).'],
    ['Well', { x: -5, y: 900 }, [], 'Nothing can be built on (-5,900).'],
    ['Deluxe Coop', undefined, [build('coop')], 'replaces a Big Coop, and the Farm has none'],
    ['Farmhouse', undefined, [], 'Upgraded Farmhouse.'],
  ])('for a %s at %j is refused with the reason, and costs nothing', async (name, at, edits, why) => {
    const game = await atRobins(...edits);
    expect(await ask(game, 'order', name, at)).toEqual({ ok: false, text: expect.stringContaining(why) });
    expect([game.state.farmer.money, countOf(game.state.farmer, 'Stone')]).toEqual([50_000, 500]);
  });
});

describe('an upgrade', () => {
  it('keeps a coop in use, and moves what stood where its new troughs and incubator go', async () => {
    const inside = [put('Chest', 'Coop', 10, 3, [{ item: idOf('Sap'), count: 3 }]), put('Keg', 'Coop', 2, 3)];
    const game = await atRobins(
      build('coop', 4),
      animal('White Chicken', 'Hen', { adult: false }),
      ...inside,
    );
    expect((await ask(game, 'order', 'Big Coop')).ok).toBe(true);
    await nights(game, 1);
    expect(await enters(game, 'Coop')).toBe(true);
    await nights(game, 1);
    expect(game.state.buildings.get('Coop')).toMatchObject({ type: 'big_coop', capacity: 8 });
    const names = [...game.state.tiles('Coop').values()].map(({ thing }) => thing?.name);
    expect(names.sort()).toEqual(['Chest', 'Feed Hopper', 'Hay', 'Hay', 'Incubator', 'Keg']);
    expect(game.state.tile('Coop', { x: 10, y: 3 })).toBeUndefined();
    expect(await enters(game, 'Coop')).toBe(true);
  });

  it('gives the house a kitchen, and a machine in it works on', async () => {
    const batch: Edit = {
      type: 'machine',
      location: 'FarmHouse',
      x: 2,
      y: 7,
      item: idOf('Beer'),
      count: 1,
      minutes: 5000,
    };
    const game = await atRobins(put('Keg', 'FarmHouse', 2, 7), batch, give('Egg'), {
      type: 'recipe',
      recipe: 'Fried Egg',
    });
    expect((await ask(game, 'order', 'Upgraded Farmhouse')).text).toContain('paid 10000g, 450 Wood.');
    await nights(game, 3);
    expect(game.state.farmer).toMatchObject({ location: 'FarmHouse', x: 22, y: 4 });
    expect((await game.call('cook', { item: 'Fried Egg' })).ok).toBe(true);
    expect(await enters(game, 'Farm')).toBe(true);
    await nights(game, 1);
    expect(game.state.tile('FarmHouse', { x: 8, y: 7 })?.thing?.machine?.status).toBe('ready');
  });
});

describe('moving and demolishing', () => {
  it.each(['Coop', 'Shed', 'Farmhouse', 'Shipping Bin'])(
    '%s moves for nothing, and moving it back restores every map',
    async (name) => {
      const game = await atRobins(build('coop'), build('shed', 0, 48));
      const before = new Map(game.state.maps);
      const { x, y } = game.state.buildings.get(name) ?? SITE;
      const ground = () =>
        [...game.state.maps].map(([map, { rows, exits, spots }]) => [
          map,
          rows,
          new Set(exits),
          new Set(spots),
        ]);
      const first = ground();
      expect((await ask(game, 'move', name)).ok).toBe(true);
      expect(game.state.maps.get('Farm')?.rows).not.toEqual(before.get('Farm')?.rows);
      for (const inside of ['Coop', 'Shed', 'FarmHouse', 'Farm'])
        expect(await enters(game, inside)).toBe(true);
      await game.edit(...AT_ROBINS);
      expect((await ask(game, 'move', name, { x, y })).ok).toBe(true);
      expect(ground()).toEqual(first);
      expect([game.state.farmer.money, game.state.counters.get(`moved.${name}`)]).toEqual([50_000, 2]);
    },
  );

  it('spares the house, the last bin, a home with animals and a full chest', async () => {
    const chest = put('Chest', 'Shed', 2, 5, [{ item: idOf('Sap'), count: 1 }]);
    const game = await atRobins(build('coop'), animal('Duck', 'Dot'), build('shed', 0, 48), chest);
    for (const name of ['Farmhouse', 'Shipping Bin', 'Coop', 'Shed'])
      expect((await ask(game, 'demolish', name)).ok).toBe(false);
    expect((await ask(game, 'order', 'Shipping Bin')).text).toContain('is finished');
    expect(await ask(game, 'demolish', 'Shipping Bin')).toEqual({ ok: true, text: 'Shipping Bin is gone.' });
    await enters(game, 'Farm');
    expect((await game.call('ship', { item: 'Stone', count: 1 })).ok).toBe(true);
    expect(game.state.maps.get('Farm')?.spots.filter(({ kind }) => kind === 'bin')).toHaveLength(1);
  });

  it('loses the hay that the other silos cannot hold', async () => {
    const game = await atRobins(build('silo', 240), build('silo', 60, 62));
    await ask(game, 'demolish', 'Silo');
    expect([hayInSilos(game.state), game.state.buildings.get('Silo2')?.hay]).toEqual([240, 240]);
  });
});
