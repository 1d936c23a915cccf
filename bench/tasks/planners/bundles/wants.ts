// What the bundles still lack, and what each thing would add to the score.
import { z } from 'zod';
import { type BundleNeed, heldFor } from '../../../../harness/contract/protocol/community.js';
import { sum } from '../../../base/collections.js';
import type { Play, Player } from '../routines/planner.js';

export const Terms = z.strictObject({
  /** What finishing a bundle adds, where each need that is met adds 1. */
  bonus: z.number().default(0),
});
export type Terms = z.infer<typeof Terms>;

export interface Want {
  readonly need: BundleNeed;
  /** How many more the bag must gain. */
  readonly short: number;
  readonly points: number;
}

/** Something that could be done now. */
export interface Job {
  /** The same for every day's job of this kind, since search decides by it. */
  readonly name: string;
  /** What it should add to the score. */
  readonly points: number;
  readonly calls: number;
  /** How many more days it can be put off. */
  readonly slack: number;
  play(): Play;
}

/** The bundles that these routines can finish. In any other, a need is worth its own point and no more. */
const WITHIN_REACH =
  /^(Summer|Fall) |Quality Crops|Construction|(River|Lake|Ocean) Fish|Night Fishing|Crab Pot|Blacksmith|Geologist|Adventurer/;

/** A bundle's bonus is shared among the needs that the bag cannot meet yet. */
export function wantsOf({ state }: Player, { bonus }: Terms): Want[] {
  return [...state.bundles].flatMap(([name, { needs, missing }]) => {
    const lacking = needs
      .map((need, index) => {
        const twins = needs.slice(0, index + 1).filter((other) => other.name === need.name);
        return { need, short: sum(twins, ({ count }) => count) - heldFor(need, state.farmer.bag) };
      })
      .filter(({ short }) => short > 0);
    const open = missing - (needs.length - lacking.length);
    const points = 1 + (WITHIN_REACH.test(name) ? bonus / open : 0);
    return open > 0 ? lacking.map((want) => ({ ...want, points })) : [];
  });
}

/** What a haul should add, given how many of each item it brings on average. */
export function pointsOf(wants: readonly Want[], haul: ReadonlyMap<string, number>): number {
  return sum(wants, ({ need, short, points }) => {
    const mean = haul.get(need.name) ?? 0;
    return points * (short === 1 ? 1 - Math.exp(-mean) : Math.min(1, mean / short) ** 2);
  });
}

export function addTo(haul: Map<string, number>, name: string, count: number): void {
  haul.set(name, (haul.get(name) ?? 0) + count);
}

const SEASON = 28;

/** The days after today that are left of both the season and the episode. */
export function slackInSeason({ state, daysLeft }: Player): number {
  return Math.min(daysLeft - 1, SEASON - state.world.day);
}

/** The needs of all unfinished bundles, whether or not the bag can meet them. */
export function needsOf({ state }: Player): BundleNeed[] {
  return [...state.bundles.values()].flatMap(({ needs, missing }) => (missing > 0 ? needs : []));
}
