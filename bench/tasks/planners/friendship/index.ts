// The friendship planner. Each morning it budgets for all the days that are left, and does that day's part.
import type { Planner } from '../routines/planner.js';
import { Budget } from './budget.js';
import { gather, trade } from './chores.js';
import { Terms, weekOf } from './gifts.js';
import { makeRounds } from './rounds.js';
import type { ChoreKind } from './supplies.js';

const TRADE: readonly ChoreKind[] = ['ship', 'sell', 'sow', 'buy'];

export const friendship: Planner<Terms> = {
  terms: Terms,
  activities: ['bag', 'crops', 'shopping', 'forage'],
  effort: 90,
  backwards: 0.4,
  *day(player, terms) {
    const { world } = player.state;
    const weekday = player.choose(`weekday to forage in week ${weekOf(player, world.daysPlayed)}`, [4, 6]);
    const wild: ChoreKind[] = world.day % 7 === weekday ? ['forage'] : [];
    let budget = new Budget(player, terms, ['harvest', ...wild, ...TRADE]);
    if (yield* gather(player, budget)) budget = new Budget(player, terms, TRADE);
    if (yield* trade(player, budget)) budget = new Budget(player, terms, []);
    yield* makeRounds(player, budget);
  },
};
