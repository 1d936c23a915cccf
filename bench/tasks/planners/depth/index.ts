// The planner for the mines. It goes down a spell at a time, and turns gold, loot and spare hours into food.
import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import { MINE } from '../../../../harness/tools/paths/mines.js';
import { minutesToBed, now } from '../routines/clock.js';
import { call, type Planner, type Play, type Player } from '../routines/planner.js';
import { delve, isSpent } from './delving.js';
import {
  buySword,
  fish,
  fishForFood,
  hasPickaxe,
  restock,
  seeClint,
  shipLoot,
  timeForClint,
} from './errands.js';
import { outlook, Terms } from './outlook.js';

const HOUR = 60;
const LAKE = 'Mountain';

function* goToBed(player: Player): Play {
  yield* shipLoot(player);
  const profession = professionsOf(player.state, false).filter((name) =>
    ['Fighter', 'Miner', 'Fisher'].includes(name),
  );
  yield call('sleep', profession.length > 0 ? { profession: profession.join(', ') } : {});
}

export const depth: Planner<Terms> = {
  terms: Terms,
  activities: ['mining', 'shopping', 'fishing'],
  effort: 10,
  *stage(player, { ore }) {
    const { state, daysLeft } = player;
    const bedtime = 24 * HOUR + 50 - minutesToBed(state, { location: MINE, x: 18, y: 12 });
    const dusk = daysLeft === 1 ? 26 * HOUR - 10 : bedtime;
    const until = Math.min(dusk, timeForClint(player));
    const isDone = isSpent(player) || now(player) + 20 > until;
    if ((yield* seeClint(player, isDone)) || (yield* buySword(player))) return;
    if (!hasPickaxe(player)) {
      if ((yield* fishForFood(player)) || (yield* restock(player, true))) return;
      if (!(yield* fish(player, LAKE, dusk))) yield* goToBed(player);
      return;
    }
    if (yield* restock(player, isDone)) return;
    if (!isDone) return yield* delve(player, until, ore > 0);
    const hours = now(player) < 15 * HOUR || daysLeft === 1 ? ([4, 7, 0] as const) : ([12, 3, 0] as const);
    const spell = Math.min(dusk, now(player) + HOUR * player.decide('hours to fish', hours));
    if (!(yield* fish(player, LAKE, spell))) yield* goToBed(player);
  },
  outlook,
};
