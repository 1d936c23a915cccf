import { z } from 'zod';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { reachWater } from '../paths/spots.js';
import { gains, isFull, slotOfKind } from './bag.js';

/** The longest wait for a bite, and the reeling after it. */
const CAST_TICKS = 3600;

export const fish: Tool = defineTool({
  name: 'fish',
  description: 'Fish at the nearest water on this map. A cast costs 8 stamina.',
  args: z.object({ casts: z.int().min(1).max(10) }),
  async run({ casts }, game) {
    const before = (await game.read()).farmer;
    const slot = slotOfKind(before, 'rod');
    if (slot === undefined) return refused('there is no fishing rod in the bag.');
    const water = await reachWater(game);
    if (typeof water === 'string') return refused(water);
    let made = 0;
    let why: string | undefined;
    while (made < casts && !why) {
      why = (await act(game, { type: 'fish', slot, ...water }, CAST_TICKS)).setback?.why;
      if (!why) made++;
    }
    const after = (await game.read()).farmer;
    const caught = gains(before, after).join(', ');
    if (!caught) why ??= isFull(after) ? 'the bag is full' : 'what bit got away';
    const report = `cast ${made} of ${casts}, and caught ${caught || 'nothing'}`;
    return why ? refused(`${report}: ${why}.`) : done(`${report}.`);
  },
});
