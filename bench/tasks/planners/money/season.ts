// The rest of the season as a linear program: what to sow on each day, within the purse, the ground, the
// farmer's stamina and hours, the machines and the market.

import { groupBy, sum } from '../../../../harness/base/collections.js';
import { tileKey } from '../../../../harness/contract/protocol/geometry.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import { FARM } from '../../../world/sim/core/maps.js';
import { rules } from '../../../world/sim/core/rules.js';
import type { CropRule } from '../../../world/sim/mechanics/farming/tables.js';
import { tilesWhere } from '../routines/field.js';
import { Program } from '../routines/program.js';
import { gearInHand } from './angling.js';
import {
  itemsPerHarvest,
  minutesFor,
  minutesToWater,
  runOf,
  seedsOn,
  staminaPerStroke,
  staminaToWater,
} from './crops.js';
import { type Frame, Outlets, type Use } from './outlets.js';
import type { Outlook } from './outlook.js';
import { isReady, sprinkledTiles, vacantPlots } from './plots.js';

/** What today has left. */
export interface Means {
  readonly money: number;
  readonly minutes: number;
  /** The stamina that can be had by eating. */
  readonly food: number;
  /** What the seeds cost that can be bought today. */
  readonly prices: ReadonlyMap<CropRule, number>;
}

export interface Season {
  readonly program: Program;
  /** What is done on a day when seeds are bought. Breaking the ground has no crop. */
  readonly sowings: readonly { readonly activity: number; readonly day: number; readonly crop?: CropRule }[];
  /** Today's sowings under sprinklers, with and without the can. */
  readonly firstWaterings: readonly {
    readonly activity: number;
    readonly crop: CropRule;
    readonly isDry: boolean;
  }[];
  /** By day: the limit of the purse, the activity of eating, and what must be eaten for the crops that stand. */
  readonly purses: readonly number[];
  readonly meals: readonly number[];
  readonly owed: readonly number[];
}

/** Machines work on a season's crops for this many days after it. */
const AFTERMATH = 7;
/** A purse is not short for longer than this. */
const DAYS_OF_PURSE = 18;
const FIELD_MINUTES = 950;
/** For a point of stamina from a Salad. */
const FOOD = { gold: 2, minutes: 0.04 };
/** A meal gives about this much. It takes a call, and another to go back to work. */
const MEAL = 250;
/** A bill is met before anything else, in hundreds. */
const WORTH_OF_BILL = 3000;
/** How many tiles usually share the call of a harvest. */
const BATCH = 80;
/** The share of the ground that a trellis may stand on. */
const TRELLISED = 0.25;
/** A seed that is left for the sprinkler to water loses a day. */
const WAYS = [
  { isSprinkled: true, isDry: false },
  { isSprinkled: true, isDry: true },
  { isSprinkled: false, isDry: false },
];

export function seasonOf(outlook: Outlook, means: Means, isTrip: (day: number) => boolean): Season {
  const { player, almanac, today, terms, perCall, perMinute, wet } = outlook;
  const { state } = player;
  const { farmer } = state;
  const seasonLeft = 28 - dateOf(today).day;
  const last = Math.min(player.daysLeft - 1, seasonLeft + AFTERMATH);
  const days = Array.from({ length: Math.min(last, seasonLeft) + 1 }, (_, day) => day);
  const program = new Program();
  const add = (uses: readonly Use[]): void => {
    for (const [limit, amount] of uses) program.limits[limit] = (program.limits[limit] ?? 0) - amount;
  };

  const fishes = gearInHand(outlook) !== undefined;
  const income =
    player.choose('income counted on', [300, 0, 600, 1000, 1400]) +
    (fishes ? 500 * perMinute + 10 * terms.levy : 0);
  const purses = days.slice(0, DAYS_OF_PURSE).map((day) => program.limit(means.money + income * day));
  const paying = (day: number, gold: number): Use[] => purses.slice(day).map((limit) => [limit, gold]);
  for (const [index, { day, keep }] of terms.bills.entries()) {
    const more = keep - (terms.bills[index - 1]?.keep ?? 0);
    program.activity(WORTH_OF_BILL, paying(Math.max(0, day - player.day - 1), 100), more / 100);
  }
  const frame: Frame = { outlook, program, last, paying };

  const hours = days.map((day) => program.limit(day === 0 ? means.minutes : FIELD_MINUTES));
  // A farmer who fishes has a use for every point.
  const rested = fishes ? 0 : farmer.maxStamina - 10;
  const strength = days.map((day) => program.limit(day === 0 ? farmer.stamina - 10 : rested));
  const working = (day: number, minutes: number, stamina: number): Use[] =>
    day < days.length
      ? [
          [hours[day] as number, minutes],
          [strength[day] as number, stamina],
        ]
      : [];
  const stroke = staminaPerStroke(outlook);
  const dry = 1 - rules().rainChance[dateOf(today).season].base;
  const perPoint = dry * (FOOD.gold + ((fishes ? 1 : 1.5) * perCall) / MEAL);
  const meals = days.map((day) =>
    program.activity(
      -perPoint,
      [...working(day, FOOD.minutes, -1), ...(fishes ? [] : paying(day, FOOD.gold))],
      day === 0 && !fishes ? means.food : undefined,
    ),
  );
  const pace = minutesToWater(outlook, 1);
  const thirst = days.map((day) => staminaToWater(outlook, day));
  // Each meal in a day's watering costs its calls however little is left to do, so the field ends where one does.
  const rounds = 1 + player.choose('meals for the watering', [0, 1, 2, 3]);
  const reach = thirst.map((points) => Math.floor((rounds * (farmer.maxStamina - 10)) / points));
  const byHand = reach.at(-1) ?? 0;
  const cans = reach.map((tiles) => program.limit(tiles));

  const sprinkled = sprinkledTiles(state);
  const growing = tilesWhere(state, ({ crop }) => crop?.dead === false).map((at) => {
    const { crop, soil } = state.tile(FARM, at) ?? {};
    return {
      name: crop?.name,
      left: crop?.daysLeft,
      isSprinkled: sprinkled.has(tileKey(at)),
      isWet: soil === 'wet',
    };
  });
  const sowings: Season['sowings'][number][] = [];
  const firstWaterings: Season['firstWaterings'][number][] = [];
  const plots = vacantPlots(player);
  const [handGround, sprinkledGround] = [false, true].map((isSprinkled) => {
    const own = plots.filter((plot) => plot.sprinkled === isSprinkled).map(({ at }) => state.tile(FARM, at));
    const sown = growing.filter((one) => one.isSprinkled === isSprinkled).length;
    const rough = own.filter((tile) => !isReady(tile));
    const ready = sown + own.length - rough.length;
    const limits = days.map(() => program.limit(ready));
    const most = isSprinkled ? rough.length : Math.max(0, Math.min(rough.length, byHand - ready));
    const strokes =
      sum(rough.slice(0, most), (tile) => Number(!tile?.soil) + (tile?.thing ? 1.3 : 0)) / (most || 1);
    const minutes = (0.3 + 1.2 * strokes) * minutesFor('swing');
    const unbroken = program.limit(most);
    for (const day of days.filter(isTrip)) {
      const activity = program.activity(-minutes * perMinute - perCall / BATCH, [
        [unbroken, 1],
        ...working(day, minutes, strokes * stroke),
        ...limits.slice(day).map((limit): Use => [limit, -1]),
      ]);
      // Today's ground may be for seeds in the bag.
      if (day > 0) sowings.push({ day, activity });
    }
    return { limits, size: own.length };
  });

  const pricesOn = (day: number): ReadonlyMap<CropRule, number> =>
    day === 0 ? means.prices : seedsOn(outlook, today + day).prices;
  const isHeld = (crop: CropRule): boolean => countOf(farmer, crop.seedName) > 0;
  const crops = almanac.crops.filter(
    (crop) =>
      isHeld(crop) ||
      countOf(farmer, crop.name) > 0 ||
      growing.some(({ name }) => name === crop.name) ||
      days.some((day) => pricesOn(day).has(crop) && runOf(outlook, crop, today + day)),
  );
  const outlets = new Outlets(frame, crops);

  /** All that a tile takes and gives from a day on, and what its work costs. */
  const tileOf = (crop: CropRule, day: number, isSprinkled: boolean, isWet: boolean, left = crop.days) => {
    const run = runOf({ ...outlook, lastDay: today + last }, crop, today + day, left);
    if (!run) return undefined;
    const picks = Array.from(
      { length: run.harvests },
      (_, count) => run.ripe - today + count * (crop.regrowDays ?? 0),
    );
    const end = picks.at(-1) ?? day;
    const ground = (isSprinkled ? sprinkledGround : handGround)?.limits ?? [];
    const uses = ground.slice(day, crop.regrowDays ? undefined : end).map((limit): Use => [limit, 1]);
    let cost = 0;
    for (let on = day + Number(isWet); on < (isSprinkled ? day + 1 : end); on++) {
      uses.push(...working(on, pace, thirst[on] ?? 0));
      if (!isSprinkled && on < days.length) uses.push([cans[on] as number, 1]);
      cost += dry * (pace * perMinute + (isSprinkled ? 0 : perCall / byHand));
    }
    for (const on of picks) {
      const items = itemsPerHarvest(crop);
      uses.push([outlets.stockOf(crop.name, on), -items], ...working(on, minutesFor('harvest'), 0));
      uses.push(...paying(Math.max(1, on), -items * outlets.cashFor(crop.name, on)));
      cost += minutesFor('harvest') * perMinute + perCall / BATCH;
    }
    return { uses, cost };
  };

  for (const alike of groupBy(growing, (one) => JSON.stringify(one)).values()) {
    const [{ name, left, isSprinkled, isWet }] = alike as [(typeof growing)[number]];
    const crop = crops.find((one) => one.name === name);
    const uses = (crop && tileOf(crop, 0, isSprinkled, isWet, left ?? 0)?.uses) ?? [];
    add(uses.map(([limit, amount]) => [limit, amount * alike.length]));
  }

  for (const crop of crops) {
    const held = isHeld(crop) ? program.limit(countOf(farmer, crop.seedName)) : undefined;
    const trellises = crop.trellis ? program.limit(TRELLISED * (sprinkledGround?.size ?? 0)) : undefined;
    for (const day of days) {
      const price = isTrip(day) ? pricesOn(day).get(crop) : undefined;
      const isInHand = day === 0 && held !== undefined;
      // The next season's first day is the best for sowing, so the ground is left free for it.
      for (const { isSprinkled, isDry } of price === undefined && !isInHand ? [] : WAYS) {
        const growth = crop.days + Number(isDry);
        if (day + growth > seasonLeft || (crop.trellis && !isSprinkled) || (isDry && day === 0 && wet))
          continue;
        const tile = tileOf(crop, day, isSprinkled, isDry || (day === 0 && wet), growth);
        if (!tile) continue;
        const uses = [...tile.uses, ...working(day, (day === 0 ? 1.3 : 3) * minutesFor('sow'), 0)];
        if (trellises !== undefined) uses.push([trellises, 1]);
        const cost = tile.cost + minutesFor('sow') * perMinute + (day === 0 ? 0 : perCall / BATCH);
        const ofBag = isInHand ? [program.activity(-cost, [...uses, [held, 1]])] : [];
        const bought =
          price === undefined ? [] : [program.activity(-cost - price, [...uses, ...paying(day, price)])];
        sowings.push(...bought.map((activity) => ({ day, crop, activity })));
        if (day === 0 && isSprinkled)
          firstWaterings.push(...[...ofBag, ...bought].map((activity) => ({ crop, activity, isDry })));
      }
    }
  }
  // What is growing may already take more than a day's strength, and must be eaten for.
  const owed = strength.map((limit) => Math.max(0, -(program.limits[limit] ?? 0)));
  for (const [limit, amount] of program.limits.entries()) program.limits[limit] = Math.max(0, amount);
  return { program, sowings, firstWaterings, purses, meals, owed };
}
