import { describe, expect, it } from 'vitest';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, soil } from '../testing/contract/driver.js';
import { give, idOf, yard } from './testing/support.js';

async function hitsToRemove(game: Driver, axe: string): Promise<number> {
  const kind = game.tile(BELOW)?.thing?.kind;
  let hits = 0;
  for (; hits < 20 && game.tile(BELOW)?.thing?.kind === kind; hits++) await game.use(axe);
  return hits;
}

describe('tools', () => {
  it.each([
    ['Hoe', 'farming', 29, 268.3],
    ['Watering Can', 'farming', 41, 268.3],
    ['Axe', 'foraging', 29, 268.3],
    ['Pickaxe', 'mining', 29, 268.3],
    ['Scythe', 'farming', 24, 270],
  ] as const)(
    'the %s, at %s 3, takes %i ticks and leaves %d stamina',
    async (tool, skill, ticks, stamina) => {
      const game = await yard([{ type: 'level', skill, level: 3 }]);
      expect((await game.use(tool)).ticks).toBe(ticks);
      expect(game.farmer.stamina).toBe(stamina);
    },
  );

  it('cannot use wood on a tile', async () => {
    const game = await yard([give('Wood')]);
    expect(await game.use('Wood')).toMatchObject({ status: 'blocked', reason: 'no_item' });
  });

  it('tills neither firm ground nor grass, and only clears weeds', async () => {
    const game = await yard([{ type: 'thing', ...BELOW, kind: 'grass' }]);
    await game.use('Hoe');
    expect(game.tile(BELOW)).toEqual({ blocked: false, thing: { kind: 'grass', name: 'Grass' } });
    await game.use('Scythe');
    await game.edit({ type: 'thing', ...BELOW, kind: 'weeds' });
    await game.use('Hoe');
    await game.edit({ type: 'place', location: 'Farm', x: 64, y: 16 });
    await game.use('Hoe', { x: 64, y: 17 });
    expect([game.state.count('tilled'), game.counters()]).toEqual([
      0,
      { 'cleared.Grass': 1, 'cleared.Weeds': 1 },
    ]);
  });

  it('uses an empty can and refills it at the pond for no stamina', async () => {
    const game = await yard([
      { type: 'take', item: idOf('Watering Can') },
      give('Steel Watering Can'),
      soil(BELOW),
    ]);
    await game.edit({ type: 'water', water: 0 });
    await game.use('Steel Watering Can');
    expect(game.tile(BELOW)?.soil).toBe('dry');
    await game.edit({ type: 'clear', location: 'Farm', x: 70, y: 27, width: 1, height: 1 });
    await game.edit({ type: 'place', location: 'Farm', x: 70, y: 27 });
    expect(await game.walk([70, 28])).toMatchObject({ reason: 'obstacle' });
    await game.use('Steel Watering Can', { x: 70, y: 28 });
    expect(game.farmer).toMatchObject({ stamina: 270, can: { water: 70, capacity: 70 } });
  });

  it.each([
    ['Axe', 10, 5],
    ['Copper Axe', 8, 4],
    ['Steel Axe', 6, 3],
    ['Gold Axe', 4, 2],
    ['Iridium Axe', 2, 1],
  ])('the %s fells a tree in %i hits and its stump in %i', async (axe, treeHits, stumpHits) => {
    const game = await yard([give(axe), { type: 'thing', ...BELOW, kind: 'tree' }], treeHits);
    expect(await hitsToRemove(game, axe)).toBe(treeHits);
    expect(game.tile(BELOW)).toEqual({ blocked: true, thing: { kind: 'stump', name: 'Stump', health: 5 } });
    const fromTree = game.held('Wood');
    expect([12, 13, 14, 15, 16]).toContain(fromTree);
    expect(await hitsToRemove(game, axe)).toBe(stumpHits);
    expect([5, 6, 7, 8, 9]).toContain(game.held('Wood') - fromTree);
    expect([game.held('Sap'), game.held('Acorn')]).toEqual([6, 0]);
    expect(game.counters()).toEqual({ 'cleared.Tree': 1, 'cleared.Stump': 1 });
  });

  it('drops 0 to 2 seeds from a tree at Foraging 1', async () => {
    const game = await yard([give('Iridium Axe'), { type: 'level', skill: 'foraging', level: 1 }]);
    const drops = new Set<number>();
    for (let day = 1; day <= 28; day++) {
      await game.edit(
        { type: 'date', season: 'spring', day, year: 1 },
        { type: 'thing', ...BELOW, kind: 'tree' },
      );
      await game.edit({ type: 'take', item: idOf('Acorn') });
      await hitsToRemove(game, 'Iridium Axe');
      drops.add(game.held('Acorn'));
    }
    expect(drops).toEqual(new Set([0, 1, 2]));
  });

  it('gets one stone or wood from debris, and fiber from about half of the weeds', async () => {
    const game = await yard([{ type: 'thing', ...BELOW, kind: 'stone' }]);
    await game.use('Pickaxe');
    await game.edit({ type: 'thing', ...BELOW, kind: 'twig' });
    await game.use('Axe');
    for (let year = 1; year <= 400; year++) {
      await game.edit(
        { type: 'date', season: 'spring', day: 1, year },
        { type: 'thing', ...BELOW, kind: 'weeds' },
      );
      await game.use('Scythe');
    }
    expect([game.held('Stone'), game.held('Wood')]).toEqual([1, 1]);
    expect(Math.abs(game.held('Fiber') - 200)).toBeLessThan(30);
    expect(Math.abs(game.held('Mixed Seeds') - 10)).toBeLessThan(10);
  });

  it('removes a whole clump when an edit touches a corner of it', async () => {
    const game = await yard();
    expect(game.tile({ x: 67, y: 30 })).toEqual({
      blocked: true,
      thing: { kind: 'other', name: 'Large Stump', health: 10 },
    });
    const { tiles } = await game.edit({ type: 'clear', location: 'Farm', x: 68, y: 31, width: 1, height: 1 });
    expect(tiles).toEqual({ Farm: { '67,30': null, '68,30': null, '67,31': null, '68,31': null } });
  });
});

describe('the bag', () => {
  it('splits stacks at 999, never stacks tools, and takes nothing of a gift that does not fit', async () => {
    const game = await yard([give('Wood', 1000), give('Axe', 2)]);
    await expect(game.edit(give('Stone', 3 * 999 + 1))).rejects.toMatchObject({ code: 'bad_edit' });
    await game.read();
    expect(game.farmer.bag.slice(5).map((item) => item?.count)).toEqual([
      999,
      1,
      1,
      1,
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('harvests into a stack that has room, though every slot is taken', async () => {
    const game = await yard([give('Parsnip'), give('Wood', 6 * 999), crop(BELOW, PARSNIP_SEEDS, 0)]);
    await game.interact();
    expect(game.held('Parsnip')).toBe(2);
  });

  it('takes the first seeds from their box, once there is room', async () => {
    const game = await yard([give('Wood', 7 * 999), { type: 'place', location: 'FarmHouse', x: 3, y: 8 }]);
    const box = { x: 3, y: 7 };
    await game.interact(box);
    expect(game.state.tile('FarmHouse', box)).toEqual({
      blocked: true,
      thing: { kind: 'pickup', name: 'Parsnip Seeds' },
    });
    await game.edit({ type: 'take', item: idOf('Wood') });
    await game.interact(box);
    expect([game.held('Parsnip Seeds'), game.state.tile('FarmHouse', box)]).toEqual([15, undefined]);
  });
});
