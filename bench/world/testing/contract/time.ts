import { describe, expect, it } from 'vitest';
import { TICKS_PER_TEN_MINUTES } from '../../../../harness/contract/protocol/actions.js';
import { BELOW, crop, type Driver, PARSNIP_SEEDS, TO_BED } from './driver.js';

const IN_BED = { location: 'FarmHouse', x: 9, y: 9, free: true };

export function timeContract(driver: () => Driver): void {
  describe('time', () => {
    it('runs a command only while it advances, and stops when the command ends', async () => {
      const game = driver();
      const id = await game.begin({ type: 'wait', ticks: 30 });
      await game.read();
      expect(await game.bridge.advance({ ticks: 20 })).toEqual({ ticks: 20, ended: [] });
      expect(await game.bridge.advance({ ticks: 500 })).toEqual({
        ticks: 10,
        ended: [{ id, status: 'done', ticks: 30 }],
      });
    });

    it('moves the clock ten minutes in 420 ticks, with or without a command', async () => {
      const game = driver();
      await game.act({ type: 'wait', ticks: 6.5 * TICKS_PER_TEN_MINUTES });
      expect(game.world.time).toBe(700);
      expect(await game.bridge.advance({ ticks: TICKS_PER_TEN_MINUTES })).toEqual({ ticks: 420, ended: [] });
      await game.read();
      expect(game.world.time).toBe(710);
    });

    it('stops the clock in a menu', async () => {
      const game = driver();
      await game.edit({ type: 'dialogue', text: 'Hello.', choices: [] });
      await game.bridge.advance({ ticks: 2 * TICKS_PER_TEN_MINUTES });
      await game.read();
      expect(game.world.time).toBe(600);
    });

    it('times a command out on its budget, and not before', async () => {
      const game = driver();
      expect(await game.act({ type: 'wait', ticks: 11 }, 10)).toMatchObject({
        status: 'timed_out',
        ticks: 10,
      });
      expect(await game.act({ type: 'wait', ticks: 10 }, 10)).toMatchObject({ status: 'done', ticks: 10 });
    });

    it('settles at once when free, and otherwise lets a swing finish', async () => {
      const game = driver();
      expect(await game.act({ type: 'settle' })).toMatchObject({ status: 'done', ticks: 0 });
      expect(await game.act({ type: 'use', slot: 1, x: BELOW.x, y: BELOW.y }, 3)).toMatchObject({
        status: 'timed_out',
      });
      expect(game.farmer.free).toBe(false);
      expect(await game.act({ type: 'settle' })).toMatchObject({ status: 'done' });
      expect([game.farmer.free, game.tile(BELOW)?.soil]).toEqual([true, 'dry']);
    });
  });

  describe('the night', () => {
    it('ends on the next morning, rested, with the weather that was forecast', async () => {
      const game = driver();
      await game.edit(TO_BED, { type: 'time', time: 2200 }, { type: 'stamina', stamina: 20 });
      await game.edit(crop(BELOW, PARSNIP_SEEDS, 4), { type: 'forecast', days: ['rain', 'sun'] });
      expect(await game.act({ type: 'sleep' })).toMatchObject({ status: 'done' });
      expect(game.world).toMatchObject({ ready: true, day: 2, daysPlayed: 2, time: 600, weather: 'rain' });
      expect(game.farmer).toMatchObject({ ...IN_BED, stamina: 270, passedOut: false, menu: null });
      expect(game.tile(BELOW)?.soil).toBe('wet');
      await game.act({ type: 'sleep' });
      expect(game.world).toMatchObject({ day: 3, weather: 'sun' });
      expect(game.tile(BELOW)).toMatchObject({ soil: 'dry', crop: { daysLeft: 3 } });
    });

    it('kills spring crops when summer comes', async () => {
      const game = driver();
      await game.edit({ type: 'date', season: 'spring', day: 28, year: 1 }, crop(BELOW, PARSNIP_SEEDS, 0));
      await game.night();
      expect(game.world).toMatchObject({ season: 'summer', day: 1, daysPlayed: 29 });
      expect(game.tile(BELOW)?.crop).toMatchObject({ dead: true, ripe: false, daysLeft: 0 });
    });

    it('collapses at 2600, for a fee, and remembers it', async () => {
      const game = driver();
      await game.edit({ type: 'time', time: 2550 });
      const result = await game.act({ type: 'wait', ticks: 3 * TICKS_PER_TEN_MINUTES });
      expect(result).toMatchObject({ status: 'interrupted', reason: 'night' });
      expect(await game.act({ type: 'settle' })).toMatchObject({ status: 'done' });
      expect(game.world).toMatchObject({ ready: true, day: 2, time: 600 });
      expect(game.farmer).toMatchObject({ ...IN_BED, passedOut: true, money: 450 });
      await game.act({ type: 'sleep' });
      expect(game.farmer.passedOut).toBe(true);
    });

    it('collapses at -15 stamina', async () => {
      const game = driver();
      await game.edit({ type: 'stamina', stamina: -14 });
      expect(await game.use('Hoe')).toMatchObject({ status: 'interrupted', reason: 'night' });
      await game.act({ type: 'settle' });
      expect(game.farmer).toMatchObject({ ...IN_BED, passedOut: true });
      expect(game.world.day).toBe(2);
    });
  });
}
