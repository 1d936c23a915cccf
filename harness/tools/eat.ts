import { z } from 'zod';
import { act } from '../nav/act.js';
import { countOf } from './bag.js';
import { findStack, NO_EFFECT } from './stacks.js';
import { defineTool, done, refused, type Tool } from './tool.js';

export const eat: Tool = defineTool({
  name: 'eat',
  description: 'Eat one.',
  args: z.object({ item: z.string() }),
  async run({ item }, game) {
    const before = (await game.read()).farmer;
    const stack = findStack(before.bag, item);
    if (typeof stack === 'string') return refused(stack);
    const { name } = stack;
    if (stack.energy === undefined) return refused(`${name} cannot be eaten.`);
    const { state, setback } = await act(game, { type: 'eat', slot: before.bag.indexOf(stack) });
    const { farmer } = state;
    if (countOf(farmer, name) >= countOf(before, name))
      return refused(`ate nothing: ${setback?.why ?? NO_EFFECT}.`);
    return done(
      `ate 1 ${name}; stamina went from ${Math.floor(before.stamina)} to ${Math.floor(farmer.stamina)}.`,
    );
  },
});
