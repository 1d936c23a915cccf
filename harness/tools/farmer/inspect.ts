import { z } from 'zod';
import { rectAround } from '../../contract/protocol/geometry.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { groundAt } from '../paths/ground.js';
import { describeGround } from './surroundings.js';

const RADIUS = 9;

export const inspect: Tool = defineTool({
  name: 'inspect',
  description: `List what is within ${RADIUS} tiles of you, or of x,y.`,
  args: z.object({ x: z.int().optional(), y: z.int().optional() }),
  async run({ x, y }, game) {
    const state = await game.read();
    const { farmer } = state;
    const centre = { x: x ?? farmer.x, y: y ?? farmer.y };
    if (!groundAt(state, farmer.location, centre)) return refused(`that is outside ${farmer.location}.`);
    const lines = describeGround(state, [rectAround(centre, RADIUS)], centre);
    return done([`${farmer.location} around ${formatPoint(centre)}:`, ...lines].join('\n'));
  },
});
