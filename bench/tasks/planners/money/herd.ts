// What an animal will bring in, and which kind is best for a place in a barn or a coop.
import type { Animal } from '../../../../harness/contract/protocol/animals.js';
import { countOf } from '../../../../harness/tools/farmer/bag.js';
import { dateOf } from '../../../world/sim/core/calendar.js';
import { catalogue } from '../../../world/sim/core/items.js';
import {
  animalRules,
  isAtLeast,
  isSpecies,
  type Species,
} from '../../../world/sim/mechanics/animals/tables.js';
import { forecastOf, type Outlook } from './outlook.js';
import { bestPriceOf } from './recipes.js';

export function herdOf({ player }: Outlook): (Animal & { name: string })[] {
  const all = player.offers('tend') && player.may('animals') ? [...player.state.animals] : [];
  return all
    .filter(([, { type }]) => isSpecies(type))
    .map(([name, animal]) => ({ ...animal, name }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** What a well-kept adult brings in a day. */
export function yieldOf(outlook: Outlook, { produce, deluxe, every }: Species): number {
  const price = (id: string): number => bestPriceOf(outlook, catalogue().itemById.get(id)?.name ?? '');
  const better = deluxe && !deluxe.lucky ? 0.4 * (price(deluxe.item) - price(produce)) : 0;
  return (price(produce) + better) / every;
}

/** The share of days on which rain keeps the animals in. */
export const WET_SHARE = 0.2;
/** The share of its produce that is taken, and of the days on which it is petted. */
const DILIGENCE = 0.85;
/** What quality adds to a truffle, which follows the farmer's foraging. */
const TRUFFLE_QUALITY = 1.2;

export function breedPriceOf({ breed }: Species): number {
  return animalRules().breeds[breed]?.price ?? 0;
}

/** Its produce from `wait` days on, and its price on the last day. */
export function worthToTheEnd(outlook: Outlook, kind: Species, friendship: number, wait: number): number {
  const { care, resale, truffleFriendship } = animalRules();
  const { daysLeft } = outlook.player;
  const fondness = (day: number): number =>
    Math.min(care.most, friendship + DILIGENCE * (care.petted + care.grazed / 2) * day);
  // A pig digs only outdoors, and again after each truffle with a chance that grows with its friendship.
  const truffles = (day: number): number =>
    dateOf(outlook.today + day).season === 'winter'
      ? 0
      : (TRUFFLE_QUALITY * (1 - WET_SHARE)) / (1 - fondness(day) / truffleFriendship);
  let count = 0;
  for (let day = wait; day < daysLeft; day++) count += kind.taken === 'dug' ? truffles(day) : DILIGENCE;
  return count * yieldOf(outlook, kind) + breedPriceOf(kind) * (resale + fondness(daysLeft - 1) / care.most);
}

/** Whether the purse has no better use: the season's seeds are all bought. */
export function isMoneyIdle({ player, premium, terms }: Outlook): boolean {
  const isSown = forecastOf(player)?.trips.every((day) => day < player.day) ?? false;
  return isSown && premium < 1.05 && terms.bills.every(({ day }) => day <= player.day);
}

export interface Newcomer {
  readonly kind: Species;
  readonly cost: number;
  /** With its cost paid, but not its hay or its calls. */
  readonly gain: number;
}

/** The best that a kind of building can house, within a budget. */
export function newcomerFor(
  outlook: Outlook,
  building: Parameters<typeof isAtLeast>[0],
  budget: number,
): Newcomer | undefined {
  const { player } = outlook;
  const { breeds, species } = animalRules();
  const interest = (): number =>
    isMoneyIdle(outlook) ? 0 : player.choose('interest on animals', [1, 0.2, 2.5]);
  const [best] = Object.values(species)
    .flatMap((kind) => {
      const { price, requires } = breeds[kind.breed] ?? {};
      const hasTool = ['floor', 'dug'].includes(kind.taken) || countOf(player.state.farmer, kind.taken) > 0;
      if (!price || price > budget || !requires || !isAtLeast(building, requires) || !hasTool) return [];
      return { kind, cost: price, gain: worthToTheEnd(outlook, kind, 0, kind.matures + 1) - price };
    })
    .sort((a, b) => b.gain - a.gain - interest() * (b.cost - a.cost));
  return best;
}
