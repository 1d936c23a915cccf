// The friendship planner. Each morning it shares out all that it has or will have, and makes that day's visits.
import { z } from 'zod';
import { ripeBeds } from '../routines/beds.js';
import { tilesWhere, workField } from '../routines/field.js';
import type { Planner } from '../routines/planner.js';
import { makeRounds } from './rounds.js';
import { buyGifts, gatherGifts, growGifts } from './supplies.js';

export const friendship: Planner = {
  terms: z.strictObject({}),
  activities: ['chats', 'gifts'],
  effort: 90,
  *day(player) {
    const { day, state } = player;
    // Giving away only what the farmer starts with is the activity `gifts`.
    const supplies = player.may('supplies');
    const foragingDay = supplies ? player.choose('day to forage', [0, 2, 5, 8, 10]) : 0;
    const shoppingDay = supplies ? player.choose('day to shop', [1, 2, 4, 7]) : 0;

    const ripe = ripeBeds(player);
    const isRipening = tilesWhere(state, ({ crop }) => crop?.daysLeft === 1).length > 0;
    if (ripe.length > 0 && !(isRipening && player.choose(`put off the harvest of day ${day}`, [false, true])))
      yield* workField(player, 'harvest', ripe);
    if (day === foragingDay) yield* gatherGifts(player);
    if (supplies && day === 1) yield* growGifts(player);
    if (day === shoppingDay) {
      yield* makeRounds(player, 13 * 60);
      yield* buyGifts(player);
    }
    yield* makeRounds(player);
  },
};
