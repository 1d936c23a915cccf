// What the bundles still lack, and what each thing would add to the score.
import { z } from 'zod';
import { sum } from '../../../../harness/base/collections.js';
import { type BundleNeed, heldFor } from '../../../../harness/contract/protocol/community.js';
import type { Play, Player } from '../routines/planner.js';
import { comingIn, daysToGet, keyOf } from './prospects.js';

export const Terms = z.strictObject({
  /** What finishing a bundle adds, where each need that is met adds 1. */
  bonus: z.number().default(0),
  /** What finishing a room adds. */
  room: z.number().default(0),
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
  /** Search tells jobs apart by it. */
  readonly name: string;
  /** What it should add to the score. */
  readonly points: number;
  readonly calls: number;
  /** How many more days it can be put off. */
  readonly slack: number;
  play(): Play;
}

/** An unfinished bundle, once the bag and all that is coming have been shared out. */
interface Standing {
  readonly room: string;
  /** How many more needs it takes than are provided for. */
  readonly open: number;
  /** The needs that can still be met. */
  readonly lacking: readonly Omit<Want, 'points'>[];
}

/** A bundle that has no choice of needs is served first. The vault's are left out. */
function standingsOf(player: Player): Standing[] {
  const { bundles, farmer } = player.state;
  const stock = comingIn(player);
  const counted = new Set<string>();
  const unfinished = [...bundles].filter(([, { missing, gold }]) => missing > 0 && !gold);
  return unfinished
    .sort(
      ([a, one], [b, other]) =>
        one.needs.length - one.missing - (other.needs.length - other.missing) || (a < b ? -1 : 1),
    )
    .map(([, { room, needs, missing }]) => {
      let met = 0;
      const lacking = needs.flatMap((need) => {
        const key = keyOf(need);
        const held = (stock.get(key) ?? 0) + (counted.has(key) ? 0 : heldFor(need, farmer.bag));
        const isMet = held >= need.count && met < missing;
        counted.add(key);
        stock.set(key, held - (met < missing ? need.count : 0));
        met += Number(isMet);
        return !isMet && daysToGet(player, need.name) > 0
          ? { need, short: Math.ceil(need.count - held) }
          : [];
      });
      return { room, open: missing - met, lacking };
    });
}

function canBeFinished({ open, lacking }: Standing): boolean {
  return lacking.length >= open;
}

/** The bonus of a bundle, and of its room, is shared among the needs that it is still short of. */
export function wantsOf(player: Player, terms: Terms): Want[] {
  const standings = standingsOf(player);
  return standings.flatMap((standing) => {
    const { open, lacking } = standing;
    const room = standings.filter((other) => other.room === standing.room);
    const points =
      1 +
      (canBeFinished(standing) ? terms.bonus / open : 0) +
      (room.every(canBeFinished) ? terms.room / sum(room, (other) => other.open) : 0);
    return open > 0 ? lacking.map(({ need, short }) => ({ need, short, points })) : [];
  });
}

/** What a haul should add, given how many of each item it brings on average. */
export function pointsOf(wants: readonly Want[], haul: ReadonlyMap<string, number>): number {
  return sum(wants, ({ need, short, points }) => {
    const mean = haul.get(need.name) ?? 0;
    const chance = 1 - Math.exp(-mean);
    return points * (short <= 2 ? chance ** short : Math.min(1, mean / short) ** 2);
  });
}

/** The needs of all unfinished bundles, whether or not the bag can meet them. */
export function needsOf({ state }: Player): BundleNeed[] {
  return [...state.bundles.values()].flatMap(({ needs, missing }) => (missing > 0 ? needs : []));
}
