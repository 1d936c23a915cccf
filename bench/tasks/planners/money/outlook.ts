// What one day's decisions are weighed by: the prices of a call, a minute and a point of stamina.
import { z } from 'zod';
import { isWet } from '../../../world/sim/core/calendar.js';
import { type Almanac, almanacOf } from '../routines/almanac.js';
import { spareCalls } from '../routines/budget.js';
import type { Player } from '../routines/planner.js';

export const Terms = z.strictObject({
  /** What the score takes off for each catch. */
  levy: z.number().min(0).default(0),
  /** From the morning of each `day` of the episode, the purse must hold `keep`. */
  bills: z.array(z.strictObject({ day: z.int().min(2), keep: z.int().min(0) })).default([]),
});
export type Terms = z.infer<typeof Terms>;

export interface Outlook {
  readonly player: Player;
  readonly terms: Terms;
  readonly almanac: Almanac;
  /** Owns what is worked out once a day. */
  readonly morning: object;
  /** In days played, as is `lastDay`. */
  readonly today: number;
  readonly lastDay: number;
  readonly wet: boolean;
  /** Whether a bill falls due in a day or two that the purse does not cover. */
  readonly isPressed: boolean;
  /** In minutes since midnight. */
  readonly bedtime: number;
  /** What the best other use of each would earn. */
  readonly perCall: number;
  readonly perStamina: number;
  perMinute: number;
}

/** The last day's calls: a harvest, a round of the machines, and the bin, with one for each animal that is sold. */
function callsForTheEnd(player: Player): number {
  return 4 + (player.offers('livestock') ? Math.min(12, player.state.animals.size) : 0);
}

/**
 * The best price is the same all through, and search looks for it. It is only nudged by how fast calls are being
 * spent, and more so towards the end, when a wrong price can no longer be made good.
 */
function priceOfCall(player: Player): number {
  const { decisions, days = 1 } = player.briefing.limits;
  const price = player.choose('price of a call', [300, 100, 150, 220, 400, 520, 680, 900]);
  if (player.daysLeft === 1) return player.callsLeft > 2 * callsForTheEnd(player) ? 0.1 * price : price;
  const daily = Math.max(0.1, (spareCalls(player) - callsForTheEnd(player)) / player.daysLeft);
  return price * ((decisions / days - 1.5) / daily) ** (1.5 + (2 * player.day) / days);
}

/** Money that comes while there is too little to invest is worth more than its face. */
function premiumOnMoney(player: Player): number {
  const isShort = player.state.farmer.money < 5000 && player.daysLeft > 2 * player.day;
  return isShort ? player.choose('premium on early money', [1.5, 1, 2.2]) : 1;
}

export function outlookOf(player: Player, terms: Terms): Outlook {
  const { daysPlayed, weather } = player.state.world;
  const isPressed = terms.bills.some(
    ({ day, keep }) => day <= player.day + 2 && keep > player.state.farmer.money,
  );
  return {
    isPressed,
    player,
    terms,
    almanac: almanacOf(player),
    morning: {},
    today: daysPlayed,
    lastDay: daysPlayed + player.daysLeft - 1,
    wet: isWet(weather),
    bedtime: 25 * 60 + 50,
    perCall: (priceOfCall(player) * (isPressed ? 0.4 : 1)) / premiumOnMoney(player),
    perStamina: 2,
    perMinute: 0,
  };
}

/** The money that can be spent now, with the bills that are due before it could be earned again held back. */
export function spendable({ player, terms }: Outlook): number {
  const { money } = player.state.farmer;
  if (terms.bills.length === 0) return money;
  const daily = player.choose('income counted on', [800, 500, 1200, 1800]);
  const held = terms.bills.map(({ day, keep }) => keep - daily * Math.max(0, day - player.day - 1));
  return money - Math.max(0, ...held);
}
