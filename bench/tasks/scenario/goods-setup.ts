// The keys of `setup` for objects, mail, recipes and villagers.
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import { drawInt } from '../../base/random.js';
import type { Setup } from './schema.js';
import type { KeyPath, Resolver } from './setup.js';
import { unmodelled } from './vocabulary.js';

function villagerNamed(path: KeyPath, name: string, { context }: Resolver): string {
  const { names, playable } = context.vocabulary;
  const villager = matchName(name, names.villagers);
  if (!villager) context.problem(path, unknownName('villager', name, names.villagers));
  else if (!playable.villagers.includes(villager)) context.problem(path, unmodelled(villager));
  return villager ?? name;
}

function editObjects({ objects = [] }: Setup, out: Resolver): void {
  const { seed, problem } = out.context;
  for (const [index, object] of objects.entries()) {
    const path = ['objects', index];
    const names = [object.item].flat();
    const ids = names.map((name) => out.itemId([...path, 'item'], name));
    if (object.holds && !names.every((name) => matchName(name, ['Chest'])))
      problem([...path, 'holds'], 'Only a Chest holds items.');
    const holds = Object.entries(object.holds ?? {}).map(([name, count]) => ({
      item: out.itemId([...path, 'holds', name], name),
      count,
    }));
    for (const at of out.tiles(path, object)) {
      const item = ids[drawInt(0, ids.length - 1, seed, 'object kind', at.x, at.y)];
      if (item) out.add(path, { type: 'object', ...at, item, holds });
    }
  }
}

function editMail({ mail = [] }: Setup, out: Resolver): void {
  for (const [index, { text, money = 0, item, count }] of mail.entries()) {
    const path = ['mail', index];
    if (item === undefined && count !== undefined)
      out.context.problem([...path, 'count'], 'count needs an item.');
    const items =
      item === undefined ? [] : [{ item: out.itemId([...path, 'item'], item), count: count ?? 1 }];
    out.add(path, { type: 'mail', text, money, items });
  }
}

function editRecipes({ recipes = [] }: Setup, out: Resolver): void {
  const { vocabulary, problem } = out.context;
  for (const [index, name] of recipes.entries()) {
    const recipe = matchName(name, vocabulary.recipes);
    if (recipe) out.add(['recipes', index], { type: 'recipe', recipe });
    else problem(['recipes', index], unknownName('recipe', name, vocabulary.recipes));
  }
}

function editVillagers({ friendship = {}, villagers = {} }: Setup, out: Resolver): void {
  for (const [name, points] of Object.entries(friendship)) {
    const path = ['friendship', name];
    out.add(path, { type: 'friendship', villager: villagerNamed(path, name, out), points });
  }
  for (const [name, { location: map, tile }] of Object.entries(villagers)) {
    const path = ['villagers', name];
    const villager = villagerNamed(path, name, out);
    const location = out.location(path, map);
    const at =
      typeof tile === 'string' ? out.place([...path, 'tile'], tile)?.from : { x: tile[0], y: tile[1] };
    if (!at) continue;
    // The tile is cleared first, as the farmer's is, because a new farm's debris differs by seed.
    out.add(path, { type: 'clear', location, ...at, width: 1, height: 1 });
    out.add(path, { type: 'villager', villager, location, ...at });
  }
}

export function editValley(setup: Setup, out: Resolver): void {
  for (const edit of [editObjects, editMail, editRecipes, editVillagers]) edit(setup, out);
}
