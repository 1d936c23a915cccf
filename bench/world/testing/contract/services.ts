import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { COMPANIONS } from '../../../../harness/contract/protocol/state.js';
import type { Driver } from './driver.js';
import { give, money, place, spring, time } from './edits.js';
import { SUMMON, tally } from './exploring.js';

const AT_CLINTS: Edit[] = [time(1000), place('Blacksmith', 3, 15)];
const AT_PIERRES: Edit[] = [
  time(1000),
  { type: 'villager', villager: 'Pierre', location: 'SeedShop', x: 4, y: 17 },
  place('SeedShop', 4, 19),
];
const one = (item: string, count = 1) => ({ item, count });

/** Needs Pierre's first backpack and a recipe, Clint's Copper Axe and geodes, and Town. */
export function serviceContract(driver: () => Driver): void {
  describe('a service', () => {
    it('widens the bag or teaches a recipe once, and neither counts as bought', async () => {
      const game = driver();
      await game.edit(money(9000), ...AT_PIERRES);
      for (const item of ['Large Pack', 'Grass Starter Recipe'])
        expect((await game.call('buy', one(item, 2))).text).toContain(`bought 1 of 2 ${item}`);
      expect([game.farmer.bag.length, game.farmer.money, game.counters()]).toEqual([24, 6000, {}]);
      await game.edit({ type: 'backpack', slots: 36 });
      expect(game.farmer.bag).toHaveLength(36);
    });

    it('keeps a tool for two nights, which counts as bought when it is picked up', async () => {
      const game = driver();
      await game.edit(money(2000), give('Copper Bar', 5), ...AT_CLINTS);
      expect(await game.succeed('buy', one('Copper Axe'))).toContain('ready in 2 days');
      expect([game.held('Axe'), game.held('Copper Bar'), game.counters()]).toEqual([0, 0, {}]);
      await game.night();
      await game.edit(...AT_CLINTS);
      expect((await game.call('buy', one('Copper Axe'))).text).toContain('ready tomorrow');
      await game.night();
      await game.edit(...AT_CLINTS);
      await game.succeed('buy', one('Copper Axe'));
      expect([game.state.orders.size, game.counters()]).toEqual([0, { 'bought.Copper Axe': 1 }]);
    });

    it('is ordered by an edit, one tool at a time', async () => {
      const game = driver();
      const order: Edit = { type: 'order', name: 'Copper Axe', days: 1 };
      expect((await game.edit(order)).orders).toEqual({ 'Copper Axe': { due: 2 } });
      await expect(game.edit(order)).rejects.toMatchObject({ code: 'bad_edit' });
    });

    it('opens geodes, whose contents count as found and not as bought', async () => {
      const game = driver();
      await game.edit(give('Geode', 3), ...AT_CLINTS);
      await game.succeed('buy', one('Open Geode', 2));
      const found = Object.entries(tally(game, 'fromGeodes'));
      expect(found).not.toEqual([]);
      for (const [name, count] of found) expect(game.held(name)).toBe(count);
      expect([game.farmer.money, tally(game, 'cracked'), tally(game, 'bought')]).toEqual([
        450,
        { Geode: 2 },
        {},
      ]);
    });
  });

  it("the Egg Festival's stall serves the farmer in Town on spring 13, from 900 to 1400", async () => {
    const game = driver();
    const [player] = COMPANIONS;
    const seeds = one('Strawberry Seeds', 2);
    const buyAt = async (...edits: Edit[]): Promise<string> => {
      await game.edit(...edits);
      return (await game.call('buy', seeds)).text;
    };
    expect(await buyAt(spring(12), time(1000), place('Town', 29, 57))).toContain('Town has no counter');
    for (const shut of [850, 1400])
      expect(await buyAt(spring(13), time(shut))).toContain('Pierre serves from 900 to 1400.');
    for (const open of [900, 1350])
      expect(await buyAt(time(open))).toBe('bought 2 Strawberry Seeds for 200g.');
    await game.edit(give('Parsnip'), SUMMON, place('Town', 28, 57), place('Town', 29, 55, player));
    expect(await game.order(player, { type: 'interact', x: 30, y: 55 })).toMatchObject({
      reason: 'farmer_only',
    });
    expect((await game.call('sell', { item: 'Parsnip' })).ok).toBe(false);
    await game.night();
    expect([game.state.maps.get('Town')?.spots, game.counters()]).toEqual([
      [],
      { 'bought.Strawberry Seeds': 4 },
    ]);
  });
}
