import { z } from 'zod';
import { TOTEMS, WARP_TOTEMS } from '../../contract/protocol/totems.js';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act } from '../paths/act.js';
import { countOf } from './bag.js';
import { findStack, NO_EFFECT, slotNamed } from './stacks.js';

export const useTotem: Tool = defineTool({
  name: 'use_totem',
  description: 'Use up a Warp Totem or a Rain Totem.',
  args: z.object({ item: z.string() }),
  async run({ item }, game) {
    const { farmer: before, world, counters } = await game.read();
    const stack = findStack(before.bag, item);
    if (typeof stack === 'string') return refused(stack);
    const { name } = stack;
    if (!TOTEMS.includes(name)) return refused(`${name} is none of: ${TOTEMS.join(', ')}.`);
    const destination = WARP_TOTEMS.get(name);
    if (!destination && world.tomorrow === 'rain') return refused('rain is already forecast for tomorrow.');

    const deed = `activated.${name}`;
    const earlier = counters.get(deed) ?? 0;
    const slot = slotNamed(before.bag, name);
    const { state, setback } = await act(game, { type: 'use', slot, x: before.x, y: before.y + 1 });
    const { farmer } = state;
    const isSpent =
      countOf(farmer, name) < countOf(before, name) && (state.counters.get(deed) ?? 0) > earlier;
    if (!isSpent) return refused(`did not use the ${name}: ${setback?.why ?? NO_EFFECT}.`);
    if (destination)
      return farmer.location === destination
        ? done(`warped to ${destination} ${formatPoint(farmer)}.`)
        : refused(`the ${name} is used up, but you are on ${farmer.location}.`);
    return state.world.tomorrow === 'rain'
      ? done('rain is now forecast for tomorrow.')
      : refused(`the ${name} is used up, but the forecast is still ${state.world.tomorrow}.`);
  },
});
