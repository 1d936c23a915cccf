// What one day's decisions are weighed by: the prices of a call, a minute and a point of stamina.
import { z } from 'zod';
import { isWet } from '../../../world/sim/core/calendar.js';
import { type Almanac, almanacOf } from '../routines/almanac.js';
import { spareCalls } from '../routines/budget.js';
import type { Player } from '../routines/planner.js';
import type { Forecast } from './sowing-plan.js';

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
  /** Whether a bill falls due by tomorrow that the purse does not cover. */
  readonly isPressed: boolean;
  /** In minutes since midnight. */
  readonly bedtime: number;
  /** What a gold that comes today grows into, while there is too little to invest. */
  premium: number;
  /** What the best other use of each would earn, in today's gold. */
  perCall: number;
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
  const price = player.choose('price of a call', [300, 100, 150, 220, 400, 520, 680, 900, 1200]);
  if (player.daysLeft === 1) return player.callsLeft > 2 * callsForTheEnd(player) ? 0.1 * price : price;
  // The field's calls are owed, and only the rest are free to be spent well or badly.
  const owed = Math.min(0.6 * (decisions / days - 1.5), Number(player.notes.fieldCalls ?? 0));
  const daily = Math.max(0.1, (spareCalls(player) - callsForTheEnd(player)) / player.daysLeft - owed);
  return price * Math.min(12, ((decisions / days - 1.5 - owed) / daily) ** (1 + (1.5 * player.day) / days));
}

export function forecastOf({ notes }: Player): Forecast | undefined {
  return notes.forecast as Forecast | undefined;
}

/** Call it again when there is a new forecast. */
export function weighMoney(outlook: Outlook): void {
  const { player, isPressed } = outlook;
  const forecast = forecastOf(player);
  const foreseen = forecast?.premiums[player.day - forecast.day] ?? 1;
  const premium = Math.max(
    isPressed ? 2.5 : 1,
    Math.min(foreseen, player.choose('most premium on money', [2, 1.3, 3, 5])),
  );
  outlook.perCall *= outlook.premium / premium;
  outlook.premium = premium;
}

export function outlookOf(player: Player, terms: Terms): Outlook {
  const { daysPlayed, weather } = player.state.world;
  const isPressed = terms.bills.some(
    ({ day, keep }) => day <= player.day + 1 && keep > player.state.farmer.money,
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
    perCall: priceOfCall(player),
    premium: 1,
    perStamina: 2,
    perMinute: 0,
  };
}

/** The money that can be spent now, with the bills that are due by tomorrow held back. */
export function spendable({ player, terms }: Outlook): number {
  const due = terms.bills.filter(({ day }) => day <= player.day + 1);
  return player.state.farmer.money - Math.max(0, ...due.map(({ keep }) => keep));
}
