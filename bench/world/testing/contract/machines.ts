import { describe, expect, it } from 'vitest';
import { TICKS_PER_TEN_MINUTES } from '../../../../harness/contract/protocol/actions.js';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import type { Machine } from '../../../../harness/contract/protocol/machines.js';
import { COMPANIONS } from '../../../../harness/contract/protocol/state.js';
import { BELOW, type Driver, STAND } from './driver.js';

const COPPER_ORE = '(O)378';
const COPPER_BAR = '(O)334';
const IRON_ORE = '(O)380';
const COAL = '(O)382';
const STONE = '(O)390';
const AT = { x: BELOW.x, y: BELOW.y };
const BAR = { name: 'Copper Bar', count: 1 };
const FURNACE: Edit = { type: 'object', ...BELOW, item: '(BC)13', holds: [] };

const give = (item: string, count: number, player?: string): Edit => ({ type: 'give', item, count, player });
const barIn = (minutes: number): Edit => ({ type: 'machine', ...BELOW, item: COPPER_BAR, count: 1, minutes });
const machineOf = (game: Driver): Machine | undefined => game.tile(BELOW)?.thing?.machine;

async function wait(game: Driver, minutes: number): Promise<void> {
  await game.act({ type: 'wait', ticks: (minutes / 10) * TICKS_PER_TEN_MINUTES });
}

/** Needs a furnace that smelts copper and iron. */
export function machineContract(driver: () => Driver): void {
  describe('a furnace', () => {
    it('takes one batch, stays the same record until it is due, and gives its bar once', async () => {
      const game = driver();
      await game.edit(give('(BC)13', 1), give(COPPER_ORE, 12), give(COAL, 2));
      await game.use('Furnace');
      expect(game.tile(BELOW)?.thing).toEqual({
        kind: 'other',
        name: 'Furnace',
        machine: { status: 'empty' },
      });
      await game.put('Copper Ore', 12);
      const working = game.tile(BELOW);
      expect(machineOf(game)).toEqual({ status: 'working', output: BAR, due: { daysPlayed: 1, time: 630 } });

      await game.put('Copper Ore', 5);
      await wait(game, 20);
      await game.interact();
      expect(game.tile(BELOW)).toBe(working);
      await wait(game, 10);
      expect(machineOf(game)).toEqual({ status: 'ready', output: BAR });

      await game.interact();
      await game.interact();
      expect(machineOf(game)).toEqual({ status: 'empty' });
      expect(['Copper Ore', 'Coal', 'Copper Bar'].map((name) => game.held(name))).toEqual([7, 1, 1]);
      expect(game.counters()).toEqual({ 'loaded.Furnace': 1, 'collected.Copper Bar': 1 });
    });

    it.each([
      ['too little ore', [give(COPPER_ORE, 4), give(COAL, 1)], 'a batch takes 5 Copper Ore and 1 Coal'],
      ['no coal', [give(COPPER_ORE, 5)], 'a batch takes 5 Copper Ore and 1 Coal'],
      ['another item', [give(STONE, 5), give(COAL, 1)], 'the machine does not take it'],
    ])('takes nothing, and says why, given %s', async (_, goods, detail) => {
      const game = driver();
      await game.edit(FURNACE, ...goods);
      const { bag } = game.farmer;
      const result = await game.act({ type: 'put', slot: 5, count: 5, ...AT });
      expect(result).toMatchObject({ status: 'blocked', reason: 'no_item', detail });
      expect([game.farmer.bag, machineOf(game), game.counters()]).toEqual([bag, { status: 'empty' }, {}]);
    });

    it('works through the night, of which the four hours after 2am count for 400 minutes', async () => {
      const game = driver();
      await game.edit({ type: 'time', time: 2500 }, FURNACE, give(IRON_ORE, 5), give(COAL, 1));
      await game.put('Iron Ore', 5);
      expect(machineOf(game)?.due).toEqual({ daysPlayed: 2, time: 600 });
      await game.edit(barIn(60 + 400 + 65));
      const due = { daysPlayed: 2, time: 710 };
      expect(machineOf(game)?.due).toEqual(due);
      await game.night();
      await wait(game, 60);
      expect(machineOf(game)?.due).toEqual(due);
      await wait(game, 10);
      expect(machineOf(game)?.status).toBe('ready');
    });

    it('keeps its minutes when the clock or the date is edited', async () => {
      const game = driver();
      await game.edit(FURNACE, barIn(30), { type: 'time', time: 1750 });
      await game.edit({ type: 'date', season: 'spring', day: 9, year: 1 });
      expect(machineOf(game)?.due).toEqual({ daysPlayed: 9, time: 1820 });
    });

    it('keeps its bar while the bag is full', async () => {
      const game = driver();
      await game.edit(FURNACE, barIn(0), give(STONE, 7 * 999));
      await game.interact();
      expect([machineOf(game)?.status, game.counters()]).toEqual(['ready', {}]);
    });

    it.each([
      ['drops a bar that is ready', 0, { 'collected.Copper Bar': 1 }],
      ['loses a bar that is not', 30, {}],
    ])('%s when it is picked up', async (_, minutes, counters) => {
      const game = driver();
      await game.edit(FURNACE, barIn(minutes));
      await game.use('Pickaxe');
      await game.use('Furnace');
      await wait(game, 40);
      expect([machineOf(game), game.counters()]).toEqual([{ status: 'empty' }, counters]);
      expect(game.held('Copper Bar')).toBe(minutes === 0 ? 1 : 0);
    });

    it('counts a bar once, however often it goes in and out of a chest', async () => {
      const game = driver();
      const chest = { x: STAND.x + 1, y: STAND.y };
      await game.edit(FURNACE, barIn(0), { type: 'object', ...BELOW, ...chest, item: '(BC)130', holds: [] });
      await game.interact();
      await game.put('Copper Bar', 1, chest);
      await game.act({ type: 'take', index: 0, count: 1, ...chest });
      expect([game.held('Copper Bar'), game.counters()]).toEqual([1, { 'collected.Copper Bar': 1 }]);
    });

    it('serves a companion from its own bag', async () => {
      const game = driver();
      const [player] = COMPANIONS;
      await game.edit(FURNACE, { type: 'summon' }, { type: 'place', ...STAND, player });
      await game.edit(give(COPPER_ORE, 5, player), give(COAL, 1, player));
      await game.order(player, { type: 'put', slot: game.slot('Copper Ore', player), count: 5, ...AT });
      await wait(game, 30);
      await game.order(player, { type: 'interact', ...AT });
      expect([game.held('Coal', player), game.held('Copper Bar', player)]).toEqual([0, 1]);
      expect(game.counters()).toEqual({ 'loaded.Furnace': 1, 'collected.Copper Bar': 1 });
    });

    it('is the only thing that the machine edit fills', async () => {
      await expect(driver().edit(barIn(0))).rejects.toMatchObject({ code: 'bad_edit' });
    });
  });
}
