// The letters in which friends send recipes.
import type { SimWorld } from '../../core/world.js';
import { knows } from '../crafting/known.js';
import { crafting } from '../crafting/tables.js';
import { type Letter, lettersOf } from '../mail/index.js';
import { friendshipRules } from '../villagers/tables.js';
import { townOf } from '../villagers/whereabouts.js';

/** The game's id of a villager's letter, which is the same for each of their recipes. */
const idFor = (villager: string): string => `${villager}Cooking`;

export function hasHearts(world: SimWorld, [villager, hearts]: readonly [string, number]): boolean {
  return (townOf(world).villagers[villager]?.friendship ?? 0) >= hearts * friendshipRules().friendship.heart;
}

/** By the id of its letter, the next recipe that each friend has to send: the one of fewest hearts. */
function recipesDue(world: SimWorld): Map<string, { villager: string; recipe: string }> {
  const due = crafting().recipes.flatMap(({ name: recipe, friend }) => {
    if (!friend || knows(world, recipe)) return [];
    const [villager, hearts] = friend;
    return hasHearts(world, friend) ? { villager, hearts, recipe } : [];
  });
  return new Map(due.sort((a, b) => b.hearts - a.hearts).map((one) => [idFor(one.villager), one]));
}

/** A friend sends no second recipe until the first has been read. */
export function recipeLetters(world: SimWorld): Letter[] {
  return [...recipesDue(world)]
    .filter(([id]) => !lettersOf(world).some((letter) => letter.id === id))
    .map(([id, { villager, recipe }]) => ({
      id,
      text: `${villager} sends the recipe for ${recipe}.`,
      money: 0,
      items: [],
      recipe,
    }));
}
