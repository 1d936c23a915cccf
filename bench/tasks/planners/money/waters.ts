// What each water pays, from the odds of a cast.

import { sum } from '../../../../harness/base/collections.js';
import { TICKS_PER_SECOND } from '../../../../harness/contract/protocol/actions.js';
import { isForestPond, longestCast } from '../../../../harness/contract/protocol/angling.js';
import { parseTileKey } from '../../../../harness/contract/protocol/geometry.js';
import { findBanks } from '../../../../harness/tools/paths/banks.js';
import { QUALITIES } from '../../../world/sim/core/items.js';
import { rules } from '../../../world/sim/core/rules.js';
import {
  type Angler,
  biteChance,
  gradeBySize,
  isAbout,
  reelingOdds,
  waitMs,
} from '../../../world/sim/mechanics/fishing/odds.js';
import { type FishRule, fishing, type Water } from '../../../world/sim/mechanics/fishing/tables.js';
import { journey, minutesIn, type Place, stepsFrom, timeAt } from '../routines/clock.js';
import { remembered } from '../routines/memo.js';
import { priceOf } from './market.js';
import type { Outlook } from './outlook.js';

/** Where the `fish` tool will stand on a map. */
export interface Bank extends Place {
  readonly water: Water;
  readonly zone: number;
}

export type Gear = Pick<Angler, 'level' | 'rod'>;

const knownBanks = remembered<Bank[]>();

export function banksFor({ player: { start } }: Pick<Outlook, 'player'>, level: number): Bank[] {
  return knownBanks(start, longestCast(level, { x: 0, y: 1 }), () => {
    const waters = Object.entries(fishing().waters).flatMap(([location, shares]) =>
      Object.keys(shares).map((water) => ({ location, water: water as Water })),
    );
    return [...waters, { location: 'Forest', water: 'pond' as const }].flatMap(({ location, water }) => {
      const map = start.maps.get(location);
      if (!map) return [];
      const steps = stepsFrom(map, journey(start, start.farmer, location).at);
      const banks = findBanks(map, level, (at) => isForestPond(location, at) === (water === 'pond'));
      const [best] = [...banks]
        .flatMap(([zone, aims]) => [...aims.keys()].map((key) => ({ ...parseTileKey(key), zone })))
        .filter((bank) => Number.isFinite(steps(bank)))
        .sort((a, b) => b.zone - a.zone || steps(a) - steps(b));
      return best ? { ...best, zone: Math.max(0, best.zone), location, water } : [];
    });
  });
}

/** What a cast brings of one kind, on average. `worth` counts a catch by its quality's share of the price. */
export interface Share {
  readonly name: string;
  readonly count: number;
  readonly worth: number;
  readonly experience: number;
}

/** Evenly spread draws, over which chances are averaged. */
const DRAWS = [0.1, 0.3, 0.5, 0.7, 0.9];

export function sharesOf(about: readonly FishRule[], angler: Angler): Share[] {
  const points = fishing().catchExperience;
  const grades = DRAWS.flatMap((skill) => DRAWS.map((size) => gradeBySize(angler, skill, size)));
  const quality = (raised: number): number =>
    sum(grades, (grade) => QUALITIES[grade > 0 ? grade + raised : 0] ?? 0) / grades.length;
  // A legendary fish is landed once, and so is no part of a day's average.
  const biters = about
    .filter(({ legendary }) => !legendary)
    .map((fish) => ({ fish, bites: biteChance(fish, angler) }));
  return biters.map(({ fish, bites }) => {
    const rivals = biters.filter((other) => other.fish !== fish);
    const isFirst = sum(DRAWS, (turn) => rivals.reduce((free, one) => free * (1 - one.bites * turn), 1));
    const hooked = (bites * isFirst) / DRAWS.length;
    const { name, difficulty } = fish;
    if (!difficulty) return { name, count: hooked, worth: hooked, experience: hooked * points.perQuality };
    const { landed, perfect } = reelingOdds(difficulty, angler);
    const bonus = rules().pricePerQuality * ((landed - perfect) * quality(0) + perfect * quality(1));
    const base = (quality(0) + 1) * points.perQuality + difficulty / points.difficultyPerPoint;
    const experience = hooked * base * (landed + perfect * (points.perfect - 1));
    return { name, count: hooked * landed, worth: hooked * (landed + bonus), experience };
  });
}

export function minutesPerCast(gear: Gear): number {
  const { cast, windUp, lift } = fishing().fishingTicks;
  return minutesIn(cast + windUp + lift + (waitMs({ ...gear, zone: 0 }, 0.5) * TICKS_PER_SECOND) / 1000);
}

export function staminaPerCast({ level }: Gear): number {
  const { base, perLevel } = fishing().castStamina;
  return base - perLevel * level;
}

/** A level adds about this much to a day's fishing. */
const GAIN_OF_LEVEL = 200;

function worthOfExperience({ player }: Outlook, level: number): number {
  const { levelExperience } = rules();
  const span = (levelExperience[level] ?? Number.POSITIVE_INFINITY) - (levelExperience[level - 1] ?? 0);
  return Math.min(2, (GAIN_OF_LEVEL * (player.daysLeft - 1)) / span);
}

const knownShares = remembered<Share[]>();

/** What fishing a bank between two times brings in, less the stamina that it takes. */
export function takingsAt(outlook: Outlook, bank: Bank, gear: Gear, from: number, until: number): number {
  const { almanac, player, wet, perStamina, terms } = outlook;
  const { season } = player.state.world;
  const { water, zone } = bank;
  const hour = (start: number): Share[] =>
    knownShares(
      almanac,
      `${water} ${zone} ${season} ${wet} ${start} ${gear.level} ${gear.rod.bait?.name}`,
      () =>
        sharesOf(
          almanac.fish.filter((fish) => isAbout(fish, { water, season, wet, time: timeAt(start) })),
          { ...gear, zone },
        ),
    );
  const perPoint = worthOfExperience(outlook, gear.level);
  // The levy is not paid until the end, so the first days' fish are a loan to buy seeds with.
  const isLoan = terms.levy > 0 && player.day <= player.choose('days of fishing for cash', [3, 0, 6, 10]);
  const costOfCast = staminaPerCast(gear) * perStamina + (isLoan ? 0.3 : 1) * terms.levy;
  const pace = minutesPerCast(gear);
  const landed = new Map<string, number>();
  let takings = 0;
  for (let start = from - (from % 60); start < until; start += 60) {
    const casts = Math.max(0, Math.min(until, start + 60) - Math.max(from, start)) / pace;
    takings -= casts * costOfCast;
    for (const { name, count, worth, experience } of hour(start)) {
      const before = landed.get(name) ?? 0;
      landed.set(name, before + casts * count);
      takings += casts * (worth * priceOf(outlook, name, 0, before) + experience * perPoint);
    }
  }
  return takings;
}

const DAY = { from: 8 * 60, until: 24 * 60 };

/** What a minute earns over a dry day at the best water. */
export function rateWith(outlook: Outlook, gear: Gear): number {
  const takings = banksFor(outlook, gear.level).map((bank) =>
    takingsAt({ ...outlook, wet: false }, bank, gear, DAY.from, DAY.until),
  );
  return Math.max(0, ...takings) / (DAY.until - DAY.from);
}
