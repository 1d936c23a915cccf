// Jobs in the open: forage, fish and timber.

import { sum } from '../../../../harness/base/collections.js';
import {
  byReadingOrder,
  distance,
  type Point,
  parseTileKey,
  tileKey,
} from '../../../../harness/contract/protocol/geometry.js';
import { itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { findPath } from '../../../../harness/tools/paths/path.js';
import { isWet } from '../../../world/sim/core/calendar.js';
import { isAbout } from '../../../world/sim/mechanics/fishing/odds.js';
import { forage } from '../../../world/sim/mechanics/forage/tables.js';
import { banksFor, minutesPerCast, type Share, sharesOf, staminaPerCast } from '../money/waters.js';
import { almanacOf } from '../routines/almanac.js';
import { lotsOf, mealOf } from '../routines/bag.js';
import { journey, minutesBetween, minutesToBed, now, timeAt, waitUntil } from '../routines/clock.js';
import { wildOn } from '../routines/foraging.js';
import { remembered } from '../routines/memo.js';
import { goTo } from '../routines/moving.js';
import { call, type Player } from '../routines/planner.js';
import { arrivalAt } from '../routines/shopping.js';
import { surplusOf } from './farmstead.js';
import { addTo, slackInSeason } from './prospects.js';
import { type Job, pointsOf, type Want } from './wants.js';

const HOUR = 60;
const BEDTIME = 25 * HOUR;
const EVENING = 18 * HOUR;
const [TIRED, MEAL, GOLD_FOR_STAMINA] = [90, 150, 4];

export function forageJobs(player: Player, wants: readonly Want[]): Job[] {
  const { state } = player;
  return Object.keys(forage().maps).flatMap((location): Job[] => {
    const isWanted = (name: string): boolean => wants.some(({ need }) => need.name === name);
    const findsOf = (): ReturnType<typeof wildOn> =>
      wildOn(player, location).filter(
        (find, index, all) =>
          isWanted(find.name) && all.findIndex(({ name }) => name === find.name) === index,
      );
    const tiles = findsOf();
    if (tiles.length === 0 || arrivalAt(player, location) > 21 * HOUR) return [];
    const job: Job = {
      name: `forage on ${location}`,
      points: pointsOf(wants, new Map(tiles.map(({ name }) => [name, Number.POSITIVE_INFINITY]))),
      calls: state.farmer.location === location ? 1 : 2,
      slack: location === 'Beach' ? player.daysLeft - 1 : slackInSeason(player),
      *play() {
        // What can be reached depends on the side from which the map is entered.
        const near = (yield* goTo(player, location)) ? findsOf() : [];
        if (near.length > 0) yield call('harvest', { tiles: near.map(({ x, y }) => ({ x, y })) });
      },
    };
    return [job];
  });
}

const knownShares = remembered<Share[]>();
/** The hours at which some fish begin to bite. */
const STARTS = [0, 12, 16, 18];

/** A spell at each water, from now or from a later hour. `perGold` is what the rest of the catch is worth. */
export function fishingJobs(player: Player, wants: readonly Want[], perGold: number): Job[] {
  const { state } = player;
  const { farmer, world } = state;
  const rod = itemsOf(farmer).find(({ kind }) => kind === 'rod');
  if (!rod) return [];
  const gear = { level: farmer.levels.fishing, rod: { name: rod.name } };
  const almanac = almanacOf(player);
  const [{ season }, wet, pace] = [world, isWet(world.weather), minutesPerCast(gear)];
  // Rain may not come again, so a tired farmer eats to go on, and leaves the evening for a second water.
  const meal = wet && farmer.stamina < TIRED ? mealOf(surplusOf(player), MEAL, GOLD_FOR_STAMINA) : [];
  const stamina = farmer.stamina + sum(meal, ({ energy = 0, count }) => energy * count);
  const stay = pace * Math.floor((Math.min(farmer.maxStamina, stamina) - 3) / staminaPerCast(gear));
  const isFirstOfTwo =
    wet && now(player) < 12 * HOUR && player.choose(`two waters on day ${player.day}`, [true, false]);
  return banksFor({ player }, gear.level).flatMap((bank) => {
    const { water, zone, location } = bank;
    const arrival = now(player) + minutesBetween(state, farmer, bank);
    const latest = isFirstOfTwo ? EVENING : BEDTIME - minutesToBed(state, bank);
    return STARTS.flatMap((hour): Job[] => {
      if (hour > 0 && (isFirstOfTwo || hour * HOUR <= arrival)) return [];
      const from = Math.max(arrival, hour * HOUR);
      const haul = new Map<string, number>();
      let [gold, best] = [0, { points: 0, until: from }];
      for (let start = from; start + HOUR <= Math.min(latest, from + stay); start += HOUR) {
        const time = timeAt(start + HOUR / 2 - ((start + HOUR / 2) % HOUR));
        const shares = knownShares(almanac, `${water} ${zone} ${season} ${wet} ${time} ${gear.level}`, () =>
          sharesOf(
            almanac.fish.filter((fish) => isAbout(fish, { water, season, wet, time })),
            { ...gear, zone },
          ),
        );
        for (const { name, count } of shares) addTo(haul, name, (count * HOUR) / pace);
        if (perGold > 0)
          gold += (HOUR / pace) * sum(shares, ({ name, worth }) => worth * (almanac.item(name).price ?? 0));
        const points = pointsOf(wants, haul) + gold * perGold;
        if (points > best.points + 0.03) best = { points, until: start + HOUR };
      }
      const job: Job = {
        name: `fish the ${water}${hour > 0 ? ` from ${hour}` : ''}`,
        points: best.points,
        calls: 1.3 + Number(farmer.location !== location) + Number(hour > 0) + Number(meal.length > 0),
        slack: wet ? 0 : slackInSeason(player),
        *play() {
          if (!(yield* goTo(player, location))) return;
          if (meal.length > 0) yield call('eat', { item: lotsOf(meal) });
          if (hour > 0) yield* waitUntil(player, from - 10);
          yield call('fish', {
            until: timeAt(best.until + 20),
            discardTrash: true,
            ...(water === 'pond' && { pond: true }),
          });
        },
      };
      return [job];
    });
  });
}

const TIMBER = [
  { item: 'Wood', thing: 'Tree', yields: 17, stamina: 24 },
  { item: 'Hardwood', thing: 'Large Stump', yields: 2, stamina: 16 },
] as const;

/** The nearest things of a name on the Farm, each after the debris on the way to it. */
function fellingOrder({ state }: Player, name: string, count: number): Point[] {
  const isNamed = (at: Point): boolean => state.tile('Farm', at)?.thing?.name === name;
  const standing = [...state.tiles('Farm').keys()].map(parseTileKey).filter(isNamed);
  let left = standing.sort(byReadingOrder);
  let from: Point = journey(state, state.farmer, 'Farm').at;
  const order = new Map<string, Point>();
  for (let felled = 0; felled < count; felled++) {
    const targets = left;
    const beside = (at: Point): Point | undefined => targets.find((target) => distance(target, at) === 1);
    const path = findPath(state, {
      location: 'Farm',
      from,
      isGoal: (at) => !!beside(at),
      throughDebris: true,
    });
    from = path?.at(-1) ?? from;
    const target = path && beside(from);
    if (!target) break;
    for (const at of [...path.filter((step) => state.tile('Farm', step)?.blocked), target])
      order.set(tileKey(at), at);
    // A large stump covers four tiles.
    left = left.filter((other) => distance(other, target) > (name === 'Tree' ? 0 : 2));
  }
  return [...order.values()].map(({ x, y }) => ({ x, y }));
}

export function timberJobs(player: Player, wants: readonly Want[]): Job[] {
  return TIMBER.flatMap(({ item, thing, yields, stamina }): Job[] => {
    const own = wants.filter(({ need }) => need.name === item);
    const count = Math.ceil(Math.max(0, ...own.map(({ short }) => short)) / yields);
    const { farmer } = player.state;
    const felled = Math.min(count + Number(item === 'Wood'), Math.floor((farmer.stamina - 30) / stamina));
    if (count === 0 || felled < Math.min(count, 8) || now(player) > 16 * HOUR) return [];
    const job: Job = {
      name: `cut ${item}`,
      points: pointsOf(own, new Map([[item, felled * yields]])),
      calls: 1.2,
      slack: player.daysLeft - 1,
      *play() {
        if (farmer.location !== 'FarmHouse') yield* goTo(player, 'Farm');
        const tiles = fellingOrder(player, thing, felled);
        if (tiles.length > 0) yield call('clear', { tiles });
      },
    };
    return [job];
  });
}
