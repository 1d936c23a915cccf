import { describe, expect, it } from 'vitest';
import { TRASH, zoneAt } from '../../../../../harness/contract/protocol/angling.js';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import type { Driver } from '../../../testing/contract/driver.js';
import { POLE, tally, toWater } from '../../../testing/contract/exploring.js';
import { date, give, idOf, yard } from '../../testing/support.js';
import { type Angler, biteChance, gradeBySize, reelingOdds, waitMs } from './odds.js';
import { fishing } from './tables.js';

/** Casts at one time of day, always rested and with room. `edits` are made before each cast. */
async function angle(
  location: string,
  time: number,
  edits: Edit[],
  casts = 60,
): Promise<{ game: Driver; ticks: number[] }> {
  const game = await yard([POLE]);
  const water = await toWater(game, location);
  const ticks: number[] = [];
  for (let cast = 0; cast < casts; cast++) {
    const emptied = Object.keys(tally(game, 'caught')).map(
      (name): Edit => ({ type: 'take', item: idOf(name) }),
    );
    await game.edit({ type: 'time', time }, { type: 'stamina', stamina: 270 }, ...emptied, ...edits);
    ticks.push((await game.act({ type: 'fish', slot: game.slot('Bamboo Pole'), ...water })).ticks);
  }
  return { game, ticks };
}

function landed(game: Driver): number {
  return Object.values(tally(game, 'caught')).reduce((sum, count) => sum + count, 0);
}

const MASTER: Edit = { type: 'level', skill: 'fishing', level: 10 };
const RAIN: Edit = { type: 'weather', weather: 'rain' };

function angler(level: number, zone = 5, name = 'Iridium Rod', bait = '', tackle = ''): Angler {
  return { level, zone, rod: { name, bait: { name: bait, left: 1 }, tackle: { name: tackle, left: 1 } } };
}

describe('fishing', () => {
  it.each<[string, number, Edit[], string[]]>([
    ['Farm', 900, [], []],
    ['Town', 900, [], ['Smallmouth Bass', 'Sunfish']],
    ['Town', 2000, [RAIN], ['Bream', 'Catfish', 'Shad', 'Smallmouth Bass']],
    ['Mountain', 2300, [date('winter', 2)], ['Bullhead', 'Chub', 'Lingcod', 'Midnight Carp', 'Perch']],
    ['Beach', 900, [], ['Anchovy', 'Flounder', 'Halibut', 'Herring', 'Sardine']],
    ['Beach', 1200, [], ['Anchovy', 'Flounder', 'Herring', 'Sardine']],
  ])('on %s at %i lands what is about', async (location, time, edits, fish) => {
    const { game } = await angle(location, time, [MASTER, ...edits]);
    const names = Object.keys(tally(game, 'caught'));
    const isFish = (name: string) => !TRASH.includes(name) && !/Algae|Seaweed|Jelly/.test(name);
    expect(names.filter(isFish).sort()).toEqual(fish);
  });

  it('waits 0.5 to 22.5 seconds, never loses trash, and gains 3 experience from it', async () => {
    const { game, ticks } = await angle('Farm', 900, [], 34);
    const waits = ticks.map((spent) => (spent - 28 - 60) / 60);
    expect([
      Math.min(...waits) >= 0.5,
      Math.min(...waits) < 4,
      Math.max(...waits) > 19,
      Math.max(...waits) <= 22.5,
    ]).toEqual([true, true, true, true]);
    expect([landed(game), game.farmer.levels.fishing]).toEqual([34, 1]);
  });

  it('counts nothing that does not fit, nor a cast that is cut short', async () => {
    const game = await yard([POLE]);
    const cast = { type: 'fish', slot: game.slot('Bamboo Pole'), ...(await toWater(game)) } as const;
    expect(await game.act(cast, 40)).toMatchObject({ status: 'timed_out' });
    await game.act({ type: 'wait', ticks: 2000 });
    await game.edit(give('Wood', 6 * 999));
    await game.act(cast);
    expect([landed(game), game.farmer.stamina]).toEqual([0, 254]);
  });
});

describe('skill and gear', () => {
  it('shorten the longest wait', () => {
    const anglers = [
      angler(0),
      angler(10),
      angler(0, 5, 'Iridium Rod', 'Bait'),
      angler(0, 5, 'Iridium Rod', '', 'Spinner'),
    ];
    expect(anglers.map((one) => waitMs(one, 1))).toEqual([22_500, 20_625, 11_250, 18_750]);
  });

  it('land more of a hard fish', () => {
    const anglers = [angler(0), angler(5), angler(5, 5, 'Iridium Rod', '', 'Cork Bobber'), angler(10)];
    expect(anglers.map((one) => reelingOdds(75, one).landed.toFixed(2))).toEqual([
      '0.15',
      '0.57',
      '0.82',
      '0.91',
    ]);
  });

  // The shares of normal, silver and gold that the wiki lists.
  it.each([
    [1, 10, [100, 0, 0]],
    [2, 0, [73, 27, 0]],
    [3, 10, [0, 10, 90]],
    [5, 0, [20, 39, 41]],
    [5, 6, [0, 0, 100]],
  ])('give quality in zone %i at level %i', (zone, level, shares) => {
    const draws = Array.from({ length: 60 }, (_, step) => (step + 0.5) / 60);
    const grades = draws.flatMap((a) => draws.map((b) => gradeBySize(angler(level, zone), a, b)));
    for (const [grade, share] of shares.entries())
      expect(Math.abs(grades.filter((one) => one === grade).length / 36 - share)).toBeLessThan(3);
  });

  it('decide what bites', () => {
    const chance = (name: string, who: Angler) =>
      fishing().fish.flatMap((fish) => (fish.name === name ? [biteChance(fish, who).toFixed(2)] : []))[0];
    expect([
      chance('Largemouth Bass', angler(0, 1)),
      chance('Largemouth Bass', angler(5, 3)),
      chance('Largemouth Bass', angler(5, 3, 'Training Rod')),
      chance('Legend', angler(9)),
      chance('Legend', angler(10, 3)),
      chance('Legend', angler(10)),
    ]).toEqual(['0.24', '0.50', '0.00', '0.00', '0.00', '0.10']);
  });

  it('give the rare fish of the mines the chances that the wiki has for level 10 and zone 5', () => {
    const rare = fishing().fish.filter((fish) => fish.rare);
    expect(rare.map((fish) => biteChance(fish, angler(10)).toFixed(4))).toEqual([
      '0.0750',
      '0.0645',
      '0.0540',
    ]);
  });

  it('reach zones that go 0, 1, 2, 3 and 5 from the land', () => {
    expect([0, 1, 2, 3, 4, 5].map((x) => zoneAt([',~~~~~~'], { x, y: 0 }))).toEqual([
      undefined,
      0,
      1,
      2,
      3,
      5,
    ]);
  });
});
