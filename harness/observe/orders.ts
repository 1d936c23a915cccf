import type { GameState } from '../contract/protocol/mirror.js';
import { UPGRADES } from '../contract/protocol/shops.js';
import { weekdayOf } from '../contract/text/clock.js';

/** What the farmer has paid for at Clint's or Joja's, and when it is ready. */
export function describeOrders({ orders }: GameState): string[] {
  const parts = [...orders].map(([name, { due }]) => {
    if (due !== undefined) return `${name} (ready on ${weekdayOf(due)})`;
    return UPGRADES.includes(name) ? `${name} (ready: buy it at Blacksmith for 0g)` : name;
  });
  return parts.length > 0 ? [`Paid for: ${parts.join(', ')}`] : [];
}
