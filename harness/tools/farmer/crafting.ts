import { z } from 'zod';
import type { Player, Recipe } from '../../contract/protocol/state.js';
import { defineTool, done, refused, TileArg, type Tool } from '../../contract/session/tool.js';
import { matchName } from '../../contract/text/nearest.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act } from '../paths/act.js';
import { isFloor } from '../paths/ground.js';
import { countOf, isFull, slotOfName } from './bag.js';
import { findStack, NO_EFFECT } from './stacks.js';
import { type Job, workTiles } from './tile-work.js';

function lacking({ needs }: Recipe, farmer: Player): string[] {
  return needs.flatMap(({ name, count }) => {
    const held = countOf(farmer, name);
    return held < count ? [`${count} ${name} (you have ${held})`] : [];
  });
}

export const craft: Tool = defineTool({
  name: 'craft',
  description: 'Craft once.',
  args: z.object({ item: z.string() }),
  async run({ item }, game) {
    const { recipes, farmer: before } = await game.read();
    const name =
      matchName(item, recipes.keys()) ?? [...recipes].find(([, { makes }]) => matchName(item, [makes]))?.[0];
    const recipe = name === undefined ? undefined : recipes.get(name);
    if (name === undefined || !recipe) {
      const known = [...recipes.keys()].join(', ') || 'none';
      return refused(`you know no recipe for "${item.slice(0, 60)}". Known: ${known}.`);
    }
    const short = lacking(recipe, before);
    if (short.length > 0) return refused(`${name} needs ${short.join(', ')}.`);

    const { state, setback } = await act(game, { type: 'craft', recipe: name });
    const made = countOf(state.farmer, recipe.makes) - countOf(before, recipe.makes);
    if (made > 0) return done(`crafted ${made} ${recipe.makes}.`);
    return refused(
      `crafted nothing: ${setback?.why ?? (isFull(state.farmer) ? 'the bag is full' : NO_EFFECT)}.`,
    );
  },
});

function placing(name: string): Job {
  return {
    verb: 'placed',
    plan({ tile, ground, farmer, at }) {
      if (tile?.thing) return `${tile.thing.name} is on it`;
      if (tile?.crop) return 'a crop is on it';
      if (!isFloor(ground)) return 'it is wall or water';
      const slot = slotOfName(farmer, name);
      return slot === undefined ? `no ${name} left` : { type: 'use', slot, ...at };
    },
    verify: (before, after) =>
      after.tile?.thing?.name === name && countOf(after.farmer, name) === countOf(before.farmer, name) - 1,
  };
}

export const place: Tool = defineTool({
  name: 'place',
  description: 'Set down.',
  args: z.object({ item: z.string(), ...TileArg.shape }),
  async run({ item, x, y }, game) {
    const stack = findStack((await game.read()).farmer.bag, item);
    if (typeof stack === 'string') return refused(stack);
    if (stack.kind !== 'placeable') return refused(`${stack.name} cannot be placed.`);
    const result = await workTiles(game, placing(stack.name), [{ x, y }]);
    return result.ok ? { ...result, text: `placed ${stack.name} at ${formatPoint({ x, y })}.` } : result;
  },
});
