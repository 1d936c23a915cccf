import { z } from 'zod';
import type { GamePort } from '../../contract/protocol/port.js';
import { wellTiles } from '../../contract/protocol/ranch.js';
import { GROUND } from '../../contract/protocol/state.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { goToFarm, mayLeaveForFarm } from '../paths/home.js';
import { reachWater } from '../paths/spots.js';
import { slotOfKind } from './bag.js';

export async function fillCan(game: GamePort): Promise<ToolResult> {
  const state = await game.read();
  const { can } = state.farmer;
  const slot = slotOfKind(state.farmer, 'can');
  if (!can || slot === undefined) return refused('you have no watering can.');
  if (can.water >= can.capacity) return refused('the can is already full.');
  const isDry = !state.maps.get(state.farmer.location)?.rows.some((row) => row.includes(GROUND.water));
  const refusal = isDry && mayLeaveForFarm(state) && (await goToFarm(game));
  if (refusal) return refusal;
  const source = await reachWater(game, wellTiles(state));
  if (typeof source === 'string') return refused(source);

  const after = await act(game, { type: 'use', slot, ...source });
  const level = after.state.farmer.can?.water ?? 0;
  if (level > can.water) return done(`the can holds ${level}.`);
  return refused(`the can did not fill: ${after.setback?.why ?? 'the game shows no more water in it'}.`);
}

export const refill: Tool = defineTool({
  name: 'refill',
  description: 'Fill the watering can at the nearest water.',
  args: z.object({}),
  run: (_, game) => fillCan(game),
});
