import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { BELOW, type Driver } from '../../../testing/contract/driver.js';
import { date, give, yard } from '../../testing/support.js';

const time = (at: number): Edit => ({ type: 'time', time: at });
const place = (location: string, x: number, y: number): Edit => ({ type: 'place', location, x, y });

describe('villagers', () => {
  const meet = (villager: string, points = 500): Edit[] => [
    { type: 'villager', villager, ...BELOW },
    { type: 'friendship', villager, points },
  ];
  const points = (game: Driver, name: string): number | undefined =>
    game.state.villagers.get(name)?.friendship;

  it('keep their schedule, and stand beside a stop that the farmer is on', async () => {
    const game = await yard([time(1350), place('Town', 47, 60)]);
    expect(game.state.villagers.get('Lewis')).toMatchObject({ location: 'Town', x: 33, y: 59 });
    await game.act({ type: 'wait', ticks: 420 });
    expect(game.state.villagers.get('Lewis')).toMatchObject({ location: 'Town', x: 47, y: 59 });
  });

  it('step aside for one whom an edit puts on their stop, unless they are held there', async () => {
    const counter = { location: 'Hospital', x: 6, y: 15 };
    const game = await yard([date('spring', 4), time(1200)]);
    expect(game.state.villagers.get('Maru')).toMatchObject(counter);
    await game.edit({ type: 'villager', villager: 'Harvey', ...counter });
    expect(game.state.villagers.get('Harvey')).toMatchObject(counter);
    expect(game.state.villagers.get('Maru')).toMatchObject({ ...counter, y: 14 });
    await expect(game.edit({ type: 'villager', villager: 'Maru', ...counter })).rejects.toThrow('not free');
  });

  it('are read only when they change', async () => {
    const game = await yard([time(820)]);
    expect(Object.keys((await game.edit(time(830))).villagers ?? {})).toEqual(['Pierre', 'Gus', 'Harvey']);
    await game.edit(time(900));
    expect(Object.keys(await game.edit(time(910)))).toEqual(['world']);
  });

  it.each([
    ['Abigail', 'Pumpkin', 1, 80],
    ['Abigail', 'Parsnip', 1, -20],
    ['Robin', 'Parsnip', 1, 45],
    ['Robin', 'Wheat', 1, 20],
    ['Pierre', 'Corn', 1, -40],
    ['Linus', 'Leek', 1, 45],
    ['Linus', 'Sap', 1, -40],
    ['Haley', 'Daffodil', 1, 45],
    ['Lewis', 'Parsnip', 7, 360],
    ['Haley', 'Prismatic Shard', 1, -40],
    ['George', 'Prismatic Shard', 1, 80],
    ['George', 'Leek', 1, 80],
    ['Sam', 'Joja Cola', 1, 45],
    ['Jas', 'Cheese', 1, -40],
    ['Jas', 'Wild Honey', 1, 45],
    ['Wizard', 'Solar Essence', 1, 80],
    ['Penny', 'Bouquet', 1, 0],
    ['Pam', 'Parsnip', 18, 640],
  ])('%s takes %s on spring %i for %i', async (name, item, day, change) => {
    const game = await yard([date('spring', day), give(item), ...meet(name)]);
    await game.give(item);
    expect(points(game, name)).toBe(500 + change);
  });

  it('take two gifts a week, and add 10 on Sunday', async () => {
    const game = await yard([date('spring', 4), give('Parsnip', 4), ...meet('Robin')]);
    const seen = [];
    for (let day = 4; day <= 7; day++) {
      await game.edit({ type: 'villager', villager: 'Robin', ...BELOW });
      await game.give('Parsnip');
      seen.push([game.held('Parsnip'), points(game, 'Robin')]);
      await game.night();
    }
    expect(seen).toEqual([
      [3, 545],
      [2, 588],
      [2, 586],
      [1, 639],
    ]);
  });

  it.each([
    [500, false, 498],
    [500, true, 520],
    [1, false, 0],
    [2500, false, 2500],
    [2740, true, 2749],
  ])('from %i, talked to %s, are at %i next morning', async (from, talked, to) => {
    const game = await yard(meet('Robin', from));
    if (talked) await game.interact().then(() => game.act({ type: 'close' }));
    await game.night();
    expect(game.state.villagers.get('Robin')).toMatchObject({ friendship: to, talkedToday: false });
  });
});
