import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../harness/contract/protocol/edits.js';
import { BELOW, crop, PARSNIP_SEEDS, TO_BED } from '../../testing/contract/driver.js';
import { yard } from '../testing/support.js';
import { weatherOn } from './calendar.js';

describe('walking', () => {
  it.each<[string, Edit[], number]>([
    ['bare ground', [], 12],
    ['a seed', [crop(BELOW, PARSNIP_SEEDS, 4)], 12],
    ['a growing crop', [crop(BELOW, PARSNIP_SEEDS, 3)], 15],
    ['grass', [{ type: 'thing', ...BELOW, kind: 'grass' }], 15],
    ['bare ground, exhausted', [{ type: 'stamina', stamina: 0 }], 29],
  ])('onto %s', async (_, edits, ticks) => {
    expect(await (await yard(edits)).walk([64, 20])).toMatchObject({ status: 'done', ticks });
  });

  it('goes to the bus stop and back, and drops the rest of the path at the exit', async () => {
    const game = await yard([{ type: 'place', location: 'Farm', x: 79, y: 17 }]);
    expect(await game.walk([80, 17], [81, 17])).toMatchObject({ status: 'done' });
    expect(game.farmer).toMatchObject({ location: 'BusStop', x: 11, y: 23 });
    await game.walk([10, 23], [9, 23]);
    expect(game.farmer).toMatchObject({ location: 'Farm', x: 79, y: 17 });
  });

  it('does not step onto a stone that lands in the middle of the step', async () => {
    const game = await yard();
    await game.begin({ type: 'walk', path: [[64, 20]] });
    await game.bridge.advance({ ticks: 5 });
    await game.edit({ type: 'thing', ...BELOW, kind: 'stone' });
    expect(await game.finish()).toMatchObject({ reason: 'obstacle' });
    expect(game.farmer.y).toBe(19);
  });

  it('first finishes a swing that timed out', async () => {
    const game = await yard();
    await game.act({ type: 'use', slot: 1, x: 64, y: 20 }, 9);
    expect(await game.walk([63, 19])).toMatchObject({ status: 'done', ticks: 20 + 12 });
    expect(game.tile(BELOW)?.soil).toBe('dry');
  });
});

describe('the night', () => {
  it.each([
    [2400, 10, 270],
    [2410, 10, 263.25],
    [2450, 10, 236.25],
    [2500, 10, 202.5],
    [2550, 10, 168.75],
    [2550, 250, 250],
    [2200, 0, 135],
    [2500, 0, 67.5],
  ])('bed at %i with %i stamina gives %d in the morning', async (time, stamina, morning) => {
    const game = await yard([
      { type: 'time', time },
      { type: 'stamina', stamina },
    ]);
    await game.night();
    expect(game.farmer).toMatchObject({ stamina: morning, exhausted: false });
  });

  it('exhausts the farmer at exactly 0 stamina', async () => {
    const game = await yard([
      { type: 'level', skill: 'farming', level: 1 },
      { type: 'stamina', stamina: 5.7 },
    ]);
    await game.use('Hoe');
    await game.use('Hoe');
    expect(game.farmer.exhausted).toBe(false);
    await game.use('Hoe');
    expect(game.farmer).toMatchObject({ stamina: 0, exhausted: true });
  });

  it.each<[string, Edit[], number, number]>([
    [
      'outdoors',
      [
        { type: 'money', money: 999 },
        { type: 'stamina', stamina: 10 },
      ],
      900,
      135,
    ],
    ['rich', [{ type: 'money', money: 50_000 }], 49_000, 270],
    ['at home', [TO_BED], 500, 270],
    ['exhausted', [{ type: 'stamina', stamina: -1 }], 450, 1],
  ])('collapsing %s', async (_, edits, money, stamina) => {
    const game = await yard(edits);
    expect(await game.act({ type: 'wait', ticks: 60_000 })).toMatchObject({
      reason: 'night',
      ticks: 120 * 420,
    });
    expect([game.world.ready, game.world.time, game.farmer.free]).toEqual([false, 2600, false]);
    expect(await game.walk([64, 20])).toMatchObject({ status: 'interrupted', reason: 'night', ticks: 0 });
    await game.act({ type: 'settle' });
    expect(game.farmer).toMatchObject({ money, stamina });
  });

  it('turns the year', async () => {
    const game = await yard([{ type: 'date', season: 'winter', day: 28, year: 1 }]);
    await game.night();
    expect(game.world).toMatchObject({ season: 'spring', day: 1, year: 2, daysPlayed: 113 });
  });

  it('refuses a time that the clock never shows', async () => {
    const game = await yard();
    for (const time of [605, 660])
      await expect(game.edit({ type: 'time', time })).rejects.toMatchObject({ code: 'bad_edit' });
  });
});

describe('weather', () => {
  it('follows the forecast, then the rules', async () => {
    const game = await yard([{ type: 'forecast', days: ['storm'] }]);
    const seen = [];
    for (let night = 0; night < 3; night++) {
      await game.night();
      seen.push(game.world.weather);
    }
    expect(seen).toEqual(['storm', 'rain', 'sun']);
  });

  it.each([
    ['spring 10', 10, 'rain', 0.183],
    ['summer 1', 29, 'sun', 1],
    ['summer 13', 41, 'storm', 1],
    ['summer 20', 48, 'rain', 0.18],
    ['winter 10', 94, 'rain', 0],
    ['winter 10', 94, 'snow', 0.63],
  ])('on %s, day %i, is %s with chance %d', (_, day, weather, chance) => {
    const seeds = Array.from({ length: 20_000 }, (_, seed) => seed);
    const share = seeds.filter((seed) => weatherOn(seed, day) === weather).length / seeds.length;
    expect(Math.abs(share - chance)).toBeLessThan(0.01);
  });
});
