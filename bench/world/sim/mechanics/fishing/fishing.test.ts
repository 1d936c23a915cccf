import { describe, expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import type { Driver } from '../../../testing/contract/driver.js';
import { POLE, tally, toWater } from '../../../testing/contract/exploring.js';
import { date, give, idOf, yard } from '../../testing/support.js';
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

describe('fishing', () => {
  it.each<[string, number, Edit[], string[]]>([
    ['Farm', 900, [], []],
    ['Town', 900, [], ['Smallmouth Bass', 'Sunfish']],
    ['Town', 2000, [{ type: 'weather', weather: 'rain' }], ['Bream', 'Catfish', 'Smallmouth Bass']],
    ['Mountain', 2000, [date('winter', 2)], ['Chub', 'Perch']],
    ['Beach', 900, [], ['Anchovy', 'Herring', 'Sardine']],
  ])('on %s at %i lands what is about', async (location, time, edits, fish) => {
    const { game } = await angle(location, time, edits);
    const names = Object.keys(tally(game, 'caught'));
    expect(names.filter((name) => !fishing().trash.includes(name)).sort()).toEqual(fish);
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

  it('loses some fish at level 0, and none of the easy ones at level 10, for 7 stamina', async () => {
    const at = (level: number): Edit[] => [{ type: 'level', skill: 'fishing', level }];
    const [novice, master] = [
      (await angle('Town', 900, at(0))).game,
      (await angle('Town', 900, at(10))).game,
    ];
    expect([landed(novice) < 60, landed(novice) > 45, landed(master), master.farmer.stamina]).toEqual([
      true,
      true,
      60,
      263,
    ]);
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
