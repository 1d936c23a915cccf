import { describe, expect, it } from 'vitest';
import type { Action } from '../../../../harness/contract/protocol/actions.js';
import { BELOW, type Driver } from './driver.js';
import { POLE, tally, toWater } from './exploring.js';

const AT = { x: BELOW.x, y: BELOW.y };
const DONE = { status: 'done' };

/** Needs water on the Farm. */
export function fishingContract(driver: () => Driver): void {
  describe('fishing', () => {
    it('costs 8 stamina a cast, and counts what reaches the bag', async () => {
      const game = driver();
      await game.edit(POLE);
      const cast: Action = { type: 'fish', slot: game.slot('Bamboo Pole'), ...(await toWater(game)) };
      for (let casts = 0; casts < 3; casts++) expect(await game.act(cast)).toMatchObject(DONE);
      expect(game.farmer).toMatchObject({ stamina: 246, free: true });
      const caught = Object.entries(tally(game, 'caught'));
      expect(caught).not.toEqual([]);
      for (const [name, count] of caught) expect(game.held(name)).toBe(count);
    });

    it('puts bait on a rod that holds it, and uses one a cast', async () => {
      const game = driver();
      const rod = { type: 'give', item: '(T)FiberglassRod', count: 1 } as const;
      await game.edit(POLE, rod, { type: 'give', item: '(O)685', count: 3 });
      const [bait, slot] = [game.slot('Bait'), game.slot('Fiberglass Rod')];
      const refused = await game.act({ type: 'attach', slot: bait, rod: game.slot('Bamboo Pole') });
      expect(refused).toMatchObject({ reason: 'no_item' });
      expect(await game.act({ type: 'attach', slot: bait, rod: slot })).toMatchObject(DONE);
      expect(await game.act({ type: 'fish', slot, ...(await toWater(game)), distance: 3 })).toMatchObject(
        DONE,
      );
      expect([game.held('Bait'), game.farmer.bag[slot]?.bait]).toEqual([0, { name: 'Bait', left: 2 }]);
    });

    it('needs water, a rod and stamina', async () => {
      const game = driver();
      await game.edit(POLE);
      const slot = game.slot('Bamboo Pole');
      expect(await game.act({ type: 'fish', slot, ...AT })).toMatchObject({ reason: 'out_of_reach' });
      const water = await toWater(game);
      expect(await game.act({ type: 'fish', slot: game.slot('Hoe'), ...water })).toMatchObject({
        reason: 'no_item',
      });
      expect(game.farmer.stamina).toBe(270);
      await game.edit({ type: 'stamina', stamina: 1 });
      expect(await game.act({ type: 'fish', slot, ...water })).toMatchObject({ reason: 'exhausted' });
      await game.edit({ type: 'stamina', stamina: 1.5 });
      expect(await game.act({ type: 'fish', slot, ...water })).toMatchObject({ status: 'done' });
    });
  });
}
