// The friendship planner. Each morning it shares out all that it has or will have, and makes that day's visits.
import { ripeBeds } from '../routines/beds.js';
import { tilesWhere, workField } from '../routines/field.js';
import type { Planner } from '../routines/planner.js';
import { Terms, weekOf } from './gifts.js';
import { makeRounds } from './rounds.js';
import { buyGifts, gatherGifts, growGifts, shipSurplus } from './supplies.js';

export const friendship: Planner<Terms> = {
  terms: Terms,
  activities: ['bag', 'crops', 'shopping', 'forage'],
  effort: 150,
  backwards: 0.4,
  *day(player, terms) {
    const { day, state, notes } = player;
    const week = weekOf(player, state.world.daysPlayed);
    const ripe = ripeBeds(player);
    const isRipening = tilesWhere(state, ({ crop }) => crop?.daysLeft === 1).length > 0;
    if (
      ripe.length > 0 &&
      !player.choose(`put off the harvest of day ${day}`, isRipening ? [true, false] : [false, true])
    ) {
      yield* workField(player, 'harvest', ripe);
      yield* shipSurplus(player, terms);
    }
    if (
      player.may('forage') &&
      state.world.day % 7 === player.choose(`weekday to forage in week ${week}`, [-1, 0, 5])
    )
      yield* gatherGifts(player, terms);
    if (player.may('crops') && (ripe.length > 0 || !notes.sown)) yield* growGifts(player, terms);
    if (player.may('shopping')) yield* buyGifts(player, terms);
    yield* makeRounds(player, terms);
  },
};
