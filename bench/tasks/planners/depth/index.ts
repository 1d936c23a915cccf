// The planner for depth in the mines. Stamina is what it lacks, so gold and spare hours are turned into food.
import { z } from 'zod';
import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { MINE } from '../../../../harness/tools/paths/mines.js';
import { almanacOf } from '../routines/almanac.js';
import { spareCalls } from '../routines/budget.js';
import { minutesToBed, now, timeAt } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Planner, type Play, type Player } from '../routines/planner.js';
import { arrivalAt, counterOn, shopAt } from '../routines/shopping.js';
import { delveUntil, eatFill, lastStop, makeRoom, staminaInReach } from './delving.js';

const HOUR = 60;
const LAKE = 'Mountain';
const PICKAXES = ['Copper Pickaxe', 'Steel Pickaxe'];
const SWORDS = ['Cutlass', 'Wood Mallet', 'Claymore', "Pirate's Sword", 'none'] as const;
const GUILD = 'AdventureGuild';

/** Its catch is eaten. Each cast brings in about three times the stamina that it takes. */
function* fishUntil(player: Player, until: number): Play {
  const { state } = player;
  if (!player.may('fishing') || !player.offers('fish')) return;
  for (let spell = 0; spell < 3 && spareCalls(player) > 6; spell++) {
    if (arrivalAt(player, LAKE) + (spell > 0 ? 3 : 1.5) * HOUR > until || !(yield* goTo(player, LAKE)))
      return;
    if (state.farmer.stamina < Math.min(100, (until - now(player)) / 3)) yield* eatFill(player);
    if (state.farmer.stamina < 20) return;
    yield* makeRoom(player, 7);
    yield call('fish', { until: timeAt(until), discardTrash: true });
  }
}

/** Leaves the pickaxe with Clint on the day that was chosen, and fetches it once it is ready. */
function* seeClint(player: Player): Play {
  const { state, day } = player;
  const next = PICKAXES.find((name) => countOf(state.farmer, name) === 0);
  const order = state.orders.get(next ?? '');
  const isDay =
    order === undefined
      ? player.may('upgrades') && day === player.choose('day to upgrade', [0, 1, 2])
      : (order.due ?? 0) <= state.world.daysPlayed;
  const counter = isDay && counterOn(player, 'Blacksmith');
  if (next && counter) yield* shopAt(player, counter, [[next, 1]]);
}

/** Spends all but `kept` on the food that gives most stamina for its price. */
function* buyFood(player: Player, kept: number): Play {
  const counter = counterOn(player, 'Saloon');
  if (!counter || !player.may('shopping')) return;
  const [best] = [...counter.prices]
    .map(([name, price]) => ({ name, price, worth: (almanacOf(player).item(name).energy ?? 0) / price }))
    .sort((a, b) => b.worth - a.worth);
  if (best)
    yield* shopAt(player, counter, [
      [best.name, Math.floor((player.state.farmer.money - kept) / best.price)],
    ]);
}

/** The Guild's offer of the weapon that was chosen, until it has been bought. */
function swordWanted(player: Player): { item: string; price: number; floor: number } | undefined {
  const item = player.may('upgrades') && !player.notes.armed ? player.choose('sword', SWORDS) : 'none';
  const guild = almanacOf(player).shops.find(({ post }) => post.location === GUILD);
  const offer = guild?.stock.find((row) => row.item === item);
  return offer && { item, price: offer.price, floor: offer.floor ?? 0 };
}

function* buySword(player: Player, until: number): Play {
  const sword = swordWanted(player);
  if (!sword || sword.price > player.state.farmer.money) return;
  if (lastStop(player) < sword.floor) yield* delveUntil(player, until, sword.floor);
  const counter = lastStop(player) >= sword.floor && counterOn(player, GUILD);
  if (!counter) return;
  yield* fishUntil(player, counter.opens - 10);
  yield* shopAt(player, counter, [[sword.item, 1]]);
  player.notes.armed = true;
}

export const depth: Planner = {
  terms: z.strictObject({}),
  activities: ['mining', 'shopping', 'fishing'],
  effort: 80,
  backwards: 0.4,
  *day(player) {
    const { state, day, daysLeft } = player;
    // A farmer who passes out is spared the walk home, but wakes with half the stamina.
    const staysUp = daysLeft === 1 || player.choose('stay up', [false, true]);
    const until = staysUp
      ? 26 * HOUR - 10
      : 24 * HOUR + 30 - minutesToBed(state, { location: MINE, x: 18, y: 12 });

    yield* seeClint(player);
    if (day === player.choose('day to buy food', [1, 2, 3])) {
      if (state.farmer.location === 'FarmHouse') yield* fishUntil(player, 11 * HOUR);
      yield* buyFood(player, swordWanted(player)?.price ?? 0);
    }
    yield* buySword(player, until);
    const isHungry =
      staminaInReach(player) < player.choose('stamina to go down with', [400, 700, 1000, 1400]);
    const hours = isHungry ? ([13, 6, 17, 26] as const) : ([6, 13, 26] as const);
    yield* fishUntil(player, Math.min(until, HOUR * player.choose(`hour to go down on day ${day}`, hours)));
    yield* delveUntil(player, until);
    if (daysLeft === 1) {
      yield* fishUntil(player, (now(player) + until) / 2);
      yield* delveUntil(player, until);
    } else yield* fishUntil(player, until);
    const profession = professionsOf(state, false).filter((name) =>
      ['Fighter', 'Miner', 'Fisher'].includes(name),
    );
    if (profession.length > 0) yield call('sleep', { profession: profession.join(', ') });
  },
};
