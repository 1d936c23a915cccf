import { describe, expect, it } from 'vitest';
import type { Action } from '../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { distance } from '../../../../harness/contract/protocol/geometry.js';
import { COMPANIONS, FARMER, MINE_FLOOR } from '../../../../harness/contract/protocol/state.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, STAND, TO_BED, YARD } from './driver.js';
import {
  approach,
  breakRock,
  climb,
  first,
  floorWith,
  monsters,
  POLE,
  pathBeside,
  SUMMON,
  SWORD,
  slayAll,
  succumb,
  tally,
  things,
  toWater,
} from './exploring.js';
import { type Connection, playSuite } from './suite.js';

const [ONE, TWO] = COMPANIONS;
const ONE_IN_YARD: Edit[] = [SUMMON, { type: 'place', ...STAND, player: ONE }];
const AT = { x: BELOW.x, y: BELOW.y };
const DONE = { status: 'done' };

function companionContract(driver: () => Driver): void {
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

function mineContract(driver: () => Driver): void {
  describe('the mines', () => {
    it('stock a floor with exactly what is asked, within reach and not too near', async () => {
      const game = driver();
      await game.edit(...floorWith({ stones: 3, copper: 2, monsters: ['Green Slime'], ladder: true }, 2));
      expect(game.farmer.location).toBe(`${MINE_FLOOR}2`);
      const found = [...things(game, 'stone'), ...things(game, 'ladder'), ...monsters(game)];
      expect(found.map(({ name }) => name).sort()).toEqual([
        'Copper Node',
        'Copper Node',
        'Green Slime',
        'Ladder',
        'Stone',
        'Stone',
        'Stone',
      ]);
      for (const one of found) {
        expect(distance(one, game.farmer)).toBeGreaterThan(3);
        expect(pathBeside(game, one)).toBeDefined();
      }
      expect(game.counters().deepest).toBeUndefined();
    });

    it('refuse to stock what cannot be, and change nothing', async () => {
      const game = driver();
      await expect(game.edit(...floorWith({}).slice(1))).rejects.toMatchObject({ code: 'bad_edit' });
      await game.edit(...floorWith({ stones: 2 }));
      for (const stock of [{ monsters: ['Dragon King'] }, { stones: 100_000 }])
        await expect(game.edit(...floorWith(stock).slice(1))).rejects.toMatchObject({ code: 'bad_edit' });
      await game.read();
      expect(things(game, 'stone')).toHaveLength(2);
    });

    it('give ore from a node, and a ladder by the last rock', async () => {
      const game = driver();
      await game.edit(...floorWith({ stones: 1, copper: 1 }, 2));
      for (const rock of things(game, 'stone')) await breakRock(game, rock);
      expect(tally(game, 'cleared')).toEqual({ Stone: 1, 'Copper Node': 1 });
      expect(game.held('Copper Ore')).toBeGreaterThan(0);
      expect(await climb(game)).toMatchObject(DONE);
      expect([game.farmer.location, game.counters().deepest]).toEqual([`${MINE_FLOOR}3`, 3]);
    });

    it('lead up to Mine, and down again without lowering the deepest floor', async () => {
      const game = driver();
      await game.edit(...floorWith({ ladder: true }, 3));
      await climb(game);
      await game.edit(...floorWith({}, 4));
      const exits = game.state.maps.get(game.farmer.location)?.exits ?? [];
      await game.interact(
        await approach(game, first(exits.filter(({ kind, to }) => kind === 'door' && to === 'Mine'))),
      );
      expect(game.farmer.location).toBe('Mine');
      await climb(game);
      expect([game.farmer.location, game.counters().deepest]).toEqual([`${MINE_FLOOR}1`, 4]);
    });

    it('let a weapon slay a monster, and an attack on nothing time out', async () => {
      const game = driver();
      await game.edit(SWORD, ...floorWith({ monsters: ['Green Slime'] }));
      expect(monsters(game)).toMatchObject([{ health: 24, maxHealth: 24 }]);
      expect(await game.act({ type: 'attack', slot: game.slot('Hoe') })).toMatchObject({ reason: 'no_item' });
      await slayAll(game);
      expect([tally(game, 'slain'), game.farmer.stamina]).toEqual([{ 'Green Slime': 1 }, 270]);
      expect(await game.act({ type: 'attack', slot: game.slot('Rusty Sword') }, 90)).toMatchObject({
        status: 'timed_out',
        ticks: 90,
      });
    });

    it('knock the farmer out, who comes round in Mine and poorer', async () => {
      const game = driver();
      await game.edit({ type: 'money', money: 5000 }, ...floorWith({ monsters: ['Green Slime'] }));
      expect(await succumb(game)).toMatchObject({ reason: 'knocked_out' });
      await game.act({ type: 'settle' });
      expect(game.farmer).toMatchObject({ location: 'Mine', passedOut: true });
      expect([game.farmer.health > 0, game.farmer.money < 5000, game.world.day]).toEqual([true, true, 1]);
    });

    it('knock a companion out at no cost to the farmer', async () => {
      const game = driver();
      await game.edit(...floorWith({ monsters: ['Green Slime'] }), SUMMON);
      // Monsters may go for whoever is nearest, so only one is left near enough.
      await game.edit({ type: 'place', ...STAND, player: TWO });
      expect(await succumb(game, ONE)).toMatchObject({ reason: 'knocked_out' });
      expect(game.player(ONE)).toMatchObject({ location: 'Mine', passedOut: true });
      expect([game.farmer.passedOut, game.farmer.money, game.world.day]).toEqual([false, 500, 1]);
    });
  });
}

function fishingContract(driver: () => Driver): void {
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

function freePlayContract(driver: () => Driver): void {
  describe('free play', () => {
    it('turns, and says a line that changes nothing', async () => {
      const game = driver();
      await game.act({ type: 'face', direction: 3 });
      expect(game.farmer).toMatchObject({ ...STAND, facing: 3 });
      const before = game.state.snapshot();
      expect(await game.act({ type: 'say', text: 'Hello' })).toMatchObject(DONE);
      expect(game.state.snapshot()).toEqual(before);
    });

    it('works a distant tile by shortcuts, each only where it applies', async () => {
      const game = driver();
      const far = { location: 'Farm', x: 60, y: 23 };
      const shortcut = (work: 'water' | 'harvest' | 'clear' | 'hoe'): Edit => ({
        type: 'shortcut',
        ...far,
        work,
      });
      await game.edit({ type: 'thing', ...far, kind: 'twig' });
      expect(await game.edit(shortcut('hoe'), shortcut('water'), shortcut('harvest'))).toEqual({});
      await game.edit(shortcut('clear'), shortcut('hoe'), shortcut('water'));
      expect(game.tile(far)).toEqual({ blocked: false, soil: 'wet' });
      await game.edit(crop(far, PARSNIP_SEEDS, 1), shortcut('harvest'), shortcut('clear'));
      expect(game.tile(far)?.crop?.daysLeft).toBe(1);
      await game.edit(crop(far, PARSNIP_SEEDS, 0), shortcut('harvest'));
      expect([game.tile(far)?.crop, game.held('Parsnip'), game.farmer.stamina]).toEqual([undefined, 1, 270]);
    });

    it("cancels one player's command, and reports it without a tick", async () => {
      const game = driver();
      const { bridge } = game;
      await game.edit(SUMMON);
      await bridge.cancel({ player: ONE });
      await expect(bridge.cancel({ player: 'Nobody' })).rejects.toMatchObject({ code: 'bad_request' });
      const id = await game.begin({ type: 'wait', ticks: 100 }, 600, ONE);
      await game.begin({ type: 'wait', ticks: 100 });
      await bridge.advance({ ticks: 30 });
      await bridge.cancel({ player: ONE });
      expect(await bridge.advance({ ticks: 30 })).toEqual({
        ticks: 0,
        ended: [{ id, status: 'interrupted', reason: 'cancelled', ticks: 30 }],
      });
      expect(await game.finish()).toMatchObject({ ...DONE, ticks: 100 });
    });

    it('runs a command in a live world without an advance, until a reset', async () => {
      const game = driver();
      await game.bridge.live({ live: true });
      await game.begin({ type: 'walk', path: [[BELOW.x, BELOW.y]] });
      await expect.poll(async () => (await game.read()) && game.farmer.y, { timeout: 20_000 }).toBe(BELOW.y);
      expect(await game.finish()).toMatchObject(DONE);
      await game.reset(YARD);
      await game.begin({ type: 'wait', ticks: 5000 });
      expect(await game.bridge.advance({ ticks: 7 })).toEqual({ ticks: 7, ended: [] });
    });

    it('cannot attach to a world that it resets', async () => {
      await expect(driver().bridge.attach({})).rejects.toMatchObject({ code: 'unsupported' });
    });
  });
}

/**
 * Companions, the mines, fishing and free play. Beyond what `contractSuite` needs, a backend must have water
 * on the Farm, `Mine` and floors 1 to 4. Nothing is assumed of a floor's layout.
 */
export function adventureSuite(name: string, open: () => Promise<Connection>): void {
  playSuite(`${name}: adventure`, open, [companionContract, mineContract, fishingContract, freePlayContract]);
}
