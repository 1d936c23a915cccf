import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { FARMER, GROUND } from '../../../../harness/contract/protocol/state.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, soil } from './driver.js';

const WALL = { location: 'Farm', x: 62, y: 16 };

const BAD_EDITS: [string, Edit][] = [
  ['standing in a wall', { type: 'place', ...WALL }],
  ['a thing in a wall', { type: 'thing', ...WALL, kind: 'stone' }],
  ['soil on the porch', soil({ x: 64, y: 15 })],
  ['an unknown map', { type: 'place', location: 'Nowhere', x: 1, y: 1 }],
  ['an unknown item', { type: 'give', item: '(O)NoSuchItem', count: 1 }],
  ['a quality between gold and iridium', { type: 'give', item: PARSNIP_SEEDS, count: 1, quality: 3 }],
  ['a sapling in a wall', { type: 'sapling', ...WALL, stage: 1 }],
  ['an unknown seed', crop(BELOW, '(O)NoSuchSeed', 0)],
];

export function stateContract(driver: () => Driver): void {
  describe('reset and read', () => {
    it('starts a new farm in bed on the first morning, whatever was played before', async () => {
      const game = driver();
      await game.edit({ type: 'money', money: 7 }, soil(BELOW), {
        type: 'give',
        item: PARSNIP_SEEDS,
        count: 1,
      });
      await game.use('Parsnip Seeds');
      await game.reset();
      expect(game.world).toEqual({
        ready: true,
        day: 1,
        season: 'spring',
        year: 1,
        daysPlayed: 1,
        time: 600,
        weather: 'sun',
        tomorrow: 'sun',
      });
      expect(game.farmer).toMatchObject({ location: 'FarmHouse', x: 9, y: 9, free: true, menu: null });
      expect(game.farmer).toMatchObject({ money: 500, stamina: 270, passedOut: false, exhausted: false });
      expect(game.farmer.can).toEqual({ water: 40, capacity: 40 });
      const tools = ['axe', 'hoe', 'can', 'pickaxe', 'scythe'];
      expect(game.farmer.bag.map((item) => item?.kind ?? null)).toEqual([...tools, ...Array(7).fill(null)]);
      expect(game.counters()).toEqual({});
      expect(game.state.count('tilled')).toBe(0);
    });

    it('gives the ground, exits and spots of the house and the farm', () => {
      const farm = driver().state.maps.get('Farm');
      const house = driver().state.maps.get('FarmHouse');
      expect([farm?.outdoors, house?.outdoors]).toEqual([true, false]);
      expect([15, 20].map((y) => farm?.rows[y]?.[64])).toEqual([GROUND.firm, GROUND.diggable]);
      expect(farm?.rows[WALL.y]?.[WALL.x]).toBe(GROUND.wall);
      expect(farm?.exits).toContainEqual({ kind: 'door', x: 64, y: 14, to: 'FarmHouse', toX: 3, toY: 11 });
      expect(house?.exits).toContainEqual({ kind: 'walk', x: 3, y: 12, to: 'Farm', toX: 64, toY: 15 });
      expect(farm?.spots).toContainEqual({ kind: 'mailbox', x: 68, y: 16 });
      expect(house?.spots).toContainEqual({ kind: 'bed', x: 9, y: 9 });
    });

    it('reads only what changed, with null for a tile that is bare again', async () => {
      const game = driver();
      const tilled = await game.edit(soil(BELOW));
      expect(tilled.tiles).toEqual({ Farm: { '64,20': { blocked: false, soil: 'dry' } } });
      expect([tilled.world, tilled.players?.[FARMER], tilled.maps?.Farm]).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
      expect((await game.read()).tiles ?? {}).toEqual({});
      const cleared = await game.edit({ type: 'clear', ...BELOW, width: 1, height: 1 });
      expect(cleared.tiles).toEqual({ Farm: { '64,20': null } });
    });

    it('does not count a full read as the last read', async () => {
      const game = driver();
      await game.bridge.edit({ edits: [{ type: 'money', money: 7 }] });
      await game.bridge.read({ full: true });
      expect((await game.read()).players?.[FARMER]?.money).toBe(7);
    });
  });

  describe('edits', () => {
    it('set the date, the clock and the farmer, and raise no counter', async () => {
      const game = driver();
      await game.edit(
        crop(BELOW, PARSNIP_SEEDS, 99),
        { type: 'thing', location: 'Farm', x: 63, y: 20, kind: 'weeds' },
        { type: 'clear', location: 'Farm', x: 63, y: 20, width: 1, height: 1 },
        { type: 'date', season: 'summer', day: 3, year: 2 },
        { type: 'time', time: 1350 },
        { type: 'money', money: 42 },
        { type: 'stamina', stamina: 99.5 },
        { type: 'water', water: 3 },
        { type: 'level', skill: 'mining', level: 4 },
      );
      expect(game.world).toMatchObject({ season: 'summer', day: 3, year: 2, daysPlayed: 143, time: 1350 });
      expect(game.farmer).toMatchObject({
        money: 42,
        stamina: 99.5,
        can: { water: 3 },
        levels: { mining: 4 },
      });
      expect(game.tile(BELOW)?.crop).toEqual({
        name: 'Parsnip',
        daysLeft: 4,
        ripe: false,
        dead: false,
        scythe: false,
      });
      expect(game.counters()).toEqual({});
    });

    it('hold stamina and water to their maximum', async () => {
      const game = driver();
      await game.edit({ type: 'stamina', stamina: 999 }, { type: 'water', water: 999 });
      expect(game.farmer).toMatchObject({ stamina: 270, can: { water: 40 } });
    });

    it('give and take items', async () => {
      const game = driver();
      await game.edit(
        { type: 'give', item: PARSNIP_SEEDS, count: 2 },
        { type: 'give', item: PARSNIP_SEEDS, count: 3 },
      );
      expect(game.farmer.bag[5]).toEqual({
        id: PARSNIP_SEEDS,
        name: 'Parsnip Seeds',
        count: 5,
        quality: 0,
        kind: 'seed',
        price: 10,
      });
      await game.edit({ type: 'take', item: PARSNIP_SEEDS }, { type: 'take', item: PARSNIP_SEEDS });
      await game.edit({ type: 'take', item: '(T)WateringCan' });
      expect([game.held('Parsnip Seeds'), game.farmer.can]).toEqual([0, null]);
    });

    it('give each quality a stack of its own', async () => {
      const game = driver();
      await game.edit(
        ...[4, undefined, 4].map((quality): Edit => ({ type: 'give', item: '(O)24', count: 1, quality })),
      );
      expect(game.farmer.bag.slice(5, 8)).toMatchObject([
        { quality: 4, count: 2 },
        { quality: 0, count: 1 },
        null,
      ]);
    });

    it('plant a sapling, which blocks once it is more than a seed', async () => {
      const game = driver();
      for (const stage of [0, 1, 4]) {
        await game.edit({ type: 'sapling', ...BELOW, stage });
        expect(game.tile(BELOW)).toMatchObject({
          blocked: stage > 0,
          thing: { kind: 'tree', name: 'Sapling' },
        });
      }
    });

    it.each(BAD_EDITS)('refuse %s', async (_, edit) => {
      await expect(driver().edit(edit)).rejects.toMatchObject({ code: 'bad_edit' });
    });

    it('refuse a taken tile and a full bag', async () => {
      const game = driver();
      await game.edit(
        { type: 'thing', ...BELOW, kind: 'stone' },
        { type: 'give', item: PARSNIP_SEEDS, count: 7 * 999 },
      );
      await expect(game.edit({ type: 'place', ...BELOW })).rejects.toMatchObject({ code: 'bad_edit' });
      await expect(game.edit({ type: 'give', item: PARSNIP_SEEDS, count: 1 })).rejects.toMatchObject({
        code: 'bad_edit',
      });
    });
  });

  it('starts a farm of the type that a reset asks for, and changes no type later', async () => {
    const game = driver();
    await game.reset([{ type: 'farm', farm: 'forest' }]);
    await expect(game.edit({ type: 'farm', farm: 'beach' })).rejects.toMatchObject({ code: 'bad_edit' });
  });

  describe('requests', () => {
    it('lets the referee peek at luck and experience, which no read shows', async () => {
      const game = driver();
      await game.edit(
        { type: 'level', skill: 'mining', level: 2 },
        { type: 'level', skill: 'fishing', level: 1 },
      );
      const { luck, experience } = await game.bridge.peek({});
      expect(Math.abs(luck)).toBeLessThanOrEqual(0.1);
      expect(experience).toEqual({ farming: 0, mining: 380, foraging: 0, fishing: 100, combat: 0 });
      expect(JSON.stringify(await game.bridge.read({ full: true }))).not.toMatch(/luck|experience/);
    });

    it('refuses an unknown player and a malformed command', async () => {
      const command = { id: 1, player: FARMER, ticks: 1, action: { type: 'settle' } } as const;
      for (const wrong of [{ player: 'nobody' }, { ticks: 0 }]) {
        await expect(driver().bridge.begin({ ...command, ...wrong })).rejects.toMatchObject({
          code: 'bad_request',
        });
      }
    });

    it('refuses a second command while one is in flight', async () => {
      const game = driver();
      await game.begin({ type: 'wait', ticks: 5 });
      const second = game.bridge.begin({ id: -1, player: FARMER, ticks: 1, action: { type: 'settle' } });
      await expect(second).rejects.toMatchObject({ code: 'busy' });
      expect(await game.finish()).toMatchObject({ status: 'done', ticks: 5 });
    });
  });
}
