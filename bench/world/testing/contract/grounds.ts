import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import { idOf } from '../../sim/testing/support.js';
import { BELOW, crop, type Driver, STAND, soil, TO_BED } from './driver.js';
import { give, MEADOW } from './edits.js';
import { tally } from './exploring.js';

const AT = { x: BELOW.x, y: BELOW.y };
const ONE_TILE = { tiles: [AT] };

/** Needs a cherry tree, an acorn, two fertilizers, a Copper Axe, a Steel Hoe, and experience from a harvest. */
export function groundsContract(driver: () => Driver): void {
  describe('the grounds', () => {
    it('count a fertilizer once for a tile, and none that an edit put there', async () => {
      const game = driver();
      const [item, other] = ['Quality Fertilizer', { x: STAND.x + 1, y: STAND.y }];
      await game.edit(soil(BELOW), { ...soil(other), fertilizer: idOf(item) }, give(item, 3));
      await game.succeed('plant', { item, ...ONE_TILE });
      for (const at of [BELOW, other]) await game.use(item, at);
      expect([game.held(item), game.counters()]).toEqual([2, { [`fertilized.${item}`]: 1 }]);
    });

    it('count saplings as planted, and a wild one as fertilized', async () => {
      const game = driver();
      await game.edit(give('Acorn', 2), give('Tree Fertilizer'), give('Cherry Sapling'));
      for (const item of ['Acorn', 'Tree Fertilizer']) await game.succeed('plant', { item, ...ONE_TILE });
      await game.use('Acorn');
      await game.succeed('plant', { item: 'Cherry Sapling', tiles: [{ x: 61, y: 21 }] });
      expect(game.counters()).toEqual({
        'planted.Acorn': 1,
        'fertilized.Tree Fertilizer': 1,
        'planted.Cherry Sapling': 1,
      });
    });

    it('count a seed that is dug up and set again as one planting, and as nothing cleared', async () => {
      const game = driver();
      await game.edit(give('Acorn', 2));
      await game.use('Acorn');
      await game.use('Axe');
      expect(game.tile(BELOW)).toBeUndefined();
      await game.use('Acorn');
      expect([game.held('Acorn'), game.counters()]).toEqual([1, { 'planted.Acorn': 1 }]);
    });

    it('count the fruit of a tree once, as picked', async () => {
      const game = driver();
      await game.edit({ type: 'orchard', ...BELOW, sapling: idOf('Cherry Sapling'), daysLeft: 0, count: 3 });
      await game.succeed('harvest', ONE_TILE);
      await game.interact();
      expect([game.held('Cherry'), game.counters()]).toEqual([3, { 'picked.Cherry': 3 }]);
    });

    it('count a large stump once for its four tiles', async () => {
      const game = driver();
      await game.edit({ type: 'landmark', ...BELOW, name: 'Large Stump' }, give('Copper Axe'));
      await game.succeed('clear', ONE_TILE);
      expect([game.held('Hardwood'), game.counters()]).toEqual([2, { 'cleared.Large Stump': 1 }]);
    });

    it('count what a charged hoe digs up at the far end of its row', async () => {
      const game = driver();
      const far = { x: BELOW.x, y: BELOW.y + 4 };
      const spot: Edit = { type: 'landmark', location: 'Farm', ...far, name: 'Artifact Spot' };
      await game.edit(MEADOW, spot, give('Steel Hoe'));
      await game.act({ type: 'use', slot: game.slot('Steel Hoe'), ...AT, power: 4 });
      expect([game.tile(far)?.soil, game.tile({ ...far, y: far.y + 1 })]).toEqual(['dry', undefined]);
      expect([game.farmer.y, tally(game, 'cleared')]).toEqual([STAND.y, { 'Artifact Spot': 1 }]);
      const finds = Object.entries(tally(game, 'dug'));
      expect(finds).not.toEqual([]);
      for (const [name, count] of finds) expect(game.held(name)).toBe(count);
    });

    it.each([
      ['before', 0, 4],
      ['behind', 4, 0],
    ])("count a charged hoe's finds, and nothing from weeds %s them", async (_, weeds, spot) => {
      const game = driver();
      const ahead = (steps: number) => ({ ...BELOW, y: BELOW.y + steps });
      await game.edit(MEADOW, give('Steel Hoe'), { type: 'landmark', ...ahead(spot), name: 'Artifact Spot' });
      for (const steps of [weeds, 1, 2, 3])
        await game.edit({ type: 'thing', ...ahead(steps), kind: 'weeds' });
      await game.act({ type: 'use', slot: game.slot('Steel Hoe'), ...AT, power: 4 });
      const finds = tally(game, 'dug');
      expect([game.held('Fiber') > 0, finds.Fiber, tally(game, 'cleared').Weeds]).toEqual([
        true,
        undefined,
        4,
      ]);
      expect(finds).not.toEqual({});
    });

    it('teach a profession that is chosen overnight', async () => {
      const game = driver();
      const tiles = tilesOf({ from: { x: 61, y: 20 }, to: { x: 67, y: 23 } });
      await game.edit(
        { type: 'level', skill: 'farming', level: 4 },
        { type: 'profession', profession: 'Miner' },
      );
      await game.edit(...tiles.map((at) => crop(at, idOf('Pumpkin Seeds'), 0)));
      await game.succeed('harvest', { tiles });
      await game.edit(TO_BED);
      expect(await game.succeed('sleep', { profession: 'Tiller' })).toContain('New profession: Tiller.');
      expect(Object.fromEntries(game.state.professions)).toEqual({
        Miner: { chosen: true },
        Tiller: { chosen: true },
      });
    });
  });
}
