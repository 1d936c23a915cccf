import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { MINECARTS_PROJECT } from '../../../../harness/contract/protocol/minecarts.js';
import { COMPANIONS } from '../../../../harness/contract/protocol/state.js';
import type { Driver } from './driver.js';
import { place, spring, time } from './edits.js';
import { SUMMON } from './exploring.js';

const AT_THE_STOP = place('BusStop', 14, 8);
const project = (days: number): Edit => ({ type: 'order', name: MINECARTS_PROJECT, days });

/** Needs the three carts, Joja's project as an order, and the road from BusStop to Town. */
export function minecartContract(driver: () => Driver): void {
  describe('a minecart', () => {
    it('runs from the morning after it is paid for, and counts each arrival', async () => {
      const game = driver();
      await game.edit(spring(6), project(1), AT_THE_STOP);
      expect((await game.call('ride', { to: 'Mine' })).text).toContain('not repaired until tomorrow');
      expect([game.farmer.menu, game.counters()]).toEqual([null, {}]);
      await game.night();
      await game.edit(AT_THE_STOP);
      for (const to of ['Mine', 'Town', 'BusStop', 'Town']) {
        await game.succeed('ride', { to });
        expect(game.farmer).toMatchObject({ location: to, free: true, menu: null });
      }
      expect(game.counters()).toEqual({ 'rode.Mine': 1, 'rode.Town': 2, 'rode.BusStop': 1 });
    });

    it('counts no ride for a question that is cancelled, an edit or a walk, and takes no companion', async () => {
      const game = driver();
      const [player] = COMPANIONS;
      const cart = game.state.maps.get('BusStop')?.minecart;
      if (!cart) throw new Error('BusStop has no cart.');
      const besideIt = (who?: string): Edit => place('BusStop', cart.x, cart.y + 1, who);
      await game.edit(spring(2), time(700), project(0), besideIt());
      await game.interact(cart);
      await game.act({ type: 'choose', index: game.farmer.menu?.choices.indexOf('Cancel') ?? 0 });
      expect(game.farmer).toMatchObject({ location: 'BusStop', free: true, menu: null });
      await game.edit(place('Town', 28, 57));
      await game.edit(AT_THE_STOP);
      await game.succeed('travel', { location: 'Town' });
      await game.edit(SUMMON, besideIt(player));
      expect(await game.order(player, { type: 'interact', ...cart })).toMatchObject({
        reason: 'farmer_only',
      });
      expect(game.counters()).toEqual({});
    });
  });
}
