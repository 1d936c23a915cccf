import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { countOf } from '../../../../../harness/tools/farmer/bag.js';
import { farm } from '../../../../../harness/tools/farmer/testing/farm.js';
import { draw } from '../../../../base/random.js';
import { dateOf } from '../../core/calendar.js';
import { date, give, idOf } from '../../testing/support.js';
import { AT_MARNIES, animal, build, nights, SUNNY } from './testing/ranch.js';

const money = (amount: number): Edit => ({ type: 'money', money: amount });
const atMarnies = (...edits: Edit[]) => farm(SUNNY, date('spring', 4), money(5000), ...edits, ...AT_MARNIES);
const hens = (count: number) => Array.from({ length: count }, (_, n) => animal('White Chicken', `Hen${n}`));
const INCUBATOR = [{ x: 2, y: 3 }];

describe('buying and selling', () => {
  it('a chick costs 800, needs no hay on its first night, and lays once it has been fed for three', async () => {
    const game = await atMarnies(build('coop', 2));
    expect((await game.call('livestock', { work: 'buy', animal: 'chicken' })).text).toMatch(
      /^bought Chicken, a baby (White|Brown) Chicken, for 800g. It lives in Coop.$/,
    );
    expect(game.state.farmer).toMatchObject({ money: 4200, menu: null });
    await nights(game, 2);
    expect(game.state.animals.get('Chicken')?.adult).toBe(false);
    await nights(game, 1);
    expect(game.state.animals.get('Chicken')?.adult).toBe(true);
    expect([...game.state.notable('Coop').values()].map(({ thing }) => thing?.name).join()).toMatch(/Egg/);
  });

  it.each([
    ['Duck', [build('coop')], undefined, 'only to a farm with a Big Coop'],
    ['Cow', [build('coop')], undefined, 'no finished Barn has room'],
    ['Cow', [build('coop'), build('barn', 0, 48)], 'Coop', 'cannot live in Coop'],
    ['Chicken', [build('coop'), ...hens(4)], 'Coop', 'Coop is full'],
    ['Pig', [build('deluxe_barn')], undefined, 'costs 16000g and you have 5000g'],
    ['constructor', [], undefined, 'constructor'],
  ])('a %s is refused with the reason, and costs nothing', async (kind, edits, home, why) => {
    const game = await atMarnies(...edits);
    expect(await game.call('livestock', { work: 'buy', animal: kind, home })).toEqual({
      ok: false,
      text: expect.stringContaining(why),
    });
    expect(game.state.farmer.money).toBe(5000);
  });

  it('an animal sells for three tenths of its price, and up to its whole price more by friendship', async () => {
    const herd = [
      animal('White Cow', 'Bess', { friendship: 1000 }),
      animal('Goat', 'Nan'),
      animal('Cat', 'Miso', { home: 'Farm' }),
    ];
    const game = await farm(money(0), build('barn'), ...herd);
    expect((await game.call('livestock', { work: 'list' })).text).toContain('Bess 1950g, Nan 1200g.');
    expect((await game.call('livestock', { work: 'sell', animal: 'Miso' })).text).toBe(
      'Miso cannot be sold.',
    );
    expect((await game.call('livestock', { work: 'sell', animal: 'Bess' })).text).toContain('is on Barn');
    await game.call('travel', { location: 'Barn' });
    expect(await game.call('livestock', { work: 'sell', animal: 'Bess' })).toEqual({
      ok: true,
      text: 'sold Bess for 1950g.',
    });
    expect(game.state.counters.get('animalsSold.White Cow')).toBe(1);
  });
});

describe('the incubator', () => {
  async function incubating(...edits: Edit[]) {
    const game = await farm(SUNNY, build('big_coop'), give('Duck Egg'), give('Parsnip'), ...edits);
    await game.call('travel', { location: 'Coop' });
    expect((await game.call('load', { item: 'Parsnip', tiles: INCUBATOR })).ok).toBe(false);
    expect((await game.call('load', { item: 'Duck Egg', tiles: INCUBATOR })).text).toContain(
      'in 5 days at 22',
    );
    return game;
  }

  it('hatches an egg after 9,000 minutes, as the farmer comes in', async () => {
    const game = await incubating();
    await nights(game, 5);
    await game.call('travel', { location: 'Coop' });
    expect(game.state.animals.size).toBe(0);
    await nights(game, 1);
    await game.call('travel', { location: 'Coop' });
    expect(game.state.animals.get('Duck')).toMatchObject({ adult: false, home: 'Coop' });
    expect(game.state.counters.get('hatched.Duck')).toBe(1);
    expect(game.state.tile('Coop', { x: 2, y: 3 })?.thing?.machine).toEqual({ status: 'empty' });
  });

  it('keeps the egg while the coop is full, and gives up neither the egg nor itself', async () => {
    const game = await incubating(...hens(8));
    await nights(game, 6);
    await game.call('travel', { location: 'Coop' });
    expect((await game.call('collect', { tiles: INCUBATOR })).ok).toBe(false);
    const slot = game.state.farmer.bag.findIndex((item) => item?.kind === 'pickaxe');
    expect(await game.port.act({ type: 'use', slot, x: 2, y: 3 }, 900)).toMatchObject({ status: 'done' });
    const after = await game.port.read();
    expect(after.tile('Coop', { x: 2, y: 3 })?.thing?.machine?.status).toBe('ready');
    expect([after.animals.size, countOf(after.farmer, 'Duck Egg')]).toEqual([8, 0]);
  });
});

it('a calf is born in a big barn on the night that the draw falls, and none in a plain barn', async () => {
  let day = 2;
  while (draw(1, day, 'birth', 'Barn') >= 0.00275) day++;
  const eve = dateOf(day - 1);
  for (const [type, herd] of [
    ['big_barn', 2],
    ['barn', 1],
  ] as const) {
    const game = await farm(date(eve.season, eve.day, eve.year), build(type), animal('Brown Cow', 'Bess'));
    await nights(game, 1);
    expect(game.state.animals.size).toBe(herd);
  }
});

it('a heater adds the drain to a happy animal for each ten minutes of a winter evening', async () => {
  async function moodAfter(...edits: Edit[]) {
    const cow = animal('White Cow', 'Bess', { mood: 160 });
    const game = await farm(build('barn', 1), cow, { type: 'time', time: 1900 }, ...edits);
    await nights(game, 1);
    return game.state.animals.get('Bess')?.mood ?? 0;
  }
  const heater: Edit = { type: 'object', location: 'Barn', x: 1, y: 4, item: idOf('Heater'), holds: [] };
  const cold = await moodAfter(date('winter', 2));
  expect(await moodAfter(date('winter', 2), heater)).toBe(cold + 6 * 5);
  expect(await moodAfter(date('fall', 2), heater)).toBe(cold);
});
