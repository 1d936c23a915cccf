// What the view says of the Farm and of bed while the farmer is away from them.
import type { GameState } from '../contract/protocol/mirror.js';
import { type Briefing, isLong } from '../contract/session/session.js';
import { describeFields } from '../tools/farmer/surroundings.js';
import { minutesToBed } from '../tools/paths/bedtime.js';
import { FARM, HOME, mayLeaveForFarm } from '../tools/paths/home.js';

/** Before this time, the walk home bears only on a long episode's plans. */
const EVENING = 2000;

export function describeWayHome(state: GameState, briefing: Briefing): string[] {
  if (state.farmer.location === HOME || (state.world.time < EVENING && !isLong(briefing))) return [];
  const minutes = minutesToBed(state);
  return [
    minutes === undefined
      ? 'No way to your bed is open.'
      : `Your bed is about ${minutes} minutes' walk away.`,
  ];
}

/** Farm work walks to the Farm, so a long episode's actor needs its tiles from elsewhere too. */
export function describeFarmFromAfar(state: GameState, briefing: Briefing): string[] {
  if (!isLong(briefing) || !mayLeaveForFarm(state)) return [];
  // A line that begins with a dash is about the farmer's own map.
  return describeFields(state, FARM).map((line) => line.replace(/^- /, `${FARM}, `));
}
