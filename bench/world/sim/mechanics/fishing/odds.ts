// The odds of a cast, as pure functions of who casts, with what, and where.

import { sum } from '../../../../../harness/base/collections.js';
import type { Item, Season } from '../../../../../harness/contract/protocol/state.js';
import { catalogue, plainId } from '../../core/items.js';
import { type FishRule, fishing, type Water } from './tables.js';

export interface Angler {
  /** With buffs. */
  readonly level: number;
  readonly rod: Pick<Item, 'name' | 'bait' | 'tackle'>;
  /** The fishing zone in which the bobber lies. */
  readonly zone: number;
}

export interface Conditions {
  readonly water: Water;
  readonly season: Season;
  readonly time: number;
  readonly wet: boolean;
}

type Tables = ReturnType<typeof fishing>;

/** The name of a bait's row: `Targeted Bait` for Carp Bait. */
function rowOf(bait: string): string {
  const { itemByName, itemById } = catalogue();
  return itemById.get(plainId(itemByName.get(bait)?.id ?? ''))?.name ?? bait;
}

/** The items that a row of baits stands for, itself first. */
export function baitsOfRow(row: string): string[] {
  return [...new Set([row, ...[...catalogue().itemByName.keys()].filter((name) => rowOf(name) === row)])];
}

export function gearOf({ name, bait, tackle }: Angler['rod']): Tables['rods'][string] & {
  readonly bait: Tables['baits'][string] | undefined;
  readonly tackle: Tables['tackle'][string] | undefined;
} {
  const rules = fishing();
  return {
    ...rules.rods[name],
    bait: bait && rules.baits[rowOf(bait.name)],
    tackle: tackle && rules.tackle[tackle.name],
  };
}

export function isAbout({ waters, seasons, hours, weather }: FishRule, now: Conditions): boolean {
  if (!waters.includes(now.water) || seasons?.includes(now.season) === false) return false;
  if (hours && !hours.some(([from, before]) => now.time >= from && now.time < before)) return false;
  return !weather || (weather === 'wet') === now.wet;
}

/** That the fish bites when its turn comes. */
export function biteChance(fish: FishRule, { level, rod, zone }: Angler): number {
  const { perLevel, most } = fishing().biteChance;
  const { training } = gearOf(rod);
  const short = Math.max(0, (fish.zone ?? 0) - zone);
  if (training && (fish.difficulty ?? 0) >= training.under) return 0;
  if (fish.legendary && (level < fish.legendary.level || short > 0)) return 0;
  if (fish.rare) return fish.chance + fish.rare.perLevel * level + fish.rare.perZone * zone;
  if (fish.fixed) return fish.chance;
  const chance = fish.chance * (1 - short * (fish.shallow ?? 0)) + perLevel * level;
  return Math.max(0, Math.min(most, chance * (training?.bites ?? 1)));
}

/** The wait for a bite, for a `share` from 0 for the shortest to 1 for the longest. */
export function waitMs({ level, rod }: Angler, share: number): number {
  const { least, most, perLevel, first, floor } = fishing().biteMs;
  const { bait, tackle } = gearOf(rod);
  const longest = most - perLevel * level - (tackle?.soonerMs ?? 0);
  return Math.max(floor, first * (bait?.wait ?? 1) * (least + share * (longest - least)));
}

/** What stands in for the reeling game: the chances that a hooked fish is landed, and landed perfectly. */
export function reelingOdds(difficulty: number, { level, rod }: Angler): { landed: number; perfect: number } {
  const { barPixels, reeling, help } = fishing();
  const { training, bait, tackle } = gearOf(rod);
  const barLevel = Math.max(level, training?.level ?? 0);
  const bar = barPixels.base + barPixels.perLevel * barLevel + (bait?.pixels ?? 0) + (tackle?.pixels ?? 0);
  const grip = reeling.base + reeling.perPixel * bar;
  const chanceWith = (held: number): number => 1 / (1 + Math.exp((difficulty - held) / reeling.slope));
  return {
    // Gear that helps to win a fish back does nothing to keep it inside the bar.
    landed: chanceWith(grip + sum([rod.name, rod.tackle?.name ?? ''], (name) => help[name] ?? 0)),
    perfect: chanceWith(grip - reeling.perfect),
  };
}

const TOP_LEVEL = 10;
const TOP_ZONE = 5;

/** 0 for normal, 1 for silver and 2 for gold, from two even draws. */
export function gradeBySize({ level, zone }: Angler, skillDraw: number, spreadDraw: number): number {
  const { spread, silver, gold } = fishing().size;
  const least = Math.floor(level / 2);
  const skill = 2 * (least + Math.floor(skillDraw * Math.max(0, TOP_LEVEL / 2 - least)));
  const size = (zone / TOP_ZONE) * ((skill + 2) / TOP_LEVEL) * (1 + spread * (2 * spreadDraw - 1));
  return [silver, gold].filter((from) => size >= from).length;
}
