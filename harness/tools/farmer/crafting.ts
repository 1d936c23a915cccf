import { z } from 'zod';
import { distance, parseTileKey } from '../../contract/protocol/geometry.js';
import { STAIRCASE } from '../../contract/protocol/mines.js';
import type { GamePort } from '../../contract/protocol/port.js';
import { COOKOUT_KIT, GROUND, type Player, type Recipe } from '../../contract/protocol/state.js';
import {
  defineTool,
  done,
  refused,
  TileArg,
  type Tool,
  type ToolResult,
} from '../../contract/session/tool.js';
import { matchName } from '../../contract/text/nearest.js';
import { formatPoint } from '../../contract/text/tiles.js';
import { act } from '../paths/act.js';
import { isFloor } from '../paths/ground.js';
import { walkUntil } from '../paths/walk.js';
import { countAlike, countOf, isFull, slotOfName } from './bag.js';
import { CountArg, findStack, NO_EFFECT } from './stacks.js';
import { type Job, type Sight, workTiles } from './tile-work.js';

/** The state does not say which items such an ingredient can be, so only an attempt shows whether one is held. */
function isLabel(ingredient: string): boolean {
  return ingredient.endsWith('(Any)');
}

function lacking({ needs }: Recipe, farmer: Player): string[] {
  return needs.flatMap(({ name, count }) => {
    const held = countAlike(farmer, name);
    return held < count && !isLabel(name) ? [`${count} ${name} (you have ${held})`] : [];
  });
}

function whyNothing({ needs }: Recipe, farmer: Player): string {
  const doubts = needs.flatMap(({ name, count }) => (isLabel(name) ? `it needs ${count} ${name}` : []));
  return [...(isFull(farmer) ? ['the bag is full'] : []), ...doubts].join(', or ') || NO_EFFECT;
}

/** Walks beside the nearest Cookout Kit or kitchen on this map. Returns why it could not. */
async function reachStove(game: GamePort): Promise<string | undefined> {
  const state = await game.read();
  const { location } = state.farmer;
  const stoves = [...state.notable(location)]
    .flatMap(([key, { thing }]) => (thing?.name === COOKOUT_KIT ? parseTileKey(key) : []))
    .concat(state.maps.get(location)?.kitchen ?? []);
  if (stoves.length === 0) {
    const house = [...state.maps].find(([, { kitchen }]) => kitchen)?.[0];
    return `${location} has no kitchen and no placed ${COOKOUT_KIT}.${house ? ` There is a kitchen on ${house}.` : ''}`;
  }
  const walk = await walkUntil(game, (at) => stoves.some((stove) => distance(stove, at) === 1));
  return walk && `did not reach a place to cook: ${walk.why}.`;
}

const MakeArgs = z.object({ item: z.string(), count: CountArg.optional() });

async function make(
  game: GamePort,
  { item, count = 1 }: z.infer<typeof MakeArgs>,
  verb: 'crafted' | 'cooked',
): Promise<ToolResult> {
  const start = await game.read();
  const recipes = new Map(
    [...start.recipes].filter(([, { cooked = false }]) => cooked === (verb === 'cooked')),
  );
  const name =
    matchName(item, recipes.keys()) ?? [...recipes].find(([, { makes }]) => matchName(item, [makes]))?.[0];
  const recipe = name === undefined ? undefined : recipes.get(name);
  if (name === undefined || !recipe) {
    const other = matchName(item, start.recipes.keys());
    if (other)
      return refused(`${other} is ${verb === 'cooked' ? 'crafted' : 'cooked'}, and cannot be ${verb}.`);
    const known = [...recipes.keys()].join(', ') || 'none';
    return refused(`you know no recipe for "${item.slice(0, 60)}". Known: ${known}.`);
  }
  const short = lacking(recipe, start.farmer);
  if (short.length > 0) return refused(`${name} needs ${short.join(', ')}.`);
  const away = recipe.cooked && (await reachStove(game));
  if (away) return refused(away);

  const wanted = count * recipe.count;
  let made = 0;
  for (let time = 0; time < count; time++) {
    const before = (await game.read()).farmer;
    const { state, setback } = await act(game, { type: 'craft', recipe: name });
    const gained = countOf(state.farmer, recipe.makes) - countOf(before, recipe.makes);
    if (gained <= 0) {
      const lacks = lacking(recipe, state.farmer).join(', ');
      const why = setback?.why ?? (lacks ? `another needs ${lacks}` : whyNothing(recipe, state.farmer));
      return refused(`${verb} ${made > 0 ? `${made} of ${wanted} ${recipe.makes}` : 'nothing'}: ${why}.`);
    }
    made += gained;
  }
  return done(`${verb} ${made} ${recipe.makes}.`);
}

export const craft: Tool = defineTool({
  name: 'craft',
  description: 'Craft.',
  args: MakeArgs,
  run: (args, game) => make(game, args, 'crafted'),
});

export const cook: Tool = defineTool({
  name: 'cook',
  description: 'Cook a dish, count times, at a kitchen or a placed Cookout Kit on this map.',
  args: MakeArgs,
  run: (args, game) => make(game, args, 'cooked'),
});

function whyNotThere(name: string, { tile, ground }: Sight): string | undefined {
  if (name.endsWith('Tapper')) return tile?.thing?.name === 'Tree' ? undefined : 'it needs a grown tree';
  if (tile?.thing) return `${tile.thing.name} is on it`;
  if (tile?.crop) return 'a crop is on it';
  if (name === 'Crab Pot') return ground === GROUND.water ? undefined : 'it needs water';
  return isFloor(ground) ? undefined : 'it is wall or water';
}

function placing(name: string): Job {
  return {
    verb: 'placed',
    plan(sight) {
      const { farmer, at } = sight;
      const why = whyNotThere(name, sight);
      if (why) return why;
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
    if (stack.name === STAIRCASE) return refused(`a ${STAIRCASE} is used by descend, with staircase set.`);
    if (stack.kind !== 'placeable') return refused(`${stack.name} cannot be placed.`);
    const result = await workTiles(game, placing(stack.name), [{ x, y }]);
    return result.ok ? { ...result, text: `placed ${stack.name} at ${formatPoint({ x, y })}.` } : result;
  },
});
