// The way back to the Farm and to bed.
import type { GameState } from '../../contract/protocol/mirror.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { floorOf } from '../../contract/protocol/state.js';
import { refused, type ToolResult } from '../../contract/session/tool.js';
import { travelTo } from './walk.js';

export const FARM = 'Farm';

/** A tool never leaves a floor of the mines by itself, since the farmer could not walk back to it. */
export function mayLeaveForFarm({ farmer: { location }, maps }: GameState): boolean {
  return location !== FARM && floorOf(location) === 0 && maps.has(FARM);
}

/** Walks to the Farm for a tool whose work is there. Returns the tool's result if it did not arrive. */
export async function goToFarm(game: GamePort): Promise<ToolResult | undefined> {
  const setback = await travelTo(game, FARM);
  return setback && refused(`did not reach the Farm: ${setback.why}.`);
}
