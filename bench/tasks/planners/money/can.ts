// The watering can: how far a filling goes, and its upgrades at the blacksmith's.
import { chargedTiles, TIERS, tierOfName } from '../../../../harness/contract/protocol/grounds.js';
import { countOf, itemsOf } from '../../../../harness/tools/farmer/bag.js';
import { rules } from '../../../world/sim/core/rules.js';
import { services } from '../../../world/sim/mechanics/shops/tables.js';
import { call } from '../routines/planner.js';
import type { Outlook } from './outlook.js';
import type { Wish } from './wishes.js';

const CAN = 'Watering Can';

function orderedCan({ player }: Outlook): string | undefined {
  return [...player.state.orders.keys()].find((name) => name.endsWith(CAN));
}

function tierOfCan(outlook: Outlook): number {
  const held = itemsOf(outlook.player.state.farmer).find(({ kind }) => kind === 'can');
  return tierOfName(held?.name ?? orderedCan(outlook) ?? CAN);
}

/** The share of a charge's tiles that usually need water. */
const USUAL_FIT = 0.8;

/** What watering one tile takes. A charged use waters several, but skill eases it no more than a plain one. */
export function wateringOf(
  outlook: Outlook,
  level: number,
): { stamina: number; ticks: number; fillings: number } {
  const { swingStamina, actionTicks, stepTicks, canCapacity } = rules();
  const tier = tierOfCan(outlook);
  const tiles = Math.max(1, USUAL_FIT * chargedTiles({ x: 0, y: 0 }, { x: 0, y: 1 }, tier).length);
  return {
    stamina: (swingStamina.base * (tier + 1) - swingStamina.perLevel * level) / tiles,
    ticks:
      (actionTicks.water + tier * actionTicks.charge + (tier > 0 ? 2.5 : 1.2) * stepTicks.slowed) / tiles,
    fillings: (tier + 1) / tiles / (canCapacity[tier] ?? 1),
  };
}

export function isCharged(outlook: Outlook): boolean {
  return tierOfCan(outlook) > 0;
}

/** With fewer days left than this, no upgrade is begun. */
const DAYS_TO_REPAY = 24;

/** The bars for the upgrades that are still wanted, the next one first. Search finds how far it pays to go. */
export function barsWanted(outlook: Outlook): string[] {
  const { player } = outlook;
  const { tiers, bars } = services().upgrades;
  const rest = tiers.slice(tierOfCan(outlook));
  if (player.daysLeft < DAYS_TO_REPAY || countOf(player.state.farmer, rest[0]?.bar ?? '') < bars) return [];
  return tiers.slice(tierOfCan(outlook), player.choose('tier of the can', [0, 2, 3])).map(({ bar }) => bar);
}

/** Seeds and animals return more, and come first. */
const WORKING_MONEY = 15_000;
/** Large enough to be worth any trip. */
const DECIDED = 20_000;

export function canWishes(outlook: Outlook, money: number): Wish[] {
  const { player, almanac, today } = outlook;
  const shop = almanac.shops.find((one) => one.services.includes('upgrades'));
  const ordered = orderedCan(outlook);
  if (!shop || (ordered && (player.state.orders.get(ordered)?.due ?? 0) > today)) return [];
  const tier = tierOfCan(outlook);
  const price = services().upgrades.tiers[tier]?.price ?? 0;
  const orders = barsWanted(outlook).length > 0 && money > price + WORKING_MONEY;
  const items = [ordered ?? [], orders ? `${TIERS[tier + 1]}${CAN}` : []].flat();
  const calls = items.map((item) => call('buy', { item, count: 1 }));
  return calls.length > 0 ? [{ shop, calls, cost: orders ? price : 0, gain: DECIDED }] : [];
}
