import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../harness/contract/protocol/edits.js';
import { rectAround, tilesOf } from '../../../harness/contract/protocol/geometry.js';
import { BELOW, crop, PARSNIP_SEEDS, TO_BED } from '../testing/contract/driver.js';
import { itemNamed } from './core/bag.js';
import { give, idOf, object, yard } from './testing/support.js';

const CENTRE = { x: 62, y: 22 };
const PLOT = tilesOf(rectAround(CENTRE, 3));

it.each([
  [0, 35, 25],
  [1, 43, 35],
  [2, 52, 45],
  [4, 70, 65],
])('a parsnip of quality %i sells for %i and gives %i stamina', (quality, price, energy) => {
  expect(itemNamed('Parsnip', 1, quality)).toMatchObject({ price, energy });
});

it('food stops at full stamina, and restores the pace of an exhausted farmer but not the night', async () => {
  const game = await yard([give('Leek', 2), { type: 'stamina', stamina: 260 }]);
  await game.act({ type: 'eat', slot: 5 });
  expect(game.farmer.stamina).toBe(270);
  await game.edit({ type: 'stamina', stamina: 0 });
  await game.act({ type: 'eat', slot: 5 });
  expect((await game.walk([64, 20])).ticks).toBe(12);
  await game.night();
  expect(game.farmer.stamina).toBe(135);
});

describe('what is placed', () => {
  it.each([
    ['Scarecrow', true],
    ['Wood Fence', true],
    ['Campfire', true],
    ['Torch', false],
    ['Wood Path', false],
  ])('%s blocks: %s, and comes back to an axe', async (name, blocked) => {
    const game = await yard([give(name)]);
    await game.use(name);
    await game.use('Scythe');
    expect([game.held(name), game.tile(BELOW)]).toEqual([0, { blocked, thing: { kind: 'other', name } }]);
    await game.use('Axe');
    expect([game.held(name), game.tile(BELOW), game.counters()]).toEqual([1, undefined, {}]);
  });

  it('stays while it holds anything, or the bag is full', async () => {
    for (const edits of [
      [object('Chest', BELOW, { Wood: 1 })],
      [object('Torch', BELOW), give('Stone', 7 * 999)],
    ]) {
      const game = await yard(edits);
      await game.use('Axe');
      expect(game.tile(BELOW)?.thing).toBeDefined();
    }
  });

  it('never goes where a warp arrives', async () => {
    const game = await yard([give('Chest'), { type: 'place', location: 'Farm', x: 64, y: 16 }]);
    await game.use('Chest', { x: 64, y: 15 });
    expect(game.held('Chest')).toBe(1);
  });

  it("keeps a can's water in a chest", async () => {
    const game = await yard([object('Chest', BELOW), { type: 'water', water: 3 }]);
    await game.put('Watering Can', 1);
    await game.act({ type: 'take', index: 0, count: 1, x: BELOW.x, y: BELOW.y });
    expect(game.farmer.can?.water).toBe(3);
  });

  it.each([
    ['Sprinkler', 4],
    ['Quality Sprinkler', 8],
    ['Iridium Sprinkler', 24],
  ])('a %s waters %i tiles, which grow the night after', async (name, tiles) => {
    const game = await yard([...PLOT.map((tile) => crop(tile, PARSNIP_SEEDS, 4)), object(name, CENTRE)]);
    await game.night();
    expect([game.state.count('watered'), game.tile({ x: 63, y: 22 })?.crop?.daysLeft]).toEqual([tiles, 4]);
    await game.night();
    expect(game.tile({ x: 63, y: 22 })?.crop?.daysLeft).toBe(3);
  });
});

describe('crows', () => {
  async function eaten(crops: number, daysLeft: number, ...edits: Edit[]): Promise<number> {
    const game = await yard([
      { type: 'clear', location: 'Farm', x: 0, y: 0, width: 80, height: 65 },
      { type: 'forecast', days: new Array(27).fill('sun') },
      ...PLOT.slice(-crops).map((tile) => crop(tile, PARSNIP_SEEDS, daysLeft)),
      ...edits,
      TO_BED,
    ]);
    for (let night = 0; night < 27; night++) await game.act({ type: 'sleep' });
    return crops - game.state.count('planted');
  }

  it('eat from 16 crops and spare 15', async () => {
    expect([await eaten(16, 2), await eaten(15, 2)]).toEqual([1, 0]);
  });

  it('spare seeds', async () => {
    expect(await eaten(40, 4)).toBe(0);
  });

  it('keep 8 tiles from a scarecrow, and not 9', async () => {
    // The plot's last 21 tiles are x 59-65, y 23-25.
    expect(await eaten(21, 2, object('Scarecrow', { x: 62, y: 17 }))).toBe(0);
    expect(await eaten(21, 2, object('Scarecrow', { x: 62, y: 34 }))).toBe(6);
  });
});

describe('experience', () => {
  it.each<[string, 'farming' | 'foraging', number, Edit, string]>([
    ['parsnips', 'farming', 13, crop(BELOW, PARSNIP_SEEDS, 0), 'Scarecrow'],
    ['cauliflowers', 'farming', 5, crop(BELOW, idOf('Cauliflower Seeds'), 0), 'Scarecrow'],
    ['leeks', 'foraging', 15, object('Leek', BELOW), 'Field Snack'],
  ])(
    'of %s gives %s 1 after %i, with its recipe and full rest next morning',
    async (_, skill, needed, edit, recipe) => {
      const game = await yard();
      for (let done = 0; done < needed; done++) {
        expect(game.farmer.levels[skill]).toBe(0);
        await game.edit(edit);
        await game.interact();
      }
      expect([game.farmer.levels[skill], game.state.recipes.has(recipe)]).toEqual([1, false]);
      await game.edit({ type: 'stamina', stamina: 0 });
      await game.night();
      expect([game.state.recipes.has(recipe), game.farmer.stamina]).toEqual([true, 270]);
    },
  );
});
