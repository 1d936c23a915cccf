// The planner for depth in the mines. Stamina is what it lacks, so gold and spare hours are turned into food.
import { z } from 'zod';
import { professionsOf } from '../../../../harness/contract/protocol/professions.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { almanacOf } from '../routines/almanac.js';
import { spareCalls } from '../routines/budget.js';
import { minutesToBed, now, timeAt } from '../routines/clock.js';
import { goTo } from '../routines/moving.js';
import { call, type Planner, type Play, type Player } from '../routines/planner.js';
import { arrivalAt, counterOn, shopAt } from '../routines/shopping.js';
import { delveUntil, eatFill, foodIn } from './delving.js';

const HOUR = 60;
const LAKE = 'Mountain';
const PICKAXES = ['Copper Pickaxe', 'Steel Pickaxe'];
const SWORDS = ['Claymore', 'none', "Templar's Blade"] as const;

/** Its catch is eaten. Each cast brings in about three times the stamina that it takes. */
function* fishUntil(player: Player, until: number): Play {
  const { state } = player;
  for (let spell = 0; spell < 3 && player.may('fishing') && spareCalls(player) > 6; spell++) {
    if (arrivalAt(player, LAKE) + (spell > 0 ? 3 : 1.5) * HOUR > until || !(yield* goTo(player, LAKE)))
      return;
    if (state.farmer.stamina < Math.min(100, (until - now(player)) / 3)) yield* eatFill(player);
    if (state.farmer.stamina < 20) return;
    yield* makeRoom(player);
    yield call('fish', { until: timeAt(until), discardTrash: true });
  }
}

function* makeRoom({ state: { farmer } }: Player): Play {
  if (farmer.bag.filter((slot) => !slot).length > 6) return;
  const junk = itemsOf(farmer).filter(
    ({ kind, name, energy = 0 }) => kind === 'other' && energy <= 0 && !/Stone$|Bar$/.test(name),
  );
  if (junk.length > 2) yield call('discard', { item: [...new Set(junk.map(({ name }) => name))].join(', ') });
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

export const depth: Planner = {
  terms: z.strictObject({}),
  activities: ['mining', 'shopping', 'fishing'],
  effort: 60,
  *day(player) {
    const { state, day, daysLeft, notes } = player;
    const sword = player.may('upgrades') ? player.choose('sword', SWORDS) : 'none';
    const guild = almanacOf(player).shops.find(({ post }) => post.location === 'AdventureGuild');
    const offer = notes.armed ? undefined : guild?.stock.find(({ item }) => item === sword);
    const foodDay = player.choose('day to buy food', [1, 2, 3]);
    const bedtime = daysLeft === 1 ? 26 * HOUR : player.choose('bedtime', [24, 25, 26]) * HOUR;

    yield* seeClint(player);
    if (day === foodDay) {
      if (state.farmer.location === 'FarmHouse') yield* fishUntil(player, 11 * HOUR);
      yield* buyFood(player, offer?.price ?? 0);
    }
    const counter =
      offer && (state.farmer.lowestFloor ?? 0) >= (offer.floor ?? 0) && counterOn(player, 'AdventureGuild');
    if (counter) {
      yield* fishUntil(player, counter.opens - 10);
      yield* shopAt(player, counter, [[sword, 1]]);
      notes.armed = true;
    }
    const isHungry = foodIn(player).length === 0;
    yield* fishUntil(
      player,
      HOUR * player.choose(`hour to go down on day ${day}`, isHungry ? [13, 6, 17, 26] : [6, 13, 26]),
    );

    const leaveBy = (location: string): number =>
      bedtime === 26 * HOUR ? bedtime - 10 : bedtime - minutesToBed(state, { location, x: 20, y: 12 });
    yield* delveUntil(player, Math.min(leaveBy('Mine') + 40, 26 * HOUR - 10), 0);
    if (daysLeft > 1) yield* fishUntil(player, leaveBy('Mine') + 10);
    const profession = professionsOf(state, false).filter((name) =>
      ['Fighter', 'Miner', 'Fisher'].includes(name),
    );
    if (profession.length > 0) yield call('sleep', { profession: profession.join(', ') });
  },
};
