import { z } from 'zod';
import { rectAround } from '../../contract/protocol/geometry.js';
import type { GameState } from '../../contract/protocol/mirror.js';
import { ALL } from '../../contract/session/show.js';
import { defineTool, done, refused, type Tool, type ToolResult } from '../../contract/session/tool.js';
import { matchName, unknownName } from '../../contract/text/nearest.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { groundAt } from '../paths/ground.js';
import { describeEveryone, describeStanding } from './people.js';
import { describeGround } from './surroundings.js';

const RADIUS = 9;

function find(who: string, state: GameState): ToolResult {
  const name = matchName(who, [...state.villagers.keys(), ALL]);
  if (!name) return refused(unknownName('villager', who, state.villagers.keys()));
  const villager = state.villagers.get(name);
  return done(villager ? describeStanding(name, villager, state) : describeEveryone(state).join('\n'));
}

export const inspect: Tool = defineTool({
  name: 'inspect',
  description: `List what is within ${RADIUS} tiles of you, or of x,y; or find a villager, or all.`,
  args: z.object({ x: z.int().optional(), y: z.int().optional(), villager: z.string().optional() }),
  async run({ x, y, villager }, game) {
    const state = await game.read();
    if (villager?.trim()) return find(villager, state);
    const { farmer } = state;
    const centre = { x: x ?? farmer.x, y: y ?? farmer.y };
    if (!groundAt(state, farmer.location, centre)) return refused(`that is outside ${farmer.location}.`);
    const lines = describeGround(state, [rectAround(centre, RADIUS)], centre);
    return done([`${farmer.location} around ${formatPoint(centre)}:`, ...lines].join('\n'));
  },
});
