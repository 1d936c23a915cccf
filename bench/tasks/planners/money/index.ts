import { z } from 'zod';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { goodsIn, shipGoods } from '../routines/bag.js';
import { todaysCalls } from '../routines/budget.js';
import { goTo, minutesToSpare } from '../routines/moving.js';
import { call, type Planner } from '../routines/planner.js';

/** Fishes each day, where search finds that it pays best. */
export const money: Planner = {
  terms: z.strictObject({}),
  activities: [],
  effort: 200,
  *day(player) {
    const calls = todaysCalls(player);
    const water = player.choose(`water in week ${Math.ceil(player.day / 7)}`, ['Town', 'Mountain', 'Beach']);
    if (countOf(player.state.farmer, 'Bamboo Pole') === 0 || !(yield* goTo(player, water))) return;
    while (calls() > 6 && player.state.farmer.stamina > 80 && minutesToSpare(player, 24 * 60) > 240)
      yield call('fish', { casts: 10 });
    yield* shipGoods(player, goodsIn(player));
  },
};
