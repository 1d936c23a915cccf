import { z } from 'zod';
import { act } from '../nav/act.js';
import { groundAt } from '../nav/ground.js';
import { walkUntil } from '../nav/walk.js';
import { DIRECTIONS, type Point } from '../protocol/geometry.js';
import { GROUND } from '../protocol/state.js';
import { slotOfKind } from './bag.js';
import { defineTool, done, refused, type Tool } from './tool.js';

export const refill: Tool = defineTool({
  name: 'refill',
  description: 'Fill the watering can at the nearest water on this map.',
  args: z.object({}),
  async run(_, game) {
    const state = await game.read();
    const { can, location } = state.farmer;
    const slot = slotOfKind(state.farmer, 'can');
    if (!can || slot === undefined) return refused('you have no watering can.');
    if (can.water >= can.capacity) return refused('the can is already full.');
    if (!state.maps.get(location)?.rows.some((row) => row.includes(GROUND.water))) {
      return refused(`${location} has no water.`);
    }

    const waterBeside = ({ x, y }: Point): Point | undefined =>
      DIRECTIONS.map((step) => ({ x: x + step.x, y: y + step.y })).find(
        (at) => groundAt(state, location, at) === GROUND.water,
      );
    const walk = await walkUntil(game, (at) => waterBeside(at) !== undefined);
    const source = waterBeside((await game.read()).farmer);
    if (walk || !source) return refused(`did not reach water: ${walk?.why ?? 'the walk fell short'}.`);

    const after = await act(game, { type: 'use', slot, ...source });
    const level = after.state.farmer.can?.water ?? 0;
    if (level > can.water) return done(`the can holds ${level}.`);
    return refused(`the can did not fill: ${after.setback?.why ?? 'the game shows no more water in it'}.`);
  },
});
