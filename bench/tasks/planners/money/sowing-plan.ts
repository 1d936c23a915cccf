// Which seeds are bought today, and which tile each seed in the bag goes on.

import { groupBy, sum } from '../../../../harness/base/collections.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { FARM } from '../../../world/sim/core/maps.js';
import type { CropRule } from '../../../world/sim/mechanics/farming/tables.js';
import { Solution } from '../routines/program.js';
import { minutesFor, minutesToWater, runOf } from './crops.js';
import { forecastOf, type Outlook } from './outlook.js';
import { type Plot, vacantPlots } from './plots.js';
import { type Means, type Season, seasonOf } from './season.js';

/** What the season's program last foresaw. Its lists begin on `day`. */
export interface Forecast {
  readonly day: number;
  /** The days on which seeds are to be bought. */
  readonly trips: readonly number[];
  /** What one more gold would grow into. */
  readonly premiums: readonly number[];
  /** The stamina that must come from food. */
  readonly hunger: readonly number[];
  /** How many seeds are to be bought on the first day. */
  readonly seeds: number;
  /** The crops that, sown under a sprinkler on the first day, are left for it to water. */
  readonly unwatered: readonly string[];
}

/** The calls of a day of sowing, and those that each kind of seed adds. */
const CALLS = { trip: 5, kind: 2.2 };
const MINUTES_OF_TRIP = 150;
/** The share of a call's price that the field is charged, so that other work is the first to give way. */
const CALL_SHARE = 0.5;
/** More than any tile earns. */
const BAN = 1e4;
/** A sowing of this many tiles is not questioned. */
const PLAINLY_WORTH_IT = 150;

type Sowings = Season['sowings'];

/** Gives up each group of sowings, the smallest first, that adds less than its calls cost. Returns the rest. */
function thin(solution: Solution, groups: Iterable<Sowings>, cost: (group: Sowings) => number): Sowings[] {
  const tilesOf = (group: Sowings): number =>
    sum(group, ({ activity, crop }) => (crop ? solution.amountOf(activity) : 0));
  const left = [...groups];
  const kept: Sowings[] = [];
  while (left.length > 0) {
    // An unused group is left for last, since it may take over from two that are used.
    const sizes = left.map((group) => tilesOf(group)).map((tiles) => (tiles < 0.5 ? BAN : tiles));
    const [group = []] = left.splice(sizes.indexOf(Math.min(...sizes)), 1);
    const activities = group.map(({ activity }) => activity);
    if (tilesOf(group) > PLAINLY_WORTH_IT) {
      kept.push(group);
      continue;
    }
    const before = solution.gain;
    solution.reprice(activities, -BAN);
    if (before - solution.gain <= cost(group)) continue;
    solution.reprice(activities, BAN);
    kept.push(group);
  }
  return kept;
}

/** The seeds to buy today, by name. It leaves its forecast in the notes. */
export function planSeeds(outlook: Outlook, means: Means, isAtCounter: boolean): Map<string, number> {
  const { player, premium } = outlook;
  const perCall = CALL_SHARE * outlook.perCall * premium;
  // At the counter, the morning's choice of days stands.
  const chosen = isAtCounter ? forecastOf(player)?.trips : undefined;
  const isTrip = (day: number): boolean => chosen?.includes(player.day + day) ?? true;
  const { program, sowings, firstWaterings, purses, meals, owed } = seasonOf(
    { ...outlook, perCall },
    means,
    isTrip,
  );
  const solution = new Solution(program);
  const isUsed = (group: Sowings): boolean => group.some(({ activity }) => solution.amountOf(activity) > 0.5);
  const days = [...groupBy(sowings, ({ day }) => String(day)).values()];
  const isToday = (group: Sowings): boolean => group[0]?.day === 0;
  // Days that nothing is wanted on would only stand in for the others, one after another.
  solution.reprice(
    days
      .filter((group) => !isUsed(group) && !isToday(group))
      .flatMap((group) => group.map(({ activity }) => activity)),
    -BAN,
  );
  const wanted = days.filter((group) => isUsed(group) || isToday(group));
  const trips = isAtCounter
    ? wanted
    : thin(solution, wanted, () => CALLS.trip * perCall + MINUTES_OF_TRIP * outlook.perMinute);
  const kinds = groupBy(trips.find(isToday) ?? [], ({ crop }) => crop?.seedName ?? '');
  const bought = isAtCounter
    ? thin(solution, kinds.values(), () => CALLS.kind * perCall)
    : [...kinds.values()];
  player.notes.forecast = {
    day: player.day,
    trips: trips.map(([first]) => player.day + (first?.day ?? 0)),
    premiums: purses.map((_, day) => 1 + sum(purses.slice(day), (limit) => solution.worthOf(limit))),
    hunger: meals.map((meal, day) => solution.amountOf(meal) + (owed[day] ?? 0)),
    unwatered: [...groupBy(firstWaterings, ({ crop }) => crop.name)]
      .filter(
        ([, own]) => sum(own, ({ activity, isDry }) => solution.amountOf(activity) * (isDry ? 1 : -1)) > 0.5,
      )
      .map(([name]) => name),
    seeds: Math.floor(sum(bought.flat(), ({ activity }) => solution.amountOf(activity))),
  } satisfies Forecast;
  const counts = bought.map((group): [string, number] => [
    group[0]?.crop?.seedName ?? '',
    Math.floor(sum(group, ({ activity }) => solution.amountOf(activity)) + 0.01),
  ]);
  return new Map(counts.filter(([, count]) => count > 0));
}

export function isLeftDry({ player }: Outlook, name: string): boolean {
  const forecast = forecastOf(player);
  return forecast?.day === player.day && forecast.unwatered.includes(name);
}

export interface Sowing {
  readonly plot: Plot;
  readonly crop: CropRule;
  readonly minutes: number;
}

/** A trellis cannot be walked through, so it keeps to short rows that enclose nothing. */
function fits({ trellis }: CropRule, { at }: Plot): boolean {
  return !trellis || (at.y % 3 === 0 && at.x % 6 !== 0);
}

/** The crops that would need watering for longest go under the sprinklers. */
export function sowingsInHand(outlook: Outlook): Sowing[] {
  const { player, almanac, today, wet } = outlook;
  const { state } = player;
  const lots = almanac.crops.flatMap((crop) => {
    const count = player.may('crops') ? countOf(state.farmer, crop.seedName) : 0;
    const run = count > 0 && runOf(outlook, crop, today);
    return run ? { crop, count, free: run.free } : [];
  });
  const plots = new Set(lots.length > 0 ? vacantPlots(player) : []);
  return lots
    .sort((a, b) => Number(b.crop.trellis) - Number(a.crop.trellis) || b.free - a.free)
    .flatMap(({ crop, count }) =>
      [...plots]
        .filter((plot) => fits(crop, plot))
        .slice(0, count)
        .map((plot) => {
          plots.delete(plot);
          const tile = state.tile(FARM, plot.at);
          const strokes = Number(!tile?.soil) + (tile?.thing || tile?.crop ? 1.3 : 0);
          const watering =
            wet || (plot.sprinkled && isLeftDry(outlook, crop.name)) || tile?.soil === 'wet'
              ? 0
              : minutesToWater(outlook, 1);
          return {
            plot,
            crop,
            minutes: 1.2 * (strokes * minutesFor('swing') + minutesFor('sow')) + watering,
          };
        }),
    );
}
