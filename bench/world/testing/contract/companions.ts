import { describe, expect, it } from 'vitest';
import type { Action } from '../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { distance } from '../../../../harness/contract/protocol/geometry.js';
import { COMPANIONS, FARMER } from '../../../../harness/contract/protocol/state.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, STAND, TO_BED } from './driver.js';
import { floorWith, SUMMON, tally } from './exploring.js';

const [ONE, TWO] = COMPANIONS;
const ONE_IN_YARD: Edit[] = [SUMMON, { type: 'place', ...STAND, player: ONE }];
const AT = { x: BELOW.x, y: BELOW.y };
const DONE = { status: 'done' };

/** Needs only the yard. */
export function companionContract(driver: () => Driver): void {
  describe('companions', () => {
    it('come once, nearby, each with a kit of its own', async () => {
      const game = driver();
      await expect(game.begin({ type: 'settle' }, 1, ONE)).rejects.toMatchObject({ code: 'bad_request' });
      await expect(game.edit({ type: 'health', health: 5, player: ONE })).rejects.toMatchObject({
        code: 'bad_edit',
      });
      expect(await game.act({ type: 'summon' })).toMatchObject(DONE);
      for (const id of COMPANIONS) {
        const companion = game.player(id);
        expect(companion).toMatchObject({
          name: id,
          location: 'Farm',
          free: true,
          money: 0,
          mail: 0,
          menu: null,
        });
        expect(distance(companion, STAND)).toBeLessThanOrEqual(4);
        expect(companion.bag).toHaveLength(36);
        expect(companion.bag.flatMap((item) => item?.kind ?? []).sort()).toEqual([
          'axe',
          'can',
          'hoe',
          'pickaxe',
          'rod',
          'scythe',
          'weapon',
        ]);
      }
      await game.edit({ type: 'give', item: PARSNIP_SEEDS, count: 3, player: TWO }, SUMMON);
      expect([FARMER, ONE, TWO].map((id) => game.held('Parsnip Seeds', id))).toEqual([0, 0, 3]);
    });

    it('work with their own stamina, can and bag while the farmer is elsewhere', async () => {
      const game = driver();
      await game.edit(...ONE_IN_YARD, TO_BED, crop(BELOW, PARSNIP_SEEDS, 0));
      await game.order(ONE, { type: 'use', slot: game.slot('Watering Can', ONE), ...AT });
      await game.order(ONE, { type: 'interact', ...AT });
      expect(game.tile(BELOW)).toEqual({ blocked: false, soil: 'wet' });
      expect(game.player(ONE)).toMatchObject({ stamina: 268, can: { water: 39 } });
      expect(game.farmer).toMatchObject({ stamina: 270, can: { water: 40 } });
      expect([game.held('Parsnip', ONE), game.held('Parsnip'), tally(game, 'harvested')]).toEqual([
        1,
        0,
        { Parsnip: 1 },
      ]);
    });

    it('act at the same time, and pass through one another', async () => {
      const game = driver();
      await game.edit(...ONE_IN_YARD, { type: 'place', ...BELOW, player: TWO });
      const down: Action = {
        type: 'walk',
        path: [
          [64, 20],
          [64, 21],
        ],
      };
      const ids = [
        await game.begin(down),
        await game.begin(down, 600, ONE),
        await game.begin({ type: 'wait', ticks: 200 }, 600, TWO),
      ];
      await expect(game.begin(down, 600, ONE)).rejects.toMatchObject({ code: 'busy' });
      expect(await game.finishAll(...ids)).toMatchObject([DONE, DONE, { ...DONE, ticks: 200 }]);
      expect([FARMER, ONE, TWO].map((id) => game.player(id).y)).toEqual([21, 21, 20]);
    });

    it('go through a door and a warp without the farmer', async () => {
      const game = driver();
      await game.edit(SUMMON, { type: 'place', location: 'Farm', x: 64, y: 15, player: ONE });
      await game.order(ONE, { type: 'interact', x: 64, y: 14 });
      expect([game.player(ONE).location, game.farmer.location]).toEqual(['FarmHouse', 'Farm']);
      await game.order(ONE, { type: 'walk', path: [[3, 12]] });
      expect(game.player(ONE)).toMatchObject({ location: 'Farm', x: 64, y: 15 });
    });

    it('leave menus, mail, crafting, sleep and summoning to the farmer', async () => {
      const game = driver();
      await game.edit(SUMMON, { type: 'place', location: 'Farm', x: 68, y: 17, player: ONE });
      const actions: Action[] = [
        { type: 'interact', x: 68, y: 16 },
        { type: 'close' },
        { type: 'craft', recipe: 'Chest' },
        { type: 'sleep' },
        { type: 'summon' },
      ];
      for (const action of actions)
        expect(await game.order(ONE, action)).toMatchObject({ status: 'blocked', reason: 'farmer_only' });
    });

    it('stop when spent, at no cost to the farmer', async () => {
      const game = driver();
      await game.edit(...ONE_IN_YARD, { type: 'stamina', stamina: -20, player: ONE });
      const result = await game.order(ONE, { type: 'use', slot: game.slot('Hoe', ONE), ...AT });
      expect([result.reason, game.tile(BELOW)]).toEqual(['exhausted', undefined]);
      await game.act({ type: 'wait', ticks: 300 });
      expect([game.world.day, game.farmer.money, game.farmer.passedOut]).toEqual([1, 500, false]);
    });

    it('never hold up a night, and wake restored and out of the mines', async () => {
      const game = driver();
      await game.edit(
        ...ONE_IN_YARD,
        ...floorWith({}),
        { type: 'floor', floor: 1, player: TWO },
        { type: 'health', health: 7, player: TWO },
        { type: 'stamina', stamina: 0, player: TWO },
        TO_BED,
      );
      const ids = [
        await game.begin({ type: 'wait', ticks: 40_000 }, 50_000, ONE),
        await game.begin({ type: 'sleep' }),
      ];
      expect(await game.finishAll(...ids)).toMatchObject([{ status: 'interrupted', reason: 'night' }, DONE]);
      expect(game.world).toMatchObject({ day: 2, time: 600 });
      expect(game.player(TWO)).toMatchObject({
        location: 'Farm',
        stamina: 270,
        health: 100,
        exhausted: false,
        free: true,
      });
    });
  });
}
