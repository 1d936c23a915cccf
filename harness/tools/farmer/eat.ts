import { z } from 'zod';
import { defineTool, done, refused, type Tool } from '../../contract/session/tool.js';
import { act } from '../paths/act.js';
import { countOf } from './bag.js';
import { findStack, NO_EFFECT } from './stacks.js';

export const eat: Tool = defineTool({
  name: 'eat',
  description: 'Eat one.',
  args: z.object({ item: z.string() }),
  async run({ item }, game) {
    const { farmer: before, counters } = await game.read();
    const stack = findStack(before.bag, item);
    if (typeof stack === 'string') return refused(stack);
    const { name } = stack;
    if (stack.energy === undefined) return refused(`${name} cannot be eaten.`);
    const meals = counters.get(`eaten.${name}`) ?? 0;
    const { state, setback } = await act(game, { type: 'eat', slot: before.bag.indexOf(stack) });
    const { farmer } = state;
    // A knock-out also removes items from the bag, so the `eaten` counter has to rise too.
    if (countOf(farmer, name) >= countOf(before, name) || (state.counters.get(`eaten.${name}`) ?? 0) <= meals)
      return refused(`ate nothing: ${setback?.why ?? NO_EFFECT}.`);
    return done(
      `ate 1 ${name}; stamina went from ${Math.floor(before.stamina)} to ${Math.floor(farmer.stamina)}.`,
    );
  },
});
