import { describe, expect, it } from 'vitest';
import { rectAround, tilesOf } from '../../../../../harness/contract/protocol/geometry.js';
import { BELOW, crop, PARSNIP_SEEDS } from '../../../testing/contract/driver.js';
import { give, object, yard } from '../../testing/support.js';

const CENTRE = { x: 62, y: 22 };
const PLOT = tilesOf(rectAround(CENTRE, 3));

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
