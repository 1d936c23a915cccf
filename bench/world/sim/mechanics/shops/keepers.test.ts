import { expect, it } from 'vitest';
import { weekdayOf } from '../../../../../harness/contract/text/clock.js';
import { samePlace } from '../../core/world.js';
import { date, yard } from '../../testing/support.js';
import { shops } from './tables.js';

it('somebody stands behind each counter from its opening to its closing', async () => {
  const game = await yard([]);
  const kept = shops().filter(({ keeper, stall }) => !stall && game.state.villagers.has(keeper));
  const empty: string[] = [];
  for (const weather of ['sun', 'rain'] as const) {
    for (let day = 15; day <= 21; day++) {
      for (const { keeper, post, hours: [from, to] = [600, 2600], closesAt, closedOn, opensInRain } of kept) {
        if (closedOn.includes(weekdayOf(day)) && !(opensInRain && weather === 'rain')) continue;
        // Every shop closes on the hour.
        for (const time of [from, (closesAt[weekdayOf(day)] ?? to) - 50]) {
          await game.edit(date('spring', day), { type: 'weather', weather }, { type: 'time', time });
          if (![...game.state.villagers.values()].some((one) => samePlace(one, post)))
            empty.push(`${keeper} ${day} ${weather} ${time}`);
        }
      }
    }
  }
  expect([kept.length, empty]).toEqual([7, []]);
});
