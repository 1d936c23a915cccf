// The recipes that villagers teach in their heart events. No cutscene is played, so they come overnight.
import type { SimWorld } from '../../core/world.js';
import { teach } from '../crafting/known.js';
import { crafting } from '../crafting/tables.js';
import { hasHearts } from './recipe-letters.js';

export function giveLessons(world: SimWorld): void {
  for (const { name, lesson } of crafting().recipes)
    if (lesson && hasHearts(world, lesson)) teach(world, name);
}
